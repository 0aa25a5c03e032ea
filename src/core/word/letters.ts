// Modifier letters (ʻ ー 々), letter-like emoji (ℹ) and invisible fillers count as punctuation.
const LETTER = /(?![\p{Lm}\p{ExtPict}\p{DI}])\p{L}/u;

/** The marks that pasted text carries unseen. */
export const INVISIBLE = /[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;

/** No character here joins its neighbour. */
const PLAIN_LATIN = /^[ -\u02ff]*$/;

let segmenter: Intl.Segmenter | undefined;

export const hasLetter = (text: string): boolean => LETTER.test(text);

/** Plain Latin does without a segmenter, since making the first one takes a quarter of a game's start. */
export const graphemes = (text: string): string[] =>
  PLAIN_LATIN.test(text)
    ? [...text]
    : Array.from((segmenter ??= new Intl.Segmenter()).segment(text), ({ segment }) => segment);

/** NFC, with single plain spaces and no invisible marks. */
export const tidy = (text: string): string =>
  text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize();

/** Whether the first letter is of a script that is written from the right. */
export const isRightToLeft = (text: string): boolean =>
  /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufefc\u{1e900}-\u{1e95f}]/u.test(text);
