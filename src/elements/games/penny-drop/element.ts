import type { PropertyDeclarations } from 'lit';
import type { Choice, PennyEvent, PennyGameEvent } from '../../../core/games/penny-drop/actions.js';
import { pennyDrop, type PennyTypes } from '../../../core/games/penny-drop/definition.js';
import {
  computerToMove,
  havePeopleLost,
  isAtTable,
  isPlaying,
  type PennyGame,
  type Surroundings,
} from '../../../core/games/penny-drop/game.js';
import { PENNY_SETTINGS, type PennySettings } from '../../../core/games/penny-drop/settings.js';
import { type PennyDropState, pennyStateOf } from '../../../core/games/penny-drop/state.js';
import { moveForPerson, startGame, startUnlessPlaying } from '../../../core/games/penny-drop/turns.js';
import type { Inputs } from '../../../core/settings.js';
import { PENNY_FIELDS } from '../../../formats/saved-game/index.js';
import { migratePennySave } from '../../../formats/saved-game/penny-version-1.js';
import { coach as coachMessages, penny, strategies } from '../../../locales/en/games/penny.js';
import type { DomEvents, TypedListeners } from '../../base/events.js';
import { type Frame, GameElement } from '../../base/game-element.js';
import { gameStyles } from '../../base/game-styles.js';
import { LateFile } from '../../base/late-files.js';
import type { GameStorage } from '../../base/remote-save.js';
import { propertiesOf } from '../../base/settings.js';
import type { Effect } from '../../base/sound-effects.js';
import { dieStyles } from '../../parts/pennies/die.js';
import { mascotStyles } from '../../parts/pennies/mascot.js';
import { tickStyles } from '../../parts/pennies/tick.js';
import { boxStyles } from './art.js';
import { choicesStyles } from './choices-view.js';
import { farewell, rollOffSentences, standingSentences, stepSentences, turnSentence } from './narration.js';
import { rollOffStyles } from './roll-off-view.js';
import { styles } from './styles.js';
import { TableRunner } from './table-runner.js';
import { tableView } from './table-view.js';
import type { View } from './view.js';
import { goodbyeView, WelcomeDialog } from './welcome-view.js';

const ENGLISH = { ...penny, ...strategies, ...coachMessages };

const endingFile = new LateFile(() => import('./ending-view.js'));
const coachFile = new LateFile(async () => (await import('./coach.js')).coach);

/** A game of computers alone may be played at once, and nobody wants to hear all of it. */
const MOST_SENTENCES = 40;

const emptyTable = () => ({
  players: [],
  slots: [false, false, false, false, false],
  box: 0,
  current: 0,
  mustRoll: true,
  lastRoll: null,
  winner: null,
});

function effectsOf(event: PennyEvent, game: PennyGame): Effect[] | undefined {
  if (event.type === 'game-start') return ['die'];
  if (event.type === 'die-roll') return ['die', event.detail.outcome === 'bust' ? 'bust' : 'penny'];
  return event.type === 'game-end' ? [havePeopleLost(game) ? 'loss' : 'win'] : undefined;
}

export type { PennyDropState };

export type PennyDropEvents = DomEvents<PennyGameEvent>;

export interface PennyDropElement extends Inputs<typeof PENNY_SETTINGS> {
  addEventListener: TypedListeners<PennyDropEvents>;
  removeEventListener: TypedListeners<PennyDropEvents>;
}

/**
 * A push-your-luck dice game, against the computer or friends.
 *
 * @tag penny-drop
 * @fires game-start - The roll-off has been played.
 * @fires die-roll - `{player, value, outcome}`. `player` is a seat index, and `outcome` is `slot`, `box` or `bust`.
 * @fires turn-end - `{player, pennies}`: the seat whose turn ended, and what it now holds.
 * @fires game-end - `{winner, name}`
 * @fires game-error - `{code, message}`
 * @fires save-error - `{message}`: a write to an asynchronous `storage` has failed. Play goes on, and it is tried again.
 * @csspart game - The frame around everything.
 * @csspart layout - Inside that, all but the slots. It has the game's height and text size.
 * @csspart seat - Each player's name and pile.
 * @csspart current - The seat whose turn it is.
 * @csspart box - The wooden box.
 * @csspart die - Each die.
 * @csspart message - What just happened, and whose turn it is.
 * @csspart coach - The chance to win under each choice.
 * @csspart better - The button of the choice that the coach prefers.
 * @csspart reason - Why the coach prefers it.
 * @csspart roll-off - The scene of the roll for who starts.
 * @csspart ending - The scene at the end of a game.
 * @csspart log - The last turns, or the coach's review.
 * @csspart button - Each button. Some are also `primary` or `quiet`.
 * @csspart waiting - Roll, while it waits for the next person. It is not `primary` meanwhile.
 * @csspart mute - The button that mutes `sound-effects`.
 * @csspart field - Each field of the welcome dialog.
 * @csspart dialog - The welcome dialog.
 * @csspart question - The question before Quit.
 * @csspart missing - The note that a file could not be loaded.
 * @csspart error - The cause of an error.
 * @cssprop [--frosty-box=#c2854a] - The wooden box.
 * @cssprop [--frosty-penny=#e08a4e] - The pennies.
 * @cssprop [--frosty-die=#fffdf6] - The die.
 * @cssprop [--frosty-felt=#17603f] - The cloth on which the players roll for who starts.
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
 * @cssprop --frosty-border
 * @cssprop --frosty-border-width
 * @cssprop --frosty-radius
 * @cssprop --frosty-depth
 * @cssprop --frosty-font
 * @cssprop --frosty-word-font
 * @cssprop --frosty-weight
 * @cssprop --frosty-ornament
 * @cssprop --frosty-saturation
 * @cssState loading - Something is loading.
 * @cssState playing - A game is under way.
 * @cssState error - An error is showing.
 * @cssState welcome - The welcome dialog is showing.
 * @cssState over - Someone has won.
 * @cssState goodbye - The player has quit.
 */
