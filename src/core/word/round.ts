import { codedError } from '../errors.js';
import { type Alphabet, keyFor, labelOf } from './alphabet.js';
import { type Entry, entryOf, flawOf, MAX_TILES } from './entries.js';
import { joinedLetters, keyboardFor, type KeyboardOptions, splitTiles } from './keyboard.js';
import { hasLetter, tidy } from './letters.js';

export type GuessResult = 'hit' | 'miss' | 'repeat' | 'invalid' | 'not-playing';

/** Saved games hold moves, so these shapes are part of the saved format. */
export type Move = ['guess', letter: string] | ['solve', text: string] | ['hint'] | ['give-up'];

export interface Tile {
  readonly text: string;
  /** The keys that find it: none for punctuation, several for an Indic conjunct. */
  readonly keys: readonly string[];
}

/** The play of one word. */
export interface Round {
  readonly entry: Entry;
  readonly lang: string;
  readonly alphabet: Alphabet;
  readonly tiles: readonly Tile[];
  readonly maxMisses: number;
  readonly status: 'playing' | 'won' | 'lost';
  readonly tried: readonly string[];
  readonly guesses: number;
  readonly misses: number;
  /** The moves that counted. Playing them again gives the same round. */
  readonly moves: readonly Move[];
}

export interface Outcome {
  readonly round: Round;
  readonly result: GuessResult;
  /** The key that was guessed or hinted. */
  readonly key?: string;
}

export const DEFAULT_MAX_MISSES = 7;
export const WORD_EXPECTED = `a word or phrase with a letter, up to ${MAX_TILES} characters long`;

export function newRound({ word, clue }: Entry, options: KeyboardOptions): Round {
  const entry = typeof word === 'string' ? entryOf(word, clue) : undefined;
  if (!entry || flawOf(entry)) throw codedError('bad-argument', `The secret must be ${WORD_EXPECTED}.`);
  const alphabet = keyboardFor(entry.word, options);
  const tiles = splitTiles(alphabet, entry.word).map((text) => {
    const key = keyFor(alphabet, text);
    const joined =
      key === text ? [] : joinedLetters(text).flatMap((letter) => keyFor(alphabet, letter) ?? []);
    return { text, keys: key ? [key, ...joined] : [] };
  });
  const { lang, maxMisses } = options;
  return {
    entry,
    lang,
    alphabet,
    tiles,
    maxMisses,
    status: 'playing',
    tried: [],
    guesses: 0,
    misses: 0,
    moves: [],
  };
}

export const isShown = ({ tried, status }: Round, { keys }: Tile): boolean =>
  status === 'won' || !keys.length || keys.some((key) => tried.includes(key));

export const isInWord = (round: Round, key: string): boolean =>
  round.tiles.some((tile) => tile.keys.includes(key));

export const displayOf = (round: Round, mask: string): string =>
  round.tiles.map((tile) => (isShown(round, tile) ? tile.text : mask)).join('');

/**
 * Text as its keys alone, so that case, accents, spaces and punctuation don't decide a whole-word guess.
 * Nor does œ, which French keyboards lack.
 */
const spelling = (alphabet: Alphabet, text: string) =>
  splitTiles(alphabet, tidy(text).replace(/œ/gi, 'oe'))
    .filter(hasLetter)
    .map((tile) => keyFor(alphabet, tile) ?? labelOf(alphabet.language, tile))
    .join();

function advance(round: Round, move: Move, effect: { key?: string; miss: boolean; solved?: boolean }): Round {
  const next = {
    ...round,
    tried: round.alphabet.keys.filter((key) => key === effect.key || round.tried.includes(key)),
    guesses: round.guesses + (move[0] === 'hint' ? 0 : 1),
    misses: round.misses + (effect.miss ? 1 : 0),
    moves: [...round.moves, move],
  };
  if (effect.solved || next.tiles.every((tile) => isShown(next, tile))) return { ...next, status: 'won' };
  return next.misses < next.maxMisses ? next : { ...next, status: 'lost' };
}

function guess(round: Round, letter: string): Outcome {
  const key = keyFor(round.alphabet, letter);
  if (!key) return { round, result: 'invalid' };
  if (round.tried.includes(key)) return { round, result: 'repeat', key };
  const miss = !isInWord(round, key);
  return { round: advance(round, ['guess', key], { key, miss }), result: miss ? 'miss' : 'hit', key };
}

function solve(round: Round, text: string): Outcome {
  if (flawOf({ word: text })) return { round, result: 'invalid' };
  const attempt = spelling(round.alphabet, text);
  const isAttempt = (other: string) => spelling(round.alphabet, other) === attempt;
  if (round.moves.some((move) => move[0] === 'solve' && isAttempt(move[1])))
    return { round, result: 'repeat' };
  const solved = isAttempt(round.entry.word);
  return {
    round: advance(round, ['solve', text], { miss: !solved, solved }),
    result: solved ? 'hit' : 'miss',
  };
}

function hint(round: Round): Outcome {
  const key = round.tiles.find((tile) => !isShown(round, tile))?.keys[0];
  const next = advance(round, ['hint'], { key, miss: true });
  return next.status === 'playing' ? { round: next, result: 'miss', key } : { round, result: 'invalid' };
}

/** Makes a move. One that doesn't count gives the same round back. */
export function play(round: Round, move: Move): Outcome {
  if (round.status !== 'playing') return { round, result: 'not-playing' };
  if (move[0] === 'hint') return hint(round);
  if (move[0] === 'give-up') {
    return { round: { ...round, status: 'lost', moves: [...round.moves, move] }, result: 'miss' };
  }
  if (typeof move[1] !== 'string') return { round, result: 'invalid' };
  return (move[0] === 'solve' ? solve : guess)(round, move[1]);
}

export const replay = (round: Round, moves: readonly Move[]): Round =>
  moves.reduce((before, move) => play(before, move).round, round);
