// Modifier letters (ʻ ー 々), letter-like emoji (ℹ) and invisible fillers count as punctuation.
const LETTER = /(?![\p{Lm}\p{Extended_Pictographic}\p{Default_Ignorable_Code_Point}])\p{L}/u;

/** The marks that pasted text carries unseen. */
export const INVISIBLE = /[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;

export const hasLetter = (text: string): boolean => LETTER.test(text);

/** Latin, Greek and Cyrillic text without combining marks, in which each character stands alone. */
const UNCOMBINED = /^[ -\u02ff\u0370-\u0482]*$/;

let segmenter: Intl.Segmenter | undefined;

/** A page's first segmenter takes longer to make than a game takes to draw, so there is none until some text needs it. */
export function graphemes(text: string): string[] {
  if (UNCOMBINED.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Normalising sorts each run of combining marks, in quadratic time. No language stacks more than Unicode's safe 30. */
const EXCESS_MARKS = /(\p{M}{30})\p{M}+/gu;

/** Anything but printable ASCII with single spaces inside it. Most cells of a long list have none. */
const MAY_BE_UNTIDY = /[^ -~]|^ | $| {2}/;

/** NFC, with single plain spaces and no invisible marks. */
export const tidy = (text: string): string =>
  MAY_BE_UNTIDY.test(text)
    ? text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().replace(EXCESS_MARKS, '$1').normalize()
    : text;

/** Whether the first letter is of a script that is written from the right. */
export const isRightToLeft = (text: string): boolean =>
  /[\u0590-\u08ff\ufb1d-\ufefc\u{1e900}-\u{1e95f}]/u.test(LETTER.exec(text)?.[0] ?? '');

/** Text as a reader would take it in capitals, with no accents, vowel points, spaces or punctuation. */
export const bareLetters = (text: string): string =>
  text
    .toUpperCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '')
    .normalize();