export class PennyDropElement extends GameElement<PennyTypes> {
  static override styles = [
    gameStyles,
    dieStyles,
    mascotStyles,
    tickStyles,
    styles,
    boxStyles,
    choicesStyles,
    rollOffStyles,
  ];

  static override properties: PropertyDeclarations = {
    ...propertiesOf(PENNY_SETTINGS),
    storage: { attribute: false },
  };

  /** Where `storage-key` saves, in place of `localStorage`. Its `getItem` and `setItem` may return promises. */
  storage?: GameStorage;

  readonly #runner = new TableRunner(this.session);
  readonly #welcome = new WelcomeDialog(this);

  /** What has happened since the last render, which is all said together. */
  #news: string[] = [];

  constructor() {
    super(pennyDrop, ENGLISH, { fields: PENNY_FIELDS, migrate: migratePennySave });
    this.playerInput.onHandover = () => this.requestUpdate();
  }

  /** A snapshot: `{status, players, slots, box, current, mustRoll, lastRoll, winner}`. */
  get state(): PennyDropState {
    this.session.catchUp();
    const { heldGame, status } = this.session;
    return {
      ...(heldGame ? pennyStateOf(heldGame) : emptyTable()),
      status: status as PennyDropState['status'],
    };
  }

  /** Starts a new game with the roll-off. `name` names the first person. */
  start(name?: string): void {
    this.playerInput.note({ type: 'tap-expected' });
    this.#runner.act((store) => startGame(store, { name: typeof name === 'string' ? name : undefined }));
  }

  /** Rolls for the person whose turn it is. Returns `false`, changing nothing, if that isn't allowed. */
  roll(): boolean {
    return this.#move('roll');
  }

  /** Ends that person's turn. Returns `false`, changing nothing, if that isn't allowed. */
  pass(): boolean {
    return this.#move('pass');
  }

  protected override surroundings(settings: PennySettings): Surroundings {
    const { t } = this.language;
    return { settings, labels: { player: t('defaultName'), computer: t('computer') } };
  }

  protected override frameOf(game: PennyGame): Frame {
    if (!isAtTable(game)) return {};
    return {
      name: pennyDrop.title,
      isOver: !isPlaying(game),
      introduction: () => standingSentences(this.#viewOf(game)).join(' '),
    };
  }

  protected override renderGame(game: PennyGame): unknown {
    const view = this.#viewOf(game);
    if (isAtTable(game)) return tableView(view);
    return game.screen === 'welcome' ? this.#welcome.render(view) : goodbyeView(view);
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const ending = this.files.need(endingFile);
    if (ending) this.styleDrawing(ending.endingStyles);
  }

  protected override updated(): void {
    super.updated();
    this.#news = [];
  }

  protected override onEvent(event: PennyEvent, game: PennyGame): void {
    const view = this.#viewOf(game);
    const effects = effectsOf(event, game);
    const { type } = event;
    if (effects) this.sounds.play(...effects);
    if (type === 'step') this.#tell(stepSentences(view, event.step));
    if (type === 'game-start')
      this.#tell([...rollOffSentences(view), turnSentence(view), view.coach?.assumption(view) ?? '']);
    if (type === 'screen' && event.screen === 'goodbye') this.#tell([farewell(view)]);
    if (type === 'changed-hands') this.playerInput.note({ type });
    if (type === 'game-start' || type === 'screen') this.focusKeeper.moveOn();
    // Each turn is a chance for a file that has failed.
    if (type === 'game-start' || type === 'turn-end') this.files.retry();
  }

  #tell(sentences: string[]): void {
    this.#news = [...this.#news, ...sentences].slice(-MOST_SENTENCES);
    this.announcer.say(...this.#news);
  }

  #move(choice: Choice): boolean {
    this.playerInput.note({ type: 'tap-expected' });
    return this.#runner.act((store) => moveForPerson(store, choice)) ?? false;
  }

  #press(choice: Choice): void {
    const hasMoved = this.#runner.act((store) => moveForPerson(store, choice));
    // End turn is dead once it has been pressed, and the next player's Enter should roll.
    if (hasMoved && choice === 'pass') this.focusKeeper.moveOn();
  }

  #viewOf(game: PennyGame): View {
    const narrator = { game, t: this.language.t, lang: this.language.shown };
    const coach =
      game.settings.coach && game.table.seats.length === 2 ? this.files.need(coachFile) : undefined;
    return {
      ...narrator,
      coach,
      endingView: endingFile.content?.endingView,
      advice: isPlaying(game) && !computerToMove(game) ? coach?.advice(narrator) : undefined,
      handoverEnd: this.playerInput.handoverEnd,
      muteButton: this.sounds.render(narrator.t),
      start: (choices) => this.#runner.act((store) => startUnlessPlaying(store, choices)),
      move: (choice) => this.#press(choice),
      hurry: () => this.#runner.hurry(),
      dispatch: (action) => this.#runner.act((store) => store.dispatch(action)),
    };
  }
}
