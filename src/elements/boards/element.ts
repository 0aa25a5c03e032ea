import { html, nothing, type PropertyDeclarations } from 'lit';
import type { BoardAction, BoardEvent, BoardGameEvent } from '../../core/games/boards/actions.js';
import { answerTo } from '../../core/games/boards/create.js';
import type { BoardTypes } from '../../core/games/boards/definition.js';
import {
  type BoardGame,
  type BoardKind,
  type BoardSurroundings,
  isCleared,
  isFinished,
  sizeOf,
} from '../../core/games/boards/game.js';
import { previousPupilOf } from '../../core/games/boards/reducer.js';
import { handInOf, resultPositionsOf } from '../../core/games/boards/results.js';
import type { GameDefinition } from '../../core/games/definition.js';
import type { Schema, Settings } from '../../core/settings.js';
import { BOARD_FIELDS } from '../../formats/saved-game/index.js';
import { boards } from '../../locales/en/games/boards.js';
import { handIn, list, media } from '../../locales/en/games/lists.js';
import type { Messages } from '../../locales/index.js';
import { iconButton, inlineStyle, questionView } from '../base/controls.js';
import type { DomEvents, TypedListeners } from '../base/events.js';
import { type Frame, GameElement } from '../base/game-element.js';
import { AGAIN, BACK, NEXT, TO_THE_START } from '../base/icons.js';
import { lateElement, type LateFiles } from '../base/late-files.js';
import type { GameStorage } from '../base/remote-save.js';
import { handInFile } from '../parts/results/hand-in-file.js';
import { BoardListLoader } from './list-loader.js';
import { BoardMedia } from './media.js';
import { endingText, progressText } from './narration.js';
import type { BoardPlay } from './play.js';

const endingFile = lateElement('board-ending', async () => (await import('./ending.js')).BoardEndingElement);

/** If its file has failed, the result is said in words, and there is still a way on. */
function endingView(play: BoardPlay, files: LateFiles): unknown {
  const { t, game, dispatch } = play;
  const goOn = () => dispatch({ type: 'go-on' });
  // A result that is to be handed in is not left without a question.
  const again = handInOf(game)
    ? iconButton(AGAIN, t('playAgain'), () => dispatch({ type: 'offer-start-over' }))
    : iconButton(AGAIN, t('playAgain'), goOn, 'primary');
  const results = html`<board-ending
    exportparts="stars, summary, hand-in, copy-box, field, button, primary, quiet"
    .play=${play}
  ></board-ending>`;
  // The file would move the way on as it arrived.
  const isWaiting = !endingFile.content && !files.hasFailed(endingFile);
  return html`<div class="ending column">
    ${endingFile.content ? results : html`<p .textContent=${endingText(play)}></p>`}
    <div class="way-on row" ?inert=${isWaiting}>
      ${isFinished(game) ? again : iconButton(NEXT, t('nextBoard'), goOn, 'primary')}
    </div>
  </div>`;
}

export type BoardGameEvents = DomEvents<BoardGameEvent>;

/**
 * A list that is played a board at a time. A tag brings its board and its wording.
 *
 * @fires game-start - A board has begun.
 * @fires word-found - `{word}`
 * @fires game-end - `{won}`: a board has ended. It is not won if `newGame()` left words on it.
 * @fires list-end - `{won, total, practice, results}`, as in the word games.
 * @fires game-error - `{code, message}`
 * @fires save-error - `{message}`: a write to an asynchronous `storage` has failed.
 * @csspart game
 * @csspart layout
 * @csspart message
 * @csspart progress
 * @csspart stars
 * @csspart summary
 * @csspart hand-in
 * @csspart copy-box
 * @csspart field
 * @csspart button
 * @csspart mute
 * @csspart start-over
 * @csspart question
 * @csspart missing
 * @csspart error
 * @cssprop --frosty-accent
 * @cssprop --frosty-on-accent
 * @cssprop --frosty-surface
 * @cssprop --frosty-text
 * @cssprop --frosty-key
 * @cssprop --frosty-on-key
 * @cssprop --frosty-hit
 * @cssprop --frosty-miss
 * @cssprop --frosty-star
 * @cssprop --frosty-card
 * @cssprop --frosty-picture
 * @cssprop --frosty-border
 * @cssprop --frosty-border-width
 * @cssprop --frosty-radius
 * @cssprop --frosty-depth
 * @cssprop --frosty-font
 * @cssprop --frosty-word-font
 * @cssprop --frosty-weight
 * @cssprop --frosty-letter-spacing
 * @cssprop --frosty-ornament
 * @cssprop --frosty-saturation
 * @cssState loading
 * @cssState playing
 * @cssState error
 * @cssState won - Every word on the board was found.
 */
export abstract class BoardGameElement<Kind extends BoardKind, S extends Schema> extends GameElement<
  BoardTypes<Kind, S>
