import { flag, oneOf, parsed, type Rule, text, wholeNumber } from '../settings.js';
import { parseDate } from './calendar.js';
import { MODES } from './deck.js';
import { type Entry, flawOf, MAX_CLUE } from './entries.js';
import { PICKER_RULES } from './key-settings.js';
import { graphemes, tidy } from './letters.js';
import { WORD_EXPECTED } from './round.js';

const isEntry = (item: Partial<Entry> | null) =>
  typeof item?.word === 'string' && typeof (item.clue ?? '') === 'string';

const words: Rule<string | readonly (string | Entry)[]> = {
  expected: 'a typed list, or an array of strings or {word, clue}',
  read: (value) =>
    typeof value === 'string' ||
    (Array.isArray(value) && value.every((item: Entry) => typeof item === 'string' || isEntry(item)))
      ? value
      : undefined,
};

export const WORD_RULES = {
  ...PICKER_RULES,
  word: parsed(WORD_EXPECTED, (word) => (flawOf({ word: tidy(word) }) ? undefined : word)),
  clue: parsed(`text up to ${MAX_CLUE} characters long`, (clue) =>
    [...clue].length > MAX_CLUE ? undefined : clue,
  ),
  words,
  mode: oneOf(MODES),
  order: oneOf(['shuffle', 'given']),
  startDate: parsed('a real date, written YYYY-MM-DD', parseDate),
  maxMisses: wholeNumber(1, 20),
  mask: parsed('one character', (mask) => (graphemes(mask).length === 1 ? mask : undefined)),
  input: oneOf(['picker', 'text']),
  accents: oneOf(['fold', 'strict']),
  speak: flag,
  seed: text,
};
