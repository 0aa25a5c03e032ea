import { html, type LitElement } from 'lit';
import {
  DEFAULT_MAX_MISSES,
  displayOf,
  type GuessResult,
  type Move,
  type Round,
} from '../../core/word/round.js';
import { button } from '../common/button.js';
import type { TypedListeners, WordGameEvents } from '../common/events.js';
import { typedCharacter } from '../common/typed-character.js';
import { controlsView } from './controls-view.js';
import { Copier } from './copier.js';
import { modeEnding, progressLine, scoreLine } from './ending-view.js';
import { feedbackKey } from './feedback.js';
import { type WordContext, WordGame } from './game.js';
import { WordGameProperties } from './properties.js';
import { secretDialog } from './secret-dialog.js';
import { Speech } from './speech.js';
import type { View } from './view.js';
import { spokenWord, triedView } from './word-view.js';

export interface WordGameState {
  status: 'loading' | 'waiting' | 'playing' | 'won' | 'lost' | 'error';
  display: string;
  tried: string[];
  keys: string[];
  guesses: number;
  misses: number;
  maxMisses: number;
  clue: string;
  /** Present only once the game is over. */
  word?: string;
}

/** Draws the shared controls, given what goes above them and what offers another game. */
export type Board = (top: (round: Round) => unknown, again: unknown) => unknown;

/**
 * The word game that `<melt-frosty>` and `<hang-man>` each give a face.
 *
 * @fires game-start - A word has begun.
 * @fires letter-guess - `{letter, hit, display, misses}`: a letter was a hit or a miss.
 * @fires game-end - `{won, word, guesses, misses}`
 * @fires list-end - `{won, total, results}`: a list is finished. Each result is `{word, won}`.
 * @fires game-error - `{code, message}`
 * @csspart game - The frame around everything.
 * @csspart word - The word.
 * @csspart tile - Each tile. It is also one of the next four.
 * @csspart blank - A tile not found yet.
 * @csspart found - A tile that was found.
 * @csspart missed - A tile revealed by a loss.
 * @csspart given - A digit or punctuation, shown from the start.
 * @csspart clue - The clue.
 * @csspart message - The message about the last move.
 * @csspart counter - The count of guesses or misses.
 * @csspart tried - The letters tried.
 * @csspart progress - The tally, streak or place in the list.
 * @csspart summary - A finished list's results.
 * @csspart keys - The letter picker's group of keys.
 * @csspart key - Each key.
 * @csspart picked - A key that has been picked.
 * @csspart button - Each button. Some are also `primary` or `quiet`.
 * @csspart challenge - Holds the “Challenge a friend” button.
 * @csspart field - Each text field.
 * @csspart dialog - The secret-word dialog.
 * @csspart error - The cause of an error.
 * @cssprop [--frosty-tile-size=2.3em] - The word's largest font size.
 * @cssprop --frosty-key-size - A key's width and height. By default, it follows the width.
 * @cssState waiting - It is asking for a secret.
 * @cssState won - The word was found.
 * @cssState lost - The word was not found.
 */
export abstract class WordGameElement extends WordGameProperties {
  /** @internal */
  declare addEventListener: TypedListeners<WordGameEvents> & HTMLElement['addEventListener'];
  /** @internal */
  declare removeEventListener: TypedListeners<WordGameEvents> & HTMLElement['removeEventListener'];

  protected abstract readonly defaults: Pick<View, 'mask' | 'input'>;

  readonly #copier = new Copier(this);
  readonly #speech = new Speech(this);
  /** The round and move last announced. */
  #told?: [rounds: number, last: WordGame['last']];

