import { html, nothing, type PropertyDeclarations } from 'lit';
import type { BoardGameEvent } from '../../../core/games/boards/actions.js';
import type { WordGameEvent } from '../../../core/games/word/actions.js';
import type { WeekEvent } from '../../../core/games/word-week/actions.js';
import { type WeekTypes, wordWeek } from '../../../core/games/word-week/definition.js';
import {
  type Playable,
  playerOf,
  type WeekSurroundings,
  type WeekTerm,
} from '../../../core/games/word-week/game.js';
import type { History } from '../../../core/games/word-week/history.js';
import { chosenSetOf, dueOf } from '../../../core/games/word-week/menu.js';
import { reportOf } from '../../../core/games/word-week/report.js';
import { WEEK_SETTINGS, type WeekSettings } from '../../../core/games/word-week/settings.js';
import { weekStateOf, type WordWeekState } from '../../../core/games/word-week/state.js';
import type { Inputs } from '../../../core/settings.js';
import { handIn, list } from '../../../locales/en/games/lists.js';
import { week } from '../../../locales/en/games/week.js';
import { word } from '../../../locales/en/games/words.js';
import { today } from '../../base/browser.js';
import { iconButton, questionView } from '../../base/controls.js';
import { Copier, copyBoxStyles } from '../../base/copier.js';
import { dateText } from '../../base/dates.js';
import type { DomEvents, TypedListeners } from '../../base/events.js';
import { type Frame, GameElement } from '../../base/game-element.js';
import { fieldStyles, gameStyles } from '../../base/game-styles.js';
import { BACK, CROSS } from '../../base/icons.js';
import { LateFile } from '../../base/late-files.js';
import { Midnight } from '../../base/midnight.js';
import type { GameStorage } from '../../base/remote-save.js';
import { propertiesOf } from '../../base/settings.js';
import { spaced } from '../../base/text.js';
import { starStyles } from '../../parts/results/stars.js';
import { HostedGame, type WeekGameElement } from './hosted-game.js';
import { TermLoader } from './list-loader.js';
import { GAME_NAMES, menuView, setNameOf } from './menu-view.js';
import { badgeView, playersView } from './players-view.js';
import { styles } from './styles.js';
import type { WeekView } from './view.js';

const handInFile = new LateFile(() => import('./hand-in.js'));

const HOME = 'M2 12l10-9 10 9M5 10v10h5v-6h4v6h5V10';

type WordWeekEvents = DomEvents<WordGameEvent | BoardGameEvent>;

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges the settings into the class
export interface WordWeekElement extends Inputs<typeof WEEK_SETTINGS> {}

/**
 * A term of spelling: a new set of words each week, a menu of games, revision and a test. The events of the game that
 * is being played bubble out of it, and that game's parts are its parts too.
 *
 * @tag word-week
 * @fires game-error - `{code, message}`
 * @fires save-error - `{message}`: a write to an asynchronous `storage` has failed.
 * @csspart game
 * @csspart layout
 * @csspart players - The names to choose from.
 * @csspart player - Each of those, and the present player's name above the menu.
 * @csspart weeks - The controls that choose a week.
 * @csspart words - The week's words.
 * @csspart menu - The games to choose from.
 * @csspart choice - Each of those. It also has its game's name, such as `write` or `revise`.
 * @csspart note - The note that says where the history is kept.
 * @csspart stars
 * @csspart hand-in
 * @csspart copy-box
 * @csspart field
 * @csspart button
 * @csspart question - The question before a history is removed.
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
 * @cssprop --frosty-tile
 * @cssprop --frosty-tile-size
 * @cssprop --frosty-key-size
 * @cssprop --frosty-snow
 * @cssprop --frosty-hat
 * @cssprop --frosty-scarf
 * @cssprop --frosty-sky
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
 * @cssState waiting - It is asking for a name.
 * @cssState menu - A player's menu is on show.
 * @cssState playing
 * @cssState error
 */
export class WordWeekElement extends GameElement<WeekTypes> {
  static override styles = [gameStyles, fieldStyles, copyBoxStyles, starStyles, styles];

  static override properties: PropertyDeclarations = {
    ...propertiesOf(WEEK_SETTINGS),
    storage: { attribute: false },
  };

  declare addEventListener: TypedListeners<WordWeekEvents>;
  declare removeEventListener: TypedListeners<WordWeekEvents>;

  /** Where `storage-key` saves, in place of `localStorage`. Its `getItem` and `setItem` may return promises. */
  storage?: GameStorage;

  readonly #hosted = new HostedGame(this.session);
  readonly #copier = new Copier(this);
  /** Until a tap in a new game is meant, it may be the second half of the one that chose it. */
  #isGameNew = false;

  constructor() {
    super(wordWeek, { ...list, ...word, ...handIn, ...week });
    new TermLoader(this.session);
    new Midnight(this, { isWatched: () => true, onReturn: () => this.session.dispatch({ type: 'return' }) });
  }

