// A term of spelling: its sets, the players on this device, and where the present one is.
import { type Entry, repeatKey } from '../../entries.js';
import { languageOf } from '../../text/language.js';
import { languageOfWords, type List } from '../../word-list.js';
import type { History, WeekSnapshot } from './history.js';
import type { WordSet } from './sets.js';
import type { WeekGame, WeekSettings } from './settings.js';

export type Playable = WeekGame | 'revise';

export interface WeekSurroundings {
  readonly settings: WeekSettings;
  /** The page's language. */
  readonly lang: string;
  /** The day number of the date on this device. */
  readonly today: number;
}

/** One visit to a game of the menu. */
export interface Visit {
  readonly game: Playable;
  /** The index of the set that was chosen. */
  readonly set: number;
  readonly entries: readonly Entry[];
}

export interface WeekTerm extends WeekSurroundings, WeekSnapshot {
  readonly seed: number;
  /** None until the words have arrived. */
  readonly list?: List;
  readonly sets: readonly WordSet[];
  /** The `id` of the present player's history. It is not saved, since the next to open the page may be another child. */
  readonly playerId?: number;
  /** The day on which that player was chosen. */
  readonly playerSince?: number;
  /** The index of the set that the player has turned to, if not the latest. */
  readonly chosen?: number;
  readonly visit?: Visit;
  /** How that visit stands, once its game has been played through. */
  readonly ending?: 'all-won' | 'some-missed';
  /** What stands in the menu's place. */
  readonly screen?: 'hand-in' | 'remove';
}

export const newTerm = (surroundings: WeekSurroundings, seed: number): WeekTerm => ({
  ...surroundings,
  seed,
  sets: [],
  players: [],
  removedTests: [],
});

export const playerOf = ({ players, playerId }: WeekTerm): History | undefined =>
  players.find(({ id }) => id === playerId);

export const wordLanguageOf = (term: WeekTerm): string => languageOfWords(term, term.list);

/** Gives the function that says what a word is recorded under. */
export function keysFor(term: WeekTerm): (word: string) => string {
  const language = languageOf(wordLanguageOf(term));
  return (word) => repeatKey(word, language);
}

export type WeekStatus = 'loading' | 'waiting' | 'menu' | 'playing' | 'error';

export function statusOf(term: WeekTerm): WeekStatus {
  if (!term.list) return 'loading';
  if (!playerOf(term)) return 'waiting';
  return term.visit ? 'playing' : 'menu';
}
