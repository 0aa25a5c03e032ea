import { currentPosition, type Dealing, type Deck, mark } from './deck.js';
import type { Entry } from './entries.js';
import type { KeyboardOptions } from './keyboard.js';
import { type Move, newRound, type Outcome, play, type Round } from './round.js';

/** A sitting with one list. */
export interface Session {
  readonly entries: readonly Entry[];
  readonly dealing: Dealing;
  readonly deck: Deck;
  /** The list's current word; none in friend mode. */
  readonly listed?: Round;
  /** A word from outside the list, such as a friend's. The list waits for it, and doesn't count it. */
  readonly guest?: Round;
}

export const activeRound = (session?: Session): Round | undefined => session?.guest ?? session?.listed;

/** Starts the word that `deck` is at. */
export function deal(
  { entries, dealing }: Omit<Session, 'deck'>,
  deck: Deck,
  options: KeyboardOptions,
): Session {
  const entry = entries.length ? entries[currentPosition(dealing, deck)] : undefined;
  return { entries, dealing, deck, listed: entry && newRound(entry, options) };
}

export function playMove(session: Session, round: Round, move: Move): [Session, Outcome] {
  const outcome = play(round, move);
  const { status } = outcome.round;
  if (session.guest) return [{ ...session, guest: outcome.round }, outcome];
  const deck = status === 'playing' ? session.deck : mark(session.dealing, session.deck, status === 'won');
  return [{ ...session, deck, listed: outcome.round }, outcome];
}
