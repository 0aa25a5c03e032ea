import type * as en from './en.js';
import type { Message } from './plural.js';

type English = typeof en.common &
  typeof en.frosty &
  typeof en.picker &
  typeof en.word &
  typeof en.meltFrosty &
  typeof en.hangMan &
  typeof en.penny;

export type MessageKey = keyof English;

export type Messages = Record<MessageKey, Message>;

export interface Locale {
  rtl?: boolean;
  messages: Messages;
  /** The starter list: each word, with its clue. */
  words: Record<string, string>;
}

/** The languages besides English, which is always at hand. */
const LOADERS: Record<string, () => Promise<{ default: Locale }>> = {
  ar: () => import('./ar.js'),
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  zh: () => import('./zh.js'),
};

export const interfaceLanguages = (): string[] => ['en', ...Object.keys(LOADERS)];

/** `undefined` stands for a language that failed to load, and so falls back to English. */
const loaded = new Map<string, Locale | undefined>();

export const loadedLocale = (language: string): Locale | undefined => loaded.get(language);

/** Fetches a language. Gives nothing where there is nothing to wait for. */
export const loadLocale = (language: string): Promise<unknown> | undefined =>
  loaded.has(language)
    ? undefined
    : LOADERS[language]?.().then(
        (module) => loaded.set(language, module.default),
        () => loaded.set(language, undefined),
      );
