import { commonSettings, flag, oneOf, parsed, someOf, text, wholeNumber } from '../../setting-rules.js';
import type { Given, Rule, Schema, Settings } from '../../settings.js';
import { isText, listOf } from '../../shape.js';
import { DATE } from '../../calendar.js';
import { entryOf, flawOf, isItem, type Item, MAX_CLUE } from '../../entries.js';
import { graphemes, tidy } from '../../text/letters.js';
import { LIST_SETTINGS } from '../../word-list.js';
import { FIGURE_SETTINGS, KEY_SETTINGS } from './part-settings.js';
import { DEFAULT_MAX_MISSES, MOST_MISSES, WORD_EXPECTED } from './round.js';

const past: Rule<readonly Item[]> = {
  type: 'object',
  expected: 'an array of words or {word, clue}, each with a letter',
  read: (value) =>
    listOf(isItem)(value) && !value.some((item) => flawOf(entryOf(item))) ? value : undefined,
};

const teams: Rule<readonly string[], string | readonly string[]> = {
  type: 'text',
  expected: '2 to 6 names with commas between them',
  read(value) {
    const written = isText(value) ? value.split(/[,，、،]/) : value;
    const names = listOf(isText)(written) ? written.map(tidy).filter(Boolean) : [];
    return names.length >= 2 && names.length <= 6 ? names : undefined;
  },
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
  ...LIST_SETTINGS,
  /** How the words are dealt: `endless`, `list`, `daily`, `friend`, or `test`, which is a list in `write` that shows no verdict until its summary. */
  mode: { ...oneOf(['endless', 'list', 'daily', 'friend', 'test']), default: 'endless' },
  /** In `daily` mode, the first word's day, as YYYY-MM-DD. Until then the game says when to come back. */
  startDate: DATE,
  /** In `daily` mode, plays this day's word and not today's. It is written YYYY-MM-DD. */
  date: DATE,
  /** In `daily` mode, adds a calendar of the days since `start-date`, with each one's result. */
  archive: { ...flag, restarts: false },
  /** In `daily` mode, the entries of the days just before `start-date`, oldest first. The builder writes them into its tokens. */
  past,
  /** The number of misses that loses the game, from 1 to 20. */
  maxMisses: { ...wholeNumber(1, MOST_MISSES), default: DEFAULT_MAX_MISSES },
  /** What the player does: `guess` any letter, `spell` the word in order, `recall` it, which shows it until it is covered and is then spelled, `unscramble` it from its own letters, or `write` all of it, with no sign of its length. */
  activity: { ...oneOf(['guess', 'spell', 'recall', 'unscramble', 'write']), default: 'guess' },
  /** Shows only this many keys, from 4 to 40: the word's own, and at least two others. */
  keyCount: wholeNumber(4, 40),
  /** The names of 2 to 6 teams, with commas between them. They take turns and score points. */
  teams,
  /** The character that stands for a hidden letter, or `none` for empty tiles. Unless this is set, `<hang-man>` has `?` and `unscramble` has `none`. */
  mask: {
    ...parsed('one character, or "none"', readMask),
    default: '*',
    restarts: false,
  },
  /** How letters are guessed: `picker` or `text` (on `<hang-man>`, `text` unless it is set). */
  input: { ...oneOf(['picker', 'text']), default: 'picker', restarts: false },
  ...KEY_SETTINGS,
  /** The case of the keys: `upper` or `lower`. In `unscramble` they are `lower` unless this is set. */
  keyCase: KEY_SETTINGS.keyCase,
  /** With `fold`, E also finds é. With `strict`, each of the language's accented letters has a key. The default is `fold` in `guess`, and `strict` in spelling and writing. */
  accents: oneOf(['fold', 'strict']),
  /** Adds a button that says the word aloud, where the device has a voice for it. */
  speak: { ...flag, restarts: false },
  /** The controls to leave out, with spaces between them: `solve`, `hint`, `give-up` or `challenge`. The methods still work. */
  without: { ...someOf(['solve', 'hint', 'give-up', 'challenge']), restarts: false },
  /** An http or https address, which is added to a copied daily result. */
  shareUrl: {
    ...parsed('an http or https address', (url) => /^https?:\/\/[^\s/]\S*$/i.exec(url)?.[0]),
    restarts: false,
  },
  ...commonSettings(),
} satisfies Schema;

export const WORD_SETTINGS = { ...HANG_MAN_SETTINGS, ...FIGURE_SETTINGS };

/** The rules need no figure, and `<hang-man>` has none. */
export type WordSettings = Settings<typeof HANG_MAN_SETTINGS> & Given<typeof FIGURE_SETTINGS>;

/** A scramble's keys move onto its tiles, so the tiles are empty and the keys are in the case of most words. */
export const activityDefaults = ({ activity }: { readonly activity?: unknown }) =>
  activity === 'unscramble' ? ({ mask: 'none', keyCase: 'lower' } as const) : {};
