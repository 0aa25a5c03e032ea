import { languageOf, tidyTag } from '../../core/language.js';
import { dayNumber, extendStreak } from '../../core/word/calendar.js';
import {
  currentPosition,
  type Deck,
  isFinished,
  isLastWord,
  newDeck,
  nextTurn,
  resultsOf,
} from '../../core/word/deck.js';
import type { Entry } from '../../core/word/entries.js';
import type { KeyboardOptions } from '../../core/word/keyboard.js';
import {
  DEFAULT_MAX_MISSES,
  displayOf,
  type Move,
  newRound,
  type Outcome,
  type Round,
} from '../../core/word/round.js';
import { activeRound, deal, playMove, type Session } from '../../core/word/session.js';
import type { GameContext, RunningGame } from '../common/game.js';
import { fingerprintOf, progressOf, restore, type WordSave } from './saved.js';
import { type Source, sourceOf, starterList, type WordGameSettings } from './source.js';

export type WordContext = GameContext<WordGameSettings, WordSave>;

/** What is in front of the player. `secret` is the dialog, and `solve` the field for the whole word. */
export type Screen = 'round' | 'solve' | 'secret' | 'goodbye';

function today(now = new Date()): number {
  return dayNumber(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

/** Runs a word game for either front end: loads its words, asks the core for each next state, saves and tells. */
export class WordGame implements RunningGame {
  session?: Session;
  screen: Screen = 'round';
  /** The last move, for the message about it. */
  last?: [Move, Outcome];
  /** Counts the rounds begun. */
  rounds = 0;

  #source?: Source;
  #request?: AbortController;
  #fingerprint?: number;

  constructor(readonly context: WordContext) {}

  /** The round on screen; none while a secret is being asked for. */
  get round(): Round | undefined {
    return this.screen === 'secret' ? undefined : activeRound(this.session);
  }

  /** Each word's result, once a list has been played through. */
  get results(): { word: string; won: boolean }[] | undefined {
    const { session } = this;
    if (!session || session.guest || !isFinished(session.dealing, session.deck)) return undefined;
    return resultsOf(session.dealing, session.deck).map(({ position, won }) => ({
      word: session.entries[position]?.word ?? '',
      won,
    }));
  }

  get #lang(): string {
    return tidyTag(this.context.settings().wordLang ?? this.context.lang());
  }

  #options(lang = this.#lang): KeyboardOptions {
    const { alphabet, accents, maxMisses = DEFAULT_MAX_MISSES } = this.context.settings();
    return { lang, alphabet, strict: accents === 'strict', maxMisses };
  }

  get #listOptions(): KeyboardOptions {
    const ownLangWins = this.#source?.starterFor ?? !this.context.settings().wordLang;
    return this.#options(ownLangWins && this.#source?.lang ? tidyTag(this.#source.lang) : undefined);
  }

  resume(): void {
    if (this.context.host.isConnected) document.addEventListener('visibilitychange', this);
    if (!this.session && !this.#request) this.#load();
  }

  suspend(): void {
    document.removeEventListener('visibilitychange', this);
    this.#request?.abort();
    this.#request = undefined;
  }

  /** A tab left open overnight gets the new day's word when it is looked at again. */
  handleEvent(): void {
    const { session, round } = this;
    if (session?.dealing.mode === 'daily' && session.deck.turn !== today() && !session.guest) {
      if (round && (round.status !== 'playing' || !round.moves.length)) this.next();
    }
  }

  #load(): void {
    const { signal } = (this.#request = new AbortController());
    const fail = (error: unknown) => {
      if (signal.aborted) return;
      this.suspend();
      this.context.fail(error);
    };
    try {
      const source = sourceOf(this.context.settings(), this.#lang, signal);
      if (!(source instanceof Promise)) return this.#open(source);
      const cancelled = new Promise((resolve) => (signal.onabort = resolve));
      this.context.wait(
        Promise.race([cancelled, source.then((list) => signal.aborted || this.#open(list), fail)]),
      );
    } catch (error) {
      fail(error);
    }
  }

  #open(source: Source): void {
    const { saves, seed } = this.context;
    const { mode = 'endless', order, startDate = 0, seed: givenSeed } = this.context.settings();
    const { entries } = (this.#source = source);
    const dealing = { size: entries.length, mode, shuffle: order !== 'given', startDay: startDate };
    const deck = mode === 'daily' ? newDeck(givenSeed ? seed : 0, today()) : newDeck(seed);
    let session = deal({ entries, dealing }, deck, this.#listOptions);
    this.#fingerprint = undefined;
    const { progress } = saves.data;
    if (progress?.fingerprint && progress.fingerprint === this.#fingerprintOf(session)) {
      session = restore(session, progress, this.#listOptions);
      const isSpent = activeRound(session)?.status !== 'playing' && !isFinished(dealing, session.deck);
      if (isSpent && mode !== 'daily')
        session = deal(session, nextTurn(dealing, session.deck), this.#listOptions);
    }
    this.#begin(session);
  }

  #fingerprintOf(session: Session): number {
    if (session.dealing.mode === 'daily') this.#fingerprint = undefined;
    return (this.#fingerprint ??= fingerprintOf(session, this.context.settings()));
  }

  #keep(session: Session): void {
    this.session = session;
    const { saves, host } = this.context;
    if (saves.isStored) saves.update(() => ({ progress: progressOf(session, this.#fingerprintOf(session)) }));
    host.requestUpdate();
  }

  #begin(session: Session): void {
    this.#keep(session);
    this.rounds++;
    this.show(activeRound(session) ? 'round' : 'secret');
    if (this.round?.status === 'playing') this.context.emit('game-start');
  }

  show(screen: Screen): void {
    this.screen = screen;
    this.last = undefined;
    this.context.host.requestUpdate();
  }

  /** Starts the word that a changed deck is at. */
  redeal(change: (session: Session) => Deck): void {
    if (this.session) this.#begin(deal(this.session, change(this.session), this.#listOptions));
  }

  /** Starts the next word, or goes back to the one that a guest word interrupted. */
  next(): void {
    const { session } = this;
    if (!session) return;
    const { dealing, deck, guest, listed } = session;
    const starterFor = this.#source?.starterFor;
    if (starterFor && starterFor !== languageOf(this.#lang)) {
      this.session = undefined;
      this.context.host.requestUpdate();
      return this.#load();
    }
    const isDaily = dealing.mode === 'daily';
    const listWaits = isDaily
      ? deck.turn === today()
      : dealing.mode === 'list' && (listed?.status === 'playing' || isFinished(dealing, deck));
    if (guest && listWaits) return this.#begin({ ...session, guest: undefined });
    // Skipping the last word still ends the list, with its summary.
    if (isLastWord(dealing, deck)) return void this.play(['give-up'], '');
    this.redeal(() => (isDaily ? newDeck(deck.seed, today()) : nextTurn(dealing, deck)));
  }

  /** Plays a word from outside the list. Throws, changing nothing, if it can't be played. */
  playGuest(entry: Entry, lang?: string): void {
    const guest = newRound(entry, this.#options(lang));
    // A word given during a load plays at once, and so stands in for the list.
    if (!this.session) this.#request?.abort();
    if (this.session) this.#begin({ ...this.session, guest });
    else this.#open({ entries: [entry] });
  }

  /** Deals the next word. A lone `word` is known by now, so the starter list supplies one. */
  pickForPlayer(): void {
    if (!this.context.settings().word) return this.next();
    const pick = ({ entries, lang }: Source) => {
      if (!this.session) return;
      const { dealing, deck } = this.session;
      this.session = { ...this.session, deck: nextTurn(dealing, deck) };
      const entry = entries[currentPosition({ ...dealing, size: entries.length, shuffle: true }, deck)];
      if (entry) this.playGuest(entry, lang);
    };
    this.context.wait(Promise.resolve(starterList(this.#lang)).then(pick));
  }

  play(move: Move, mask: string): Outcome | undefined {
    const { session, round: before, context } = this;
    if (!session || before?.status !== 'playing') return undefined;
    const [next, outcome] = playMove(session, before, move);
    const { round, result, key } = outcome;
    if (round !== before) this.screen = 'round';
    this.last = [move, outcome];
    this.#keep(next);
    if (round === before) return outcome;

    const { status, guesses, misses } = round;
    const won = status === 'won';
    const results = this.results;
    if (status !== 'playing') {
      context.saves.update(({ tally = { won: 0, lost: 0 }, streak }) => ({
        tally: { won: tally.won + +won, lost: tally.lost + +!won },
        streak:
          next.dealing.mode === 'daily' && !next.guest ? extendStreak(next.deck.turn, won, streak) : streak,
      }));
    }
    if (move[0] === 'guess') {
      context.emit('letter-guess', {
        letter: key,
        hit: result === 'hit',
        display: displayOf(round, mask),
        misses,
      });
    }
    if (status !== 'playing') context.emit('game-end', { won, word: round.entry.word, guesses, misses });
    if (results)
      context.emit('list-end', {
        won: results.filter((word) => word.won).length,
        total: results.length,
        results,
      });
    return outcome;
  }
}
