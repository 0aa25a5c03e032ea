import { commonSettings, flag, oneOf, parsed, text, wholeNumber } from '../setting-rules.js';
import type { Rule, Schema, Settings } from '../settings.js';
import { isText, listOf } from '../shape.js';
import { DATE } from './calendar.js';
import { flawOf, isItem, type Item, MAX_CLUE } from './entries.js';
import { FIGURES } from './figures.js';
import { graphemes, tidy } from './letters.js';
import { KEY_SETTINGS } from './picker-settings.js';
import { DEFAULT_MAX_MISSES, MOST_MISSES, WORD_EXPECTED } from './round.js';

const words: Rule<string | readonly Item[]> = {
  type: 'text',
  expected: 'a typed list, or an array of strings or {word, clue}',
  read: (value) => (isText(value) || listOf(isItem)(value) ? value : undefined),
};

function readMask(mask: string): string | undefined {
  if (mask.toLowerCase() === 'none') return 'none';
  return graphemes(mask).length === 1 ? mask : undefined;
}

export const HANG_MAN_SETTINGS = {
  /** One secret word or phrase. */
  word: parsed(WORD_EXPECTED, (word) => (flawOf({ word: tidy(word) }) ? undefined : word)),
  /** The clue for `word`. */
  clue: parsed(`text up to ${MAX_CLUE} characters long`, (clue) =>
    [...clue].length > MAX_CLUE ? undefined : clue,
  ),
  /** The URL of a picture for `word`. */
  image: text(),
  /** The URL of a recording for `word`. */
  audio: text(),
  /** A typed list. The property also takes an array of strings or `{word, clue, image, audio}`. */
  words,
  /** The URL of a list file. */
  src: { ...text(), shareable: false },
  /** How the words are dealt: `endless`, `list`, `daily` or `friend`. */
  mode: { ...oneOf(['endless', 'list', 'daily', 'friend']), default: 'endless' },
  /** The order of the words: `shuffle` or `given`. */
  order: { ...oneOf(['shuffle', 'given']), default: 'shuffle' },
  /** In `daily` mode with `order="given"`, the first word's day, as YYYY-MM-DD. */
  startDate: DATE,
  /** The number of misses that loses the game, from 1 to 20. */
  maxMisses: { ...wholeNumber(1, MOST_MISSES), default: DEFAULT_MAX_MISSES },
  /** The character that stands for a hidden letter (on `<hang-man>`, `?` unless it is set), or `none` for empty tiles. */
  mask: {
    ...parsed('one character, or "none"', readMask),
    default: '*',
    restarts: false,
  },
  /** How letters are guessed: `picker` or `text` (on `<hang-man>`, `text` unless it is set). */
  input: { ...oneOf(['picker', 'text']), default: 'picker', restarts: false },
  ...KEY_SETTINGS,
  /** With `fold`, E also finds é. With `strict`, each of the language's accented letters has a key. */
  accents: { ...oneOf(['fold', 'strict']), default: 'fold' },
  /** Adds a button that says the word aloud, where the device has a voice for it. */
  speak: { ...flag, restarts: false },
  ...commonSettings(),
} satisfies Schema;

export const FIGURE_SETTINGS = {
  /** Who is shown: `frosty`, `sandcastle`, `flower` or `balloons`. With `none`, there is no picture but a slotted one, and the wording names no character. */
  figure: { ...oneOf([...FIGURES, 'none']), default: 'frosty', restarts: false },
} satisfies Schema;

export const WORD_SETTINGS = { ...HANG_MAN_SETTINGS, ...FIGURE_SETTINGS };

export type WordSettings = Settings<typeof WORD_SETTINGS>;
