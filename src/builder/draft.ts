import { languageOf } from '../core/language.js';
import { type Entry, entryOf, playable } from '../core/word/entries.js';
import type { PennyPuzzle, Puzzle, WordPuzzle } from '../formats/index.js';
import { Collector } from '../lists/collect.js';
import type { Attachment } from './media/attachments.js';
import { withRows } from './rewrite.js';
import { EMPTY_SOURCE, readText, type Source, sourceOfEntries } from './source.js';

/** Every game's settings, so that trying another game loses none. */
export type Settings = Omit<WordPuzzle, 'game' | 'words' | keyof Entry> & Omit<PennyPuzzle, 'game'>;

/** A game in the making. It is never changed in place, so an earlier one can be kept for undo. */
export interface Draft {
  readonly name: string;
  readonly game: Puzzle['game'];
  /** The paste box, and then each file. Their words add up. */
  readonly sources: readonly Source[];
  readonly settings: Settings;
  readonly attachments: readonly Attachment[];
}

export const newDraft = (): Draft => ({
  name: '',
  game: 'melt-frosty',
  sources: [EMPTY_SOURCE],
  attachments: [],
  // With stars on its tiles, a half-found "duck" reads as another word.
  settings: { mode: 'list', mask: 'none' },
});

export const hasWords = ({ game }: Draft): boolean => game !== 'penny-drop';

export const wordLanguage = ({ settings }: Draft): string | undefined => settings.wordLang ?? settings.lang;

/** Remembers what was worked out from a value, so that drawing the page never goes through a list. */
function remembered<Key extends object, Result>(work: (key: Key, lang?: string) => Result) {
  const results = new WeakMap<Key, { lang?: string; result: Result }>();
  return (key: Key, lang?: string): Result => {
    const known = results.get(key);
    if (known && known.lang === lang) return known.result;
    const result = work(key, lang);
    results.set(key, { lang, result });
    return result;
  };
}

/** A source's entries, skipped rows and warnings, and the places of the rows that its table shows or strikes out. */
export const readingOf = remembered((source: Source, lang) => {
  const collector = new Collector(source, lang, true);
  const shown: number[] = [];
  const unplayed = new Set<number>();
  for (const [place, row] of source.rows.entries()) {
    if (!row.skip) shown.push(place);
    if (!row.cells.some(Boolean)) continue;
    const count = collector.entries.length;
    collector.add(row);
    if (collector.entries.length === count) unplayed.add(place);
  }
  const { entries, skipped, warnings } = collector;
  return { entries, skipped, warnings, shown, unplayed };
});

const entriesOf = remembered((sources: Draft['sources'], lang) =>
  playable(
    sources.flatMap((source) => readingOf(source, lang).entries),
    languageOf(lang),
  ),
);

export const playableEntries = (draft: Draft): Entry[] =>
  hasWords(draft) ? entriesOf(draft.sources, wordLanguage(draft)) : [];

export function pastedEntries(entries: readonly Entry[], lang?: string): Source {
  const source = sourceOfEntries(entries);
  return entries.length ? withRows(source, source.rows, lang) : EMPTY_SOURCE;
}

export function draftOf(puzzle: Puzzle): Draft {
  const { game, word, clue, image, audio, words = [], ...settings } = puzzle as WordPuzzle;
  const items = word ? [{ word: `${word}`, clue: clue && `${clue}`, image, audio }] : words;
  const lang = settings.wordLang ?? settings.lang;
  const source =
    typeof items === 'string' ? readText(items, {}, lang) : pastedEntries(items.map(entryOf), lang);
  return { name: '', game, sources: [source], settings, attachments: [] };
}
