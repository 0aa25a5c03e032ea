/** How long it takes to see a new control and mean to press it. */
const TIME_TO_SEE_MS = 500;
/** Presses this close together are one burst, which stays stray. */
const BURST_MS = 350;
/** Whoever is still pressing after this long means it. */
const LONGEST_WAIT_MS = 1300;
/** Two clicks this close together are a double click or a bouncing switch. */
const BOUNCE_MS = 100;
/** How far a finger drifts between two taps that were aimed at one spot. */
const DRIFT_PX = 40;

interface Point {
  x: number;
  y: number;
}

/** The time for which presses on something new are stray. */
class Wait {
  readonly start = performance.now();
  #end = this.start + TIME_TO_SEE_MS;

  get isOver(): boolean {
    return performance.now() >= this.#end;
  }

  prolong(): void {
    if (this.isOver) return;
    this.#end = Math.min(Math.max(this.#end, performance.now() + BURST_MS), this.start + LONGEST_WAIT_MS);
  }
}

interface Tap extends Point {
  wait: Wait;
  /** What the control said, and where it was. */
  label: string | null;
  box: DOMRect;
}

const controlOf = (event: Event) =>
  (event.composedPath()[0] as Element).closest<HTMLElement>('button, [type=checkbox]');

const isWithin = ({ x, y }: Point, { left, right, top, bottom }: DOMRect) =>
  x >= left && x <= right && y >= top && y <= bottom;

/**
 * The one rule against stray presses: a press counts only on a control that the player chose.
 *
 * They chose it if they went to it, by pointer or by key, or have had time to see it. They did not if the game
 * has only just put it under their finger or given it the focus. Someone who aims is therefore never kept waiting.
 * A control marked `data-rapid` is one that players press again and again, and that comes as no surprise.
 */
export class PressGuard {
  #finger?: Point;
  #lastTap?: Tap;
  #interruptedUntil = 0;
  #handed?: { control: Element; wait: Wait };

  /** Gives a control the focus, on the game's behalf and not the player's. */
  handFocusTo(control?: HTMLElement): void {
    this.#handed = control && { control, wait: new Wait() };
    control?.focus({ preventScroll: true });
    control?.addEventListener('blur', () => this.#release(control), { once: true });
  }

  /** A control that was being pressed again and again now belongs to someone else, who has not pressed it yet. */
  interrupt(): void {
    this.#interruptedUntil = performance.now() + BURST_MS;
  }

  /** The player is still pressing, and so can't have looked yet. */
  prolong(): void {
    this.#handed?.wait.prolong();
    this.#lastTap?.wait.prolong();
  }

  /** The page has moved the game on, so what is under the finger now is no result of the last tap. */
  forgetTap(): void {
    this.#lastTap = undefined;
    this.#interruptedUntil = 0;
  }

  /** A `pointerdown` listener. A phone moves a tap to the nearest control, and only this tells where it really was. */
  readonly noteFinger = ({ pointerType, clientX: x, clientY: y }: PointerEvent): void => {
    this.#finger = pointerType === 'touch' ? { x, y } : undefined;
  };

  /** Cancels a `click` or a `keydown` if it is stray, and gives whether it was. */
  judge(event: MouseEvent | KeyboardEvent): boolean {
    const control = controlOf(event);
    const isKey = 'key' in event;
    const isStray = isKey ? this.#isStrayKey(event, control) : this.#isStrayTap(event, control);
    if (!isStray) return false;
    this.prolong();
    event.preventDefault();
    if (isKey) return true;
    event.stopPropagation();
    // The tap has taken the focus with it, to a control that nobody chose.
    control?.closest<HTMLElement>('div[tabindex]')?.focus({ preventScroll: true });
    return true;
  }

  #release(control: Element): void {
    if (this.#handed?.control === control) this.#handed = undefined;
  }

  #isStrayKey({ key, repeat }: KeyboardEvent, control: HTMLElement | null): boolean {
    if (key !== 'Enter' && key !== ' ') return false;
    if (!control || repeat) return !!control;
    if (control.hasAttribute('data-rapid')) return performance.now() < this.#interruptedUntil;
    // A click leaves the focus on its button, which is no choice to press it again by key.
    if (control.textContent === this.#lastTap?.label && !this.#lastTap.wait.isOver) return true;
    if (control === this.#handed?.control && !this.#handed.wait.isOver) return true;
    // The control keeps the focus, so the second half of a double press has to wait as if it had just been given it.
    this.handFocusTo(control);
    return false;
  }

  #isStrayTap({ detail: clicks, clientX, clientY }: MouseEvent, control: Element | null): boolean {
    // Keys, screen readers and scripts click without a pointer.
    if (!clicks || !control) return false;
    const { x, y } = this.#finger ?? { x: clientX, y: clientY };
    const tap = {
      x,
      y,
      wait: new Wait(),
      label: control.textContent,
      box: control.getBoundingClientRect(),
    };
    const last = this.#lastTap;
    if (last && this.#isEcho(last, tap, clicks, control.hasAttribute('data-rapid'))) return true;
    this.#lastTap = tap;
    return false;
  }

  /** Whether a tap only repeats the last one: the same finger in the same place, with no new intent. */
  #isEcho(last: Tap, tap: Tap, clicks: number, isRapid: boolean): boolean {
    const wasMovedToANeighbour = isWithin(tap, last.box) && !isWithin(tap, tap.box);
    if (wasMovedToANeighbour) return true;
    if (last.wait.isOver) return false;
    if (isRapid && tap.wait.start < this.#interruptedUntil) return true;
    if (isRapid) return clicks > 1 && !this.#finger && tap.wait.start - last.wait.start < BOUNCE_MS;
    // Not every phone counts taps.
    if (tap.label === last.label)
      return clicks > 1 || (!!this.#finger && tap.wait.start - last.wait.start < BURST_MS);
    return isWithin(last, tap.box) && Math.hypot(tap.x - last.x, tap.y - last.y) < DRIFT_PX;
  }
}
