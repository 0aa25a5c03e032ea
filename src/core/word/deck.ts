import { hash, shuffled } from '../random.js';

export const MODES = ['endless', 'list', 'daily', 'friend'] as const;
export type Mode = (typeof MODES)[number];

/** How a list is dealt. */
export interface Dealing {
  readonly size: number;
  readonly mode: Mode;
  readonly shuffle: boolean;
  /** The day on which a daily list shows its first word. */
  readonly startDay: number;
}

/** How far a player has come through a list. Part of the saved format. */
export interface Deck {
  readonly seed: number;
  /** Words dealt before this one; in daily mode, the day number. */
  readonly turn: number;
  /** In list mode, a 1 for each word found and a 0 for each missed, in the order played. */
  readonly marks: string;
  /** The list positions being practised, when not all are. */
  readonly practice?: readonly number[];
}

export const newDeck = (seed: number, turn = 0): Deck => ({ seed, turn, marks: '' });

/** How many words one pass holds. */
export const passLength = ({ size }: Dealing, { practice }: Deck): number => practice?.length ?? size;

export const isFinished = (dealing: Dealing, deck: Deck): boolean =>
  dealing.mode === 'list' && deck.marks.length >= passLength(dealing, deck);

/** Whether a list's last word is still without a result. */
export const isLastWord = (dealing: Dealing, deck: Deck): boolean =>
  dealing.mode === 'list' && deck.turn === deck.marks.length && deck.turn === passLength(dealing, deck) - 1;

/** The list positions of a pass's first `count` words. */
function passOrder({ size, shuffle }: Dealing, deck: Deck, count: number, pass = 0): readonly number[] {
  if (deck.practice) return deck.practice;
  if (!shuffle) return Array.from({ length: count }, (_, position) => position);
  return shuffled(size, hash(`${deck.seed}/${pass}`), count);
}

/** The list position of the deck's current word. */
export function currentPosition(dealing: Dealing, deck: Deck): number {
  const { size, mode, shuffle, startDay } = dealing;
  const turn = deck.turn - (mode === 'daily' ? startDay : 0);
  const place = ((turn % size) + size) % size;
  // A daily list keeps one order, so that any run of days as long as the list has no repeat.
  const pass = mode === 'endless' && shuffle && size > 2 ? Math.floor(turn / size) : 0;
  const order = passOrder(dealing, deck, Math.max(2, place + 1), pass);
  // A new pass must not open with the word that closed the last one.
  const swap = pass > 0 && place < 2 && order[0] === passOrder(dealing, deck, size, pass - 1).at(-1);
  return order[swap ? 1 - place : place] ?? 0;
}

/** Records the current word's result, once. */
export const mark = ({ mode }: Dealing, deck: Deck, won: boolean): Deck =>
  mode === 'list' && deck.marks.length === deck.turn ? { ...deck, marks: deck.marks + (won ? 1 : 0) } : deck;

/** The same list from the top, in a new order. */
export const startOver = ({ seed }: Deck): Deck => newDeck(hash(`${seed}`));

/** Moves on one word. In list mode, a word left unfinished counts as missed. */
export function nextTurn(dealing: Dealing, deck: Deck): Deck {
  const marked = mark(dealing, deck, false);
  return isFinished(dealing, marked) ? startOver(deck) : { ...marked, turn: deck.turn + 1 };
}

export function resultsOf(dealing: Dealing, deck: Deck): { position: number; won: boolean }[] {
  const order = passOrder(dealing, deck, deck.marks.length);
  return [...deck.marks].map((found, place) => ({ position: order[place] ?? 0, won: found === '1' }));
}

export const practiseMissed = (dealing: Dealing, deck: Deck): Deck => ({
  ...newDeck(deck.seed),
  practice: resultsOf(dealing, deck).flatMap(({ position, won }) => (won ? [] : [position])),
});