  /** A snapshot: `{status, player, sets, set, due}`. Each of `sets` is `{name, open}`, `set` is the index of the chosen one, and `due` has the words to revise today, oldest first. */
  get state(): WordWeekState {
    this.session.catchUp();
    return { ...weekStateOf(this.session.game), status: this.session.status as WordWeekState['status'] };
  }

  /** The element of the game that is being played. */
  get game(): WeekGameElement | undefined {
    this.session.catchUp();
    this.#hosted.follow(this.session.game);
    return this.#hosted.element;
  }

  /** Opens a player's menu. A name that is new on this device starts a history. */
  choosePlayer(name: string): void {
    this.session.dispatch({ type: 'choose-player', name: String(name ?? '') });
  }

  /** Turns to one of `state.sets`, if it is open. */
  chooseSet(index: number): void {
    this.session.dispatch({ type: 'choose-set', index });
  }

  /** Plays one of the menu's games with the chosen set, or `revise`. It does nothing if that game is not open. */
  play(game: Playable): void {
    this.session.dispatch({ type: 'play', game });
    // The game has to be in the page before its first move, or its events would reach nobody.
    if (this.isConnected) this.performUpdate();
  }

  /** Returns to the menu. A game that is left half-way carries on when it is next played. */
  back(): void {
    this.session.dispatch({ type: 'back' });
  }

  protected override surroundings(settings: WeekSettings): WeekSurroundings {
    // The player and the builder show a game in any language, and say in `data-word-lang` what its words are in.
    return { settings, lang: this.dataset.wordLang ?? this.language.tag, today: today() };
  }

  protected override willUpdate(): void {
    super.willUpdate();
    this.status.attempt(() => this.session.adjust());
    this.#hosted.follow(this.session.game);
    if (this.session.settings.handIn) this.files.need(handInFile);
  }

  protected override frameOf(term: WeekTerm): Frame {
    return { name: term.settings.listName || wordWeek.title };
  }

  protected override onEvent({ type }: WeekEvent, term: WeekTerm): void {
    const { t } = this.language;
    const set = term.sets[chosenSetOf(term)];
    const due = dueOf(term).length && t('weekHasDue');
    const place = playerOf(term) ? set && spaced(`${setNameOf(t, set)}.`, due || '') : t('weekWho');
    this.announcer.say(!term.visit && !term.screen && place);
    this.#copier.clear();
    this.#isGameNew = !!term.visit;
    if (type === 'screen') this.focusKeeper.moveOn();
  }

  protected override renderGame(term: WeekTerm): unknown {
    const { t, shown, tag } = this.language;
    const view: WeekView = {
      t,
      term,
      keeping: t(this.#keeping),
      dayText: (day, style) => dateText({ lang: shown, pageLang: tag }, day, style),
      dispatch: this.session.dispatch,
    };
    const player = playerOf(term);
    if (!player) return playersView(view);
    if (term.visit) return this.#renderVisit(player, term.visit.game, term.ending);
    if (term.screen === 'remove') return this.#renderQuestion(player);
    return (term.screen === 'hand-in' && this.#renderHandIn(term)) || menuView(view, player);
  }

  get #keeping() {
    if (!this.session.isSaved) return 'weekNotKept';
    return this.storage ? 'weekKeptBySite' : 'weekKeptHere';
  }

  #renderVisit(player: History, game: Playable, ending: WeekTerm['ending']): unknown {
    const { t } = this.language;
    // The bar is drawn at the top, and comes last so that the first Tab reaches the game.
    return html`<div class="hosted ${ending ?? ''}" @click=${this.#beforeGame}>
        ${this.#hosted.element ?? nothing}
      </div>
      <div class="bar above">
        ${iconButton(HOME, t('weekGames'), () => this.back(), ending ? 'accented' : '')}
        <b class="small" .textContent=${t(GAME_NAMES[game])}></b>
        <span class="iconic small">${badgeView(player)}<bdi .textContent=${player.name}></bdi></span>
      </div>`;
  }

  #renderQuestion({ name }: History): unknown {
    const { t } = this.language;
    return questionView(t, {
      text: t('weekAskRemove', { name }),
      confirmLabel: t('weekRemove', { name }),
      icons: { confirm: CROSS, cancel: BACK },
      confirm: () => this.session.dispatch({ type: 'remove-player' }),
      cancel: () => this.back(),
    });
  }

  #renderHandIn(term: WeekTerm): unknown {
    const report = reportOf(term);
    const box =
      report && handInFile.content?.handInView(this.language.t, this.#copier, report, () => this.back());
    return box && html`<div part="hand-in" class="hand-in column">${box}</div>`;
  }

  readonly #beforeGame = {
    capture: true,
    handleEvent: (event: MouseEvent) => {
      if (this.#isGameNew) this.#isGameNew = this.playerInput.dropIfStray(event, true);
    },
  };
}
