import type { ReactiveController, ReactiveElement } from 'lit';

/**
 * Keeps focus in a game as its controls come and go, by moving it to the first usable `[data-focus]`.
 * It never takes focus from elsewhere.
 */
export class FocusKeeper implements ReactiveController {
  readonly #host: ReactiveElement;
  #hadFocus = false;
  #target?: HTMLElement;

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  hostUpdate(): void {
    this.#hadFocus = !!this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const root = this.#host.renderRoot as ShadowRoot;
    const isUsable = (element: Element | null) => !!element && !element.closest('[inert]');
    const target = [...root.querySelectorAll<HTMLElement>('[data-focus]')].find(isUsable);
    if (this.#hadFocus && (target !== this.#target || !isUsable(root.activeElement))) {
      (target ?? root.querySelector<HTMLElement>('[tabindex]'))?.focus({ preventScroll: true });
    }
    this.#target = target;
  }
}
