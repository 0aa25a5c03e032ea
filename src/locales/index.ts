import type * as en from './en.js';
import type { PennyEnglish } from './penny/index.js';
import type { Message, MessageValues } from './plural.js';

type English = typeof en.common &
  typeof en.figures &
  typeof en.picker &
  typeof en.word &
  typeof en.teams &
  typeof en.handIn &
  typeof en.meltFrosty &
  typeof en.hangMan &
  PennyEnglish;

export type MessageKey = keyof English;

export type Messages = Record<MessageKey, Message>;

export interface Locale {
  rtl?: boolean;
  messages: Messages;
  /** The starter list: each word, with its clue. */
  words: Record<string, string>;
}

/** The languages besides English, which is always at hand. */
export const TRANSLATIONS = ['ar', 'de', 'es', 'fr', 'zh'] as const;

export type Translate = (key: MessageKey, values?: MessageValues) => string;
