import { html, type PropertyDeclarations } from 'lit';
import { checkCount } from '../../../core/errors.js';
import { type LabTypes, pennyLab } from '../../../core/games/penny-lab/definition.js';
import {
  isRunning,
  type Lab,
  MOST_GAMES_IN_A_RUN,
  type PennyLabState,
  resultOf,
} from '../../../core/games/penny-lab/lab.js';
import type { LabAction, LabEvent, Reset } from '../../../core/games/penny-lab/reducer.js';
import { LAB_SETTINGS } from '../../../core/games/penny-lab/settings.js';
import { seedOf } from '../../../core/random.js';
import type { Inputs, Settings } from '../../../core/settings.js';
import { lab as messages } from '../../../locales/en/games/lab.js';
import { strategies } from '../../../locales/en/games/penny.js';
import { Copier, copyBoxStyles } from '../../base/copier.js';
import type { DomEvents, TypedListeners } from '../../base/events.js';
import { type Frame, GameElement } from '../../base/game-element.js';
import { gameStyles } from '../../base/game-styles.js';
import { propertiesOf } from '../../base/settings.js';
import { dieStyles } from '../../parts/pennies/die.js';
import { mascotStyles } from '../../parts/pennies/mascot.js';
import { tickStyles } from '../../parts/pennies/tick.js';
import { chartStyles } from './chart-styles.js';
import { predictionView, runsView, toolsView } from './controls-view.js';
import { facesView } from './faces-view.js';
import { leagueView } from './league-view.js';
import { exactLabel, predictionSentence, resultSentence } from './narration.js';
import { playersView } from './players-view.js';
import { plotView } from './plot-view.js';
import { LabRunner } from './runner.js';
import { spreadsheetOf } from './spreadsheet.js';
import { styles } from './styles.js';
import type { View } from './view.js';

export type { PennyLabState };

export type PennyLabEvents = DomEvents<LabEvent>;

export interface PennyLabElement extends Inputs<typeof LAB_SETTINGS> {
  addEventListener: TypedListeners<PennyLabEvents>;
  removeEventListener: TypedListeners<PennyLabEvents>;
}

/**
 * A probability lesson: two strategies play Penny Drop many times, and the experiment meets the exact chance.
 *
 * @tag penny-lab
 * @fires lab-result - `{games, wins, exact}`: a run has been played to its end.
 * @fires game-error - `{code, message}`
 * @csspart game - The frame around everything.
 * @csspart layout - Inside that, all but the slots. It has the game's height and text size.
 * @csspart player - Each strategy's card. One is also `first`, and the other `second`.
 * @csspart field - Each strategy's menu.
 * @csspart prediction - The question of who will win more often.
 * @csspart message - The result, which takes that question's place.
 * @csspart plot - The running share of wins.
 * @csspart exact - The exact chance, above the plot.
 * @csspart faces - The bar chart of the die's faces.
 * @csspart table - Every strategy against every other.
 * @csspart button - Each button. Some are also `primary` or `tool`.
 * @csspart copy-box - The data to copy by hand, where the clipboard is blocked.
 * @csspart missing - The note that a file could not be loaded.
 * @csspart error - The cause of an error.
 * @cssprop [--frosty-accent=#1c64d1] - Buttons, and the first strategy.
 * @cssprop [--frosty-penny=#e08a4e] - The second strategy.
 * @cssprop [--frosty-hit=#1f9d5c] - The bars of the die's faces.
 * @cssprop --frosty-die
 * @cssprop --frosty-on-accent
 * @cssprop --frosty-surface
 * @cssprop --frosty-text
 * @cssprop --frosty-key
 * @cssprop --frosty-on-key
 * @cssprop --frosty-star
 * @cssprop --frosty-card
 * @cssprop --frosty-border
 * @cssprop --frosty-border-width
 * @cssprop --frosty-radius
 * @cssprop --frosty-depth
 * @cssprop --frosty-font
 * @cssprop --frosty-weight
 * @cssprop --frosty-ornament
 * @cssprop --frosty-saturation
 * @cssState loading - A puzzle is being opened.
 * @cssState ready - No run is under way.
 * @cssState running - Games are being played.
 * @cssState error - An error is showing.
 */
export class PennyLabElement extends GameElement<LabTypes> {
  static override styles = [
    gameStyles,
    copyBoxStyles,
    dieStyles,
    mascotStyles,
    tickStyles,
    styles,
    chartStyles,
  ];

