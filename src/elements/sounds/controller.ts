import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import type { Translate } from '../../locales/index.js';
import { icon } from '../common/button.js';
import { NOTES, STROKE } from '../common/icons.js';
import type { StatusController } from '../controllers/status.js';
import { fileAtHand, loadFile } from '../on-demand/load.js';
import type { Effect } from './effects.js';

/** Plays a game's sound effects, once the player has used it and unless they have muted it. */
export class SoundController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #status: StatusController;
  #isOn = false;
  #isMuted = false;
  #hasBeenUsed = false;
  #due?: readonly Effect[];

  constructor(host: ReactiveElement, status: StatusController) {
    this.#host = host;
    this.#status = status;
    host.addController(this);
  }

  /** Follows the setting. A game without its sounds is still a game, so a failed load is only tried again later. */
  turn(isOn: boolean): void {
    this.#isOn = isOn;
    if (isOn && !fileAtHand('sounds-effects'))
      this.#status.wait(loadFile('sounds-effects').catch(() => undefined));
  }

  /** The player has pressed something in the game. */
  noteUse(): void {
    this.#hasBeenUsed = true;
  }

  /** Whether the game may make a sound that nobody has asked for. */
  get maySound(): boolean {
    return this.#hasBeenUsed && !(this.#isOn && this.#isMuted) && this.#host.isConnected;
  }

  /** Of several moves made at once, only the last is heard. */
  play(...effects: Effect[]): void {
    if (!this.#isOn || !this.maySound) return;
    this.#due = effects;
    this.turn(true);
  }

  hostUpdated(): void {
    if (this.#due) fileAtHand('sounds-effects')?.play(this.#due);
    this.#due = undefined;
  }

  hostDisconnected(): void {
    this.#due = undefined;
  }

  /** The mute button. */
  render(t: Translate): unknown {
    if (!this.#isOn) return nothing;
    return html`<button
      type="button"
      part="button quiet mute"
      class="quiet mute"
      aria-label=${t('mute')}
      aria-pressed=${this.#isMuted}
      @click=${this.#toggle}
    >
      ${icon(this.#isMuted ? NOTES + STROKE : NOTES)}
    </button>`;
  }

  readonly #toggle = (): void => {
    this.#isMuted = !this.#isMuted;
    if (this.#isMuted) fileAtHand('sounds-effects')?.silence();
    this.#host.requestUpdate();
  };
}
