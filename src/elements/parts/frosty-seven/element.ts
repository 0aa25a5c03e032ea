import { html, type PropertyDeclarations } from 'lit';
import { oneOf, parsed, wholeNumber } from '../../../core/setting-rules.js';
import { readSettings } from '../../../core/settings.js';
import { type FigureName, FIGURES } from '../../../core/games/word/part-settings.js';
import { GameLink } from '../../base/context.js';
import { BaseElement } from '../../base/element.js';
import type { DomEvents, TypedListeners } from '../../base/events.js';
import { problemView } from '../../base/controls.js';
import { hostStyles, missingStyles, resetStyles } from '../../base/styles.js';
import { themeStyles } from '../../base/theme.js';
import { numeric, onOrOff } from '../../base/settings.js';
import { figureContext } from './context.js';
import { FIGURE_MESSAGES, figureFor, WORDINGS } from './figures/index.js';
import { LAST_STAGE } from './figures/figure.js';
import { styles } from './styles.js';

export interface FrostySevenState {
  status: 'ready' | 'error';
  step: number;
  steps: number;
  melted: boolean;
  happy: boolean;
}

export type FrostySevenEvents = DomEvents<{ type: 'frosty-melted'; detail: object }>;

const DEFAULT_STEPS = 7;

const SETTINGS = {
  step: parsed('a number', (step) => (isNaN(+step) ? undefined : Math.round(+step))),
  steps: wholeNumber(1, 1000),
  figure: oneOf(FIGURES),
};

/** Every step short of the last leaves something of the figure, however many steps there are. */
const stageOf = (progress: number) =>
  progress === 1 ? LAST_STAGE : Math.min(LAST_STAGE - 1, Math.ceil(progress * LAST_STAGE - 1e-9));

export interface FrostySevenElement {
  addEventListener: TypedListeners<FrostySevenEvents>;
  removeEventListener: TypedListeners<FrostySevenEvents>;
}

/**
 * A snowman who melts a step at a time, a figure for another season, or an hourglass.
 *
 * @tag frosty-seven
 * @fires frosty-melted - He has reached the last step.
 * @fires game-error - `{code, message}`: a setting is bad.
 * @csspart scene - The picture.
 * @csspart missing - The note that a file could not be loaded.
 * @csspart error - The message about a bad setting.
 * @cssprop [--frosty-snow=#fff] - Frosty's snow.
 * @cssprop [--frosty-hat=#343a55] - His hat.
 * @cssprop [--frosty-scarf=#e0443c] - His scarf.
 * @cssprop [--frosty-sand=#f0c274] - The sandcastle and its beach.
 * @cssprop [--frosty-sea=#2fa6d8] - The sea.
 * @cssprop [--frosty-crab=#ee5a43] - The crab and its flag.
 * @cssprop [--frosty-petal=#ff7fb0] - The flower's petals.
 * @cssprop [--frosty-leaf=#3fa956] - Its leaves and its meadow.
 * @cssprop --frosty-balloon - The balloons. By default, each has a colour of its own.
 * @cssprop [--frosty-fur=#c4874f] - The bear who holds them.
 * @cssprop [--frosty-sky=#8fcdf5] - The sky.
 * @cssprop --frosty-radius
 * @cssprop --frosty-ornament
 * @cssprop --frosty-saturation
 * @cssState ready - He is whole or melting.
 * @cssState error - An error is showing.
 * @cssState melted - He is a puddle.
 * @cssState happy - He is saved.
 */
export class FrostySevenElement extends BaseElement {
  static override styles = [hostStyles, resetStyles, themeStyles, missingStyles, styles];

  static override properties: PropertyDeclarations = {
    steps: { converter: numeric },
    happy: { converter: onOrOff },
    figure: {},
    step: { converter: numeric, hasChanged: () => true },
  };

  /** How many steps melt him, 1 to 1000. */
  steps = DEFAULT_STEPS;

  /** Shows him saved. */
  happy = false;

  /** Who is shown: `frosty` (the default), `sandcastle`, `flower`, `balloons` or `hourglass`. */
  figure?: FigureName;

  readonly #game = new GameLink(this, figureContext, (game) => {
    Object.assign(this, game?.steps);
    this.invalidateSettings();
  });

  #shown = figureFor('frosty', this.files);
  // Kept as it was set, so that `step` and `steps` may be set in either order.
  #step: unknown = 0;
  #wasMelted = false;

  constructor() {
    super(FIGURE_MESSAGES);
  }

  /** How far he has melted. A value out of range is clamped. */
  get step(): number {
    return Math.max(0, Math.min(SETTINGS.step.read(this.#step) ?? 0, this.#steps));
  }

  set step(step: number) {
    this.#step = step;
  }

  get #steps(): number {
    return SETTINGS.steps.read(this.steps) ?? DEFAULT_STEPS;
  }

  /** True from the last step on. */
  get melted(): boolean {
    return this.step === this.#steps;
  }

  /** A snapshot: `{status, step, steps, melted, happy}`. */
  get state(): FrostySevenState {
    this.flush();
    const { step, melted, happy } = this;
    return { status: this.status.problem ? 'error' : 'ready', step, steps: this.#steps, melted, happy };
  }

  /** Melts him one step. */
  melt(): void {
    this.flush();
    this.step = Math.min(this.step + 1, this.#steps);
    this.flush();
  }

  /** Returns him to step 0. */
  reset(): void {
    this.step = 0;
    this.flush();
  }

  protected override applySettings(): void {
    const game = this.#game.value;
    const { figure = game?.figure ?? 'frosty' } = readSettings(SETTINGS, {
      step: this.#step,
      steps: this.steps,
      figure: this.figure,
    });
    this.#shown = figureFor(figure, game?.files ?? this.files);
    this.status.problem = undefined;
    const wasMelted = this.#wasMelted;
    this.#wasMelted = this.melted;
    if (this.melted && !wasMelted) this.status.events.publish([{ type: 'frosty-melted', detail: {} }]);
  }

  protected override update(changed: Map<PropertyKey, unknown>): void {
    if (changed.has('figure')) this.#game.value?.onNewFigure();
    if (this.#shown.drawing) this.styleDrawing(this.#shown.drawing.styles);
    super.update(changed);
  }

  protected override updated(): void {
    const look = this.happy ? 'happy' : this.melted ? 'melted' : 'ready';
    this.status.setCustomState(this.status.problem ? 'error' : look);
  }

  protected override render(): unknown {
    if (this.status.problem) return problemView(this.status.problem);
    const { step, melted, happy } = this;
    const steps = this.#steps;
    const { name, drawing } = this.#shown;
    const t = this.#game.value?.t ?? this.language.t;
    const [whole, going, gone, saved] = WORDINGS[name].descriptions;
    const label = happy ? saved : melted ? gone : step ? going : whole;
    const progress = happy ? 0 : step / steps;
    return html`<div
        part="scene"
        class="scene art ${name === 'hourglass' ? '' : 'outdoors'}"
        role="img"
        lang=${this.language.shown}
        aria-label=${t(label, { step, steps })}
      >
        ${drawing?.draw({ progress, stage: stageOf(progress), happy })}
      </div>
      ${this.renderMissingFiles()}`;
  }
}
