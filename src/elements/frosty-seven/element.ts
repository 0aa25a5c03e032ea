import { html, type PropertyDeclarations } from 'lit';
import { parsed, readSettings, wholeNumber } from '../../core/settings.js';
import { frosty } from '../../locales/en.js';
import { BaseElement } from '../common/base-element.js';
import { numeric } from '../common/converters.js';
import { baseStyles } from '../common/theme.js';
import { scene } from './scene.js';
import { styles } from './styles.js';

export interface FrostySevenState {
  status: 'ready' | 'error';
  step: number;
  steps: number;
  melted: boolean;
  happy: boolean;
}

const DEFAULT_STEPS = 7;

const RULES = {
  step: parsed('a number', (step) => (isNaN(+step) ? undefined : Math.round(+step))),
  steps: wholeNumber(1, 1000),
};

/**
 * A snowman who melts a step at a time.
 *
 * @tag frosty-seven
 * @fires frosty-melted - He has reached the last step.
 * @fires game-error - `{code, message}`: a setting is bad.
 * @csspart scene - The picture.
 * @csspart error - The message about a bad setting.
 * @cssprop [--frosty-snow=#fff] - Frosty's snow.
 * @cssprop [--frosty-hat=#343a55] - His hat.
 * @cssprop [--frosty-scarf=#e0443c] - His scarf.
 * @cssprop [--frosty-sky=#8fcdf5] - The sky.
 * @cssprop [--frosty-radius=0.7em] - How round corners are.
 * @cssState ready - He is whole or melting.
 * @cssState error - An error is showing.
 * @cssState melted - He is a puddle.
 * @cssState happy - He is saved.
 */
export class FrostySevenElement extends BaseElement {
  static override styles = [baseStyles, styles];

  static override properties: PropertyDeclarations = {
    steps: { converter: numeric },
    happy: { type: Boolean },
    step: { converter: numeric, hasChanged: () => true },
  };

  /** How many steps melt him, 1 to 1000. */
  steps = DEFAULT_STEPS;

  /** Shows him saved. */
  happy = false;

  protected override readonly english = frosty;

  // Kept as it was set, so that `step` and `steps` may be set in either order.
  #step: unknown = 0;
  #wasMelted = false;

  /** How far he has melted. A value out of range is clamped. */
  get step(): number {
    return Math.max(0, Math.min(RULES.step.read(this.#step) ?? 0, this.#steps));
  }

  set step(step: number) {
    this.#step = step;
  }

  get #steps(): number {
    return RULES.steps.read(this.steps) ?? DEFAULT_STEPS;
  }

  /** True from the last step on. */
  get melted(): boolean {
    return this.step === this.#steps;
  }

  /** A snapshot: `{status, step, steps, melted, happy}`. */
  get state(): FrostySevenState {
    this.catchUp();
    const { step, melted, happy } = this;
    return { status: this.problem ? 'error' : 'ready', step, steps: this.#steps, melted, happy };
  }

  /** Melts him one step. */
  melt(): void {
    this.catchUp();
    this.step = Math.min(this.step + 1, this.#steps);
    this.catchUp();
  }

  /** Returns him to step 0. */
  reset(): void {
    this.step = 0;
    this.catchUp();
  }

  protected override applySettings(): void {
    readSettings(RULES, { step: this.#step, steps: this.steps });
    this.problem = undefined;
    const wasMelted = this.#wasMelted;
    this.#wasMelted = this.melted;
    if (this.melted && !wasMelted) this.emit('frosty-melted');
  }

  protected override render(): unknown {
    const { step, steps, melted, happy } = this.state;
    this.setCustomState(this.problem ? 'error' : happy ? 'happy' : melted ? 'melted' : 'ready');
    if (this.problem) return this.renderProblem();
    const label = happy ? 'frostySaved' : melted ? 'frostyMelted' : step ? 'frostyMelting' : 'frostyWhole';
    return html`<div
      part="scene"
      role="img"
      lang=${this.language.shown}
      aria-label=${this.t(label, { step, steps })}
    >
      ${scene(happy ? 0 : step / steps, happy)}
    </div>`;
  }
}
