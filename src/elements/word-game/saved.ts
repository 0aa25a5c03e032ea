import { hash } from '../../core/random.js';
import type { Streak } from '../../core/word/calendar.js';
import type { Deck } from '../../core/word/deck.js';
import type { Entry } from '../../core/word/entries.js';
import type { KeyboardOptions } from '../../core/word/keyboard.js';
import { type Move, newRound, replay, type Round } from '../../core/word/round.js';
import { deal, type Session } from '../../core/word/session.js';
import type { WordGameSettings } from './source.js';

interface SavedRound {
  lang: string;
  moves: readonly Move[];
}

/** Version 1 of a word game's saved form. */
export interface WordSave {
  tally: { won: number; lost: number };
  streak: Streak;
  progress: { fingerprint: number; deck: Deck; listed?: SavedRound; guest?: SavedRound & { entry: Entry } };
}

/** Saved progress counts only while this stays the same. A daily game needs only today's word to. */
export function fingerprintOf(
  { entries, dealing, deck, listed }: Session,
  settings: WordGameSettings,
): number {
  const { mode, shuffle } = dealing;
  const { seed, maxMisses, alphabet, accents, wordLang } = settings;
  const words = mode === 'daily' ? [deck.turn, listed?.entry.word] : entries.map(({ word }) => word);
  return hash(JSON.stringify([words, mode, shuffle, seed, maxMisses, alphabet, accents, wordLang]));
}

const savedRound = ({ lang, moves }: Round): SavedRound => ({ lang, moves });

export const progressOf = ({ deck, listed, guest }: Session, fingerprint: number): WordSave['progress'] => ({
  fingerprint,
  deck,
  listed: listed && savedRound(listed),
  guest: guest?.status === 'playing' ? { ...savedRound(guest), entry: guest.entry } : undefined,
});

/** Rebuilds a session by playing the saved moves again. */
export function restore(
  fresh: Session,
  { deck, listed, guest }: WordSave['progress'],
  options: KeyboardOptions,
): Session {
  const session = deal(fresh, deck, { ...options, lang: listed?.lang ?? options.lang });
  return {
    ...session,
    listed: session.listed && replay(session.listed, listed?.moves ?? []),
    guest: guest && replay(newRound(guest.entry, { ...options, lang: guest.lang }), guest.moves),
  };
}
