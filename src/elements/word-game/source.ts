import { codedError } from '../../core/errors.js';
import { languageOf } from '../../core/language.js';
import { type Settings, text } from '../../core/settings.js';
import { type Entry, entryOf, playable } from '../../core/word/entries.js';
import { WORD_RULES } from '../../core/word/settings.js';
import { words as englishWords } from '../../locales/en.js';
import { loadedLocale, loadLocale } from '../../locales/index.js';

export const RULES = { ...WORD_RULES, src: text };

export type WordGameSettings = Settings<typeof RULES>;

export interface Source {
  entries: readonly Entry[];
  /** The list's own language. */
  lang?: string;
  /** For a starter list, the language that was asked for. */
  starterFor?: string;
}

/** The built-in list of a language, else the English one. */
export function starterList(lang: string): Source | Promise<Source> {
  const language = languageOf(lang);
  const list = (words = loadedLocale(language)?.words): Source => ({
    entries: Object.entries(words ?? englishWords).map(([word, clue]) => ({ word, clue })),
    lang: words ? lang : 'en',
    starterFor: language,
  });
  return loadLocale(language)?.then(() => list()) ?? list();
}

/** The words that the settings ask for: at once if they are at hand, else as a promise. */
export function sourceOf(
  settings: WordGameSettings,
  lang: string,
  signal: AbortSignal,
): Source | Promise<Source> {
  const { mode, word, clue, words, src } = settings;
  if (mode === 'friend') return { entries: [] };
  if (word) return { entries: [entryOf(word, clue)] };
  if (typeof words === 'object') {
    const entries = playable(words, languageOf(lang));
    if (!entries.length) throw codedError('no-words', '"words" must hold at least one word with a letter.');
    return { entries };
  }
  if (!words && !src) return starterList(lang);
  return import('../../lists/load.js').then((lists) => lists.loadSetting(words, src, lang, signal));
}
