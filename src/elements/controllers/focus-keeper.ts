import type { ReactiveController, ReactiveElement } from 'lit';
import type { LetterPickerElement } from '../letter-picker/element.js';
import type { PressGuard } from './press-guard.js';

const isLive = (element: Element) => !element.closest('[inert]');

/**
 * Keeps focus in a game as its controls come and go, by moving it to the first live `[data-focus]`.
 * It never takes focus from elsewhere on the page.
 */
export class FocusKeeper implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #presses: PressGuard;
  #hadFocus = false;
  #isWanted = false;
  #hasAutofocused = false;
  #target?: HTMLElement;

  constructor(host: ReactiveElement, presses: PressGuard) {
    this.#host = host;
    this.#presses = presses;
    host.addController(this);
  }

  /** Moves the focus at the next render, even from a control that is still there. */
  moveOn(): void {
    this.#isWanted = true;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#hadFocus = !!this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const root = this.#host.renderRoot as ShadowRoot;
    const marked = [...root.querySelectorAll<HTMLElement>('[data-focus]')].find(isLive);
    const target = marked ?? root.querySelector<HTMLElement>('[part=game]') ?? undefined;
    if (this.#hadFocus && (this.#isWanted || this.#isStranded(root.activeElement, target))) {
      if (target && 'focusWithoutKey' in target) (target as LetterPickerElement).focusWithoutKey();
      else this.#presses.handFocusTo(target);
    }
    this.#isWanted = false;
    this.#autofocus(root);
    this.#target = target;
  }

  /** A page that is nothing but its game asks for this, so that typing works at once. */
  #autofocus(root: ShadowRoot): void {
    if (this.#hasAutofocused || !this.#host.autofocus) return;
    // Not while loading: the first word would move the focus on to the keys, and draw a ring round them.
    const frame = root.querySelector<HTMLElement>('[part=game]:not(.loading)');
    if (!frame) return;
    this.#hasAutofocused = true;
    // The frame, and not a control, so that an Enter from the address bar presses nothing.
    if (document.activeElement === document.body) frame.focus();
  }

  #isStranded(focused: Element | null, target?: HTMLElement): boolean {
    if (!focused || !isLive(focused)) return true;
    // Text holds the focus only until there is something to do.
    return target !== this.#target && focused.matches('[tabindex="-1"]');
  }
}