> {
  static override properties: PropertyDeclarations = { storage: { attribute: false } };

  declare addEventListener: TypedListeners<BoardGameEvents>;
  declare removeEventListener: TypedListeners<BoardGameEvents>;

  /** Where `storage-key` saves, in place of `localStorage`. Its `getItem` and `setItem` may return promises. */
  storage?: GameStorage;

  readonly #media = new BoardMedia(this);

  constructor(definition: GameDefinition<BoardTypes<Kind, S>>, english: Partial<Messages>) {
    super(definition, { ...list, ...media, ...handIn, ...boards, ...english }, { fields: BOARD_FIELDS });
    new BoardListLoader(this.session);
  }

  /** @internal Where each of `state.progress.results` stands in the list, for a SCORM package's report. */
  get resultPositions(): number[] {
    return resultPositionsOf(this.session.game);
  }

  /** Deals the next board, or after the last one starts the list again. Any words that are left count as missed. */
  newGame(): void {
    this.#act({ type: 'next' });
  }

  /** Starts the list again, in a new order. */
  startOver(): void {
    this.#act({ type: 'start-over' });
  }

  /** What the player is to do. */
  protected abstract goalOf(play: BoardPlay<Kind>): string;

  /** That, and all else that a screen reader needs to begin. */
  protected abstract introductionOf(play: BoardPlay<Kind>): string;

  /** What a screen reader says of a move. */
  protected abstract announcementOf(play: BoardPlay<Kind>, answer: Kind['Answer']): string;

  /** Whether the words' pictures and recordings are wanted. */
  protected abstract showsMedia(game: BoardGame<Kind>): boolean;

  /** `ending` is there once the board is cleared. */
  protected abstract renderBoard(play: BoardPlay<Kind>, ending?: unknown): unknown;

  /** The game with any new settings applied. */
  protected get currentGame(): BoardGame<Kind> {
    this.session.catchUp();
    return this.session.game;
  }

  /** Makes a move for the page's program. */
  protected answerTo(move: Kind['Move']): Kind['Answer'] | undefined {
    return answerTo<Kind>((action) => this.#act(action), move);
  }

  protected override surroundings(settings: Settings<S>): BoardSurroundings<Kind> {
    return {
      settings: settings as Kind['Settings'],
      // The player and the builder show a game in any language, and say in `data-word-lang` what its words are in.
      lang: this.dataset.wordLang ?? this.language.tag,
      // A SCORM package says in `data-one-attempt` that its list is scored.
      isOneAttempt: 'oneAttempt' in this.dataset,
    };
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const { game } = this.session;
    this.#media.follow(this.showsMedia(game) ? (game.board?.words.map(({ entry }) => entry) ?? []) : []);
    this.files.need(endingFile);
    if (game.settings.handIn) this.files.need(handInFile);
  }

  protected override frameOf(game: BoardGame<Kind>): Frame {
    const play = this.#playOf(game);
    if (!play) return {};
    const isOver = isCleared(play.board);
    return {
      isOver,
      layout: { summarised: isFinished(game) },
      name: this.goalOf(play),
      introduction: () => (isOver ? endingText(play) : this.introductionOf(play)),
    };
  }

  protected override onEvent(event: BoardEvent<Kind>, game: BoardGame<Kind>): void {
    const play = this.#playOf(game);
    if (!play) return;
    if (event.type === 'answer') {
      const { result } = event.answer;
      const isOver = result === 'hit' && isCleared(play.board);
      this.announcer.say(this.announcementOf(play, event.answer), isOver && endingText(play));
      if (result === 'hit' || result === 'miss') this.sounds.play(isOver ? 'win' : result);
    }
    if (event.type === 'board') {
      this.announcer.say(this.introductionOf(play));
      this.files.retry();
    }
    if (['board', 'question', 'game-end'].includes(event.type)) this.focusKeeper.moveOn();
  }

  protected override renderGame(game: BoardGame<Kind>): unknown {
    const play = this.#playOf(game);
    if (!play) return nothing;
    const { t, board, dispatch } = play;
    const question = {
      text: t('askStartOver'),
      confirmLabel: t('startOver'),
      icons: { confirm: TO_THE_START, cancel: BACK },
      confirm: () => dispatch({ type: 'start-over' }),
      cancel: () => dispatch({ type: 'keep-playing' }),
    };
    // The bar is drawn at the top, and comes last so that the first Tab reaches the board.
    return html`<div class="table">
        <div class="stack" ?inert=${game.isAsking}>
          ${this.renderBoard(play, isCleared(board) ? endingView(play, this.files) : undefined)}
        </div>
        ${game.isAsking ? questionView(t, question) : nothing}
      </div>
      ${this.#renderBar(play)}`;
  }

  #renderBar(play: BoardPlay<Kind>): unknown {
    const { t, game, dispatch } = play;
    const name = previousPupilOf(game);
    const share = inlineStyle(`--_share:${(100 * game.deck.played.length) / sizeOf(game)}%`);
    return html`<div class="bar">
      <div class="standing small">
        <p part="progress" .textContent=${progressText(play)}></p>
        <i class="meter" .style=${share}></i>
      </div>
      ${name ? iconButton(BACK, t('previousPupil', { name }), () => dispatch({ type: 'previous-pupil' }), 'quiet undo') : nothing}
      <span part="start-over" title=${t('startOver')} ?inert=${game.isAsking || isFinished(game)}
        >${iconButton(TO_THE_START, t('startOver'), () => dispatch({ type: 'offer-start-over' }), 'quiet unlabelled')}</span
      >${this.sounds.render(t)}
    </div>`;
  }

  #playOf(game: BoardGame<Kind>): BoardPlay<Kind> | undefined {
    const { board } = game;
    const { dispatch } = this.session;
    return (
      board && {
        t: this.language.t,
        game,
        board,
        media: this.#media,
        refocus: this.focusKeeper.moveOn,
        dispatch,
      }
    );
  }

  #act(action: BoardAction<Kind>): readonly BoardEvent<Kind>[] {
    this.playerInput.note({ type: 'tap-expected' });
    return this.session.dispatch(action);
  }
}
