import { graphemes, hasLetter, tidy } from './letters.js';

/** A word or phrase to guess. */
export interface Entry {
  word: string;
  clue?: string;
}

export const MAX_TILES = 100;
export const MAX_CLUE = 500;

export type Flaw = 'no-letter' | 'long-word' | 'long-clue';

/** Why an entry can't be played, if it can't. */
export function flawOf({ word, clue = '' }: Entry): Flaw | undefined {
  if (!hasLetter(word)) return 'no-letter';
  // Lengths are tried first: they are cheap, and never too small.
  if (word.length > MAX_TILES && graphemes(word.slice(0, MAX_TILES * 40)).length > MAX_TILES)
    return 'long-word';
  if (clue.length > MAX_CLUE && [...clue].length > MAX_CLUE) return 'long-clue';
  return undefined;
}

export function entryOf(word: string, clue?: string): Entry {
  const tidyClue = clue && tidy(clue);
  return tidyClue ? { word: tidy(word), clue: tidyClue } : { word: tidy(word) };
}

/** An item of a `words` array, as an entry. */
export const entryOfItem = (item: string | Entry): Entry =>
  typeof item === 'string' ? entryOf(item) : entryOf(item.word, item.clue);

/** What two words share when one repeats the other. Turkish keeps ı and i apart. */
export const repeatKey = (word: string, language: string): string =>
  language === 'tr' || language === 'az' ? word.toLocaleLowerCase('tr') : word.toLowerCase();

/** The playable entries, without repeats; the first of each stays. */
export function playable(items: readonly (string | Entry)[], language: string): Entry[] {
  const entries = new Map<string, Entry>();
  for (const item of items) {
    const entry = entryOfItem(item);
    const key = repeatKey(entry.word, language);
    if (!entries.has(key) && !flawOf(entry)) entries.set(key, entry);
  }
  return [...entries.values()];
}