  /** A snapshot: `{status, display, tried, keys, guesses, misses, maxMisses, clue, word}`. */
  override get state(): WordGameState {
    const { game } = this;
    const round = game?.round;
    return {
      status: this.problem ? 'error' : (round?.status ?? (game?.session ? 'waiting' : 'loading')),
      display: round ? displayOf(round, this.#mask) : '',
      tried: [...(round?.tried ?? [])],
      keys: [...(round?.alphabet.keys ?? [])],
      guesses: round?.guesses ?? 0,
      misses: round?.misses ?? 0,
      maxMisses: this.settings.maxMisses ?? DEFAULT_MAX_MISSES,
      clue: round?.entry.clue ?? '',
      ...(round && round.status !== 'playing' && { word: round.entry.word }),
    };
  }

  /** Guesses a letter. Returns `hit`, `miss`, `repeat`, `invalid` or `not-playing`. */
  guess(letter: string): GuessResult {
    return this.#play(['guess', letter]);
  }

  /** Guesses the whole word; a wrong one is one miss. Returns what `guess` does. */
  solve(text: string): GuessResult {
    return this.#play(['solve', text]);
  }

  /** Shows one letter for one miss. Returns `false`, and does nothing, where that would win or lose the game. */
  hint(): boolean {
    return this.#play(['hint']) === 'miss';
  }

  /** Loses the game. */
  giveUp(): void {
    this.#play(['give-up']);
  }

  /** Starts the next word, or the one given. Throws if that has no letter. */
  newGame(word?: string): void {
    if (word === undefined) this.game?.next();
    else this.game?.playGuest({ word });
  }

  /** The front end's own words for how a round stands. */
  protected abstract verdict(round: Round, missed: boolean): string | false;
  protected abstract renderFace(view: View, board: Board): unknown;

  protected override createGame(context: WordContext): WordGame {
    this.#told = undefined;
    return new WordGame(context);
  }

  get #mask(): string {
    return this.settings.mask ?? this.defaults.mask;
  }

  readonly #play = (move: Move): GuessResult => this.game?.play(move, this.#mask)?.result ?? 'not-playing';

  #view(game: WordGame): View {
    const { round } = game;
    return {
      game,
      t: this.t,
      root: this.renderRoot,
      copier: this.#copier,
      mask: this.#mask,
      input: this.settings.input ?? this.defaults.input,
      play: this.#play,
      speak: round && this.settings.speak ? this.#speech.speakerFor(round) : undefined,
      challengeLink: this.challengeLink,
    };
  }

  #message({ last }: WordGame, round: Round, spoken = false): string {
    const isOver = round.status !== 'playing';
    const key = last && (spoken || !isOver) && feedbackKey(...last);
    return [
      this.verdict(round, last?.[1].result === 'miss'),
      key && this.t(key, { letter: last[1].key ?? '' }),
      round.status === 'lost' && this.t('lost', { word: round.entry.word }),
    ]
      .filter(Boolean)
      .join(' ');
  }

  /** Tells screen readers of each move and each new round, but not of the first, which nobody asked for. */
  #announce(view: View, round: Round): void {
    const { t, game } = view;
    const { rounds, last, results } = game;
    const [toldRounds = rounds, toldMove] = this.#told ?? [];
    this.#told = [rounds, last];
    if (last ? last === toldMove : rounds === toldRounds) return;
    const { status, entry, maxMisses, misses } = round;
    game.context.announce(
      this.#message(game, round, true),
      status !== 'lost' && `${spokenWord(t, round)}.`,
      status === 'playing' && t('missesLeft', { count: maxMisses - misses }),
      !last && entry.clue && `${t('clue')} ${entry.clue}`,
      results && scoreLine(view, results),
    );
  }

  /** A letter typed anywhere in the game is a guess, or goes to the field. */
  #onKeyDown = (event: KeyboardEvent): void => {
    const { game } = this;
    const character = typedCharacter(event);
    if (!character || game?.screen !== 'round' || game.round?.status !== 'playing') return;
    const field = this.renderRoot.querySelector<HTMLElement>('#guess');
    if (field) return field.focus();
    event.preventDefault();
    if (!event.repeat) this.guess(character);
  };

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('div')?.addEventListener('keydown', this.#onKeyDown);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isDone = await super.getUpdateComplete();
    for (const part of this.renderRoot.querySelectorAll<LitElement>('[exportparts]'))
      await part.updateComplete;
    return isDone;
  }

  protected override renderGame(game: WordGame): unknown {
    const view = this.#view(game);
    const { round, session } = game;
    if (round) this.#announce(view, round);
    else this.#told ??= [game.rounds, undefined];
    return this.renderFace(view, (top, again) => {
      if (!round || !session) return html`<div class="board column">${secretDialog(view)}</div>`;
      const ending = round.status !== 'playing' && (modeEnding(view, round, session) ?? again);
      return html`<div class="board column">
        ${top(round)}
        <p part="message" class="message ${game.last?.[1].result}">${this.#message(game, round)}</p>
        ${triedView(view, round)}${controlsView(view, round, ending)}
        <div class="row footer">
          <span part="progress" class="small">${progressLine(view, session)}</span>
          <span part="challenge">${button(this.t('challenge'), () => game.show('secret'), 'quiet')}</span>
        </div>
      </div>`;
    });
  }
}