  static override properties: PropertyDeclarations = propertiesOf(LAB_SETTINGS);

  readonly #runner = new LabRunner(this.session);
  readonly #copier = new Copier(this);

  /** Counts what stops a run, so that it also stops one that is waiting for a puzzle to open. */
  #interruptions = 0;

  constructor() {
    super(pennyLab, { ...strategies, ...messages });
    this.session.listen({ restarted: () => this.#copier.clear() });
  }

  /** A snapshot: `{status, games, wins, exact}`. `exact` is the first strategy's chance, when they take turns to start. */
  get state(): PennyLabState {
    this.session.dispatch({ type: 'solve' });
    const lab = this.session.store?.state;
    const status = this.session.status as PennyLabState['status'];
    return { status, ...(lab ? resultOf(lab) : { games: 0, wins: [0, 0], exact: null }) };
  }

  /** Plays 1 to 100,000 more games, after any run that is under way. It resolves when they are done, or the run is stopped. */
  async run(games: number): Promise<void> {
    checkCount('games', games, 1, MOST_GAMES_IN_A_RUN);
    this.flush();
    this.#copier.clear();
    const interruptions = this.#interruptions;
    if (this.session.status === 'loading') await this.ready;
    if (interruptions === this.#interruptions) await this.#runner.run(games);
  }

  /** Stops any run, and clears the games and the prediction. */
  reset(): void {
    this.#reset();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#interruptions++;
  }

  protected override applySettings(): void {
    const prediction = this.session.heldGame?.prediction;
    try {
      if (this.session.applySettings()) this.#interruptions++;
    } catch (error) {
      this.#runner.stop();
      throw error;
    }
    const { store } = this.session;
    if (prediction && store && !store.state.prediction) {
      store.dispatch({ type: 'lose-prediction' });
      this.announcer.say(this.language.t('labPredictionLost'));
    }
  }

  protected override surroundings(settings: Settings<typeof LAB_SETTINGS>): LabTypes['Surroundings'] {
    return { settings };
  }

  protected override frameOf(lab: Lab): Frame {
    return { name: this.language.t('labName'), isOver: lab.experiment.games > 0 && !isRunning(lab) };
  }

  /** The table takes the charts' place, so that the lab keeps one height. */
  protected override renderGame(lab: Lab): unknown {
    const view = this.#viewOf(lab);
    return html`${playersView(view)}${predictionView(view)}${runsView(view)}${toolsView(view)}
      <div class="sheet">
        ${this.#copier.renderBox(view.t) ?? (lab.shows.league ? leagueView(view) : [plotView(view), facesView(view)])}
        <div class="note ${this.#copier.outcome === 'copied' ? 'card' : ''}">
          ${this.#copier.renderNote(view.t)}
        </div>
      </div>`;
  }

  protected override onEvent(_: LabEvent, lab: Lab): void {
    this.announcer.say(resultSentence(this.#viewOf(lab)));
    // Each run is a chance for a file that has failed.
    this.files.retry();
  }

  #reset(strategies?: Reset['strategies']): void {
    this.flush();
    this.#interruptions++;
    this.#dispatch({ type: 'reset', seed: seedOf(this.session.settings.seed), strategies });
  }

  #dispatch(action: LabAction): void {
    this.#copier.clear();
    this.session.dispatch(action);
    const lab = this.session.store?.state;
    if (!lab) return;
    const view = this.#viewOf(lab);
    if (action.type === 'reset') {
      this.announcer.say(
        !action.strategies && resultSentence(view),
        lab.isPredictionLost && view.t('labPredictionLost'),
      );
    }
    if (action.type === 'toggle' && action.what === 'exact' && lab.shows.exact) {
      this.announcer.say(`${exactLabel(view)}.`, predictionSentence(view));
    }
  }

  #viewOf(lab: Lab): View {
    const narrator = { lab, t: this.language.t, lang: this.language.shown };
    return {
      ...narrator,
      choose: (side, strategy) => this.#reset({ [side]: strategy }),
      run: (games) => void this.run(games),
      reset: () => this.reset(),
      copy: () => void this.#copier.copy(spreadsheetOf(narrator)),
      dispatch: (action) => this.#dispatch(action),
    };
  }
}
