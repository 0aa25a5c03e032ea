import { setWeakTimeout } from './weak-timeout.js';

/** Chromium also draws every frame of an animation's last 40 ms on the main thread, which costs as much as a guess. */
const TAIL_MS = 40;

/** An animation begins at the next paint, so it is behind the timer by up to this much. */
const LAG_MS = 35;

const timeLeft = ({ effect, currentTime }: Animation) =>
  Number(effect?.getComputedTiming().endTime) - Number(currentTime);

function finishEnding(element?: Element): void {
  element?.shadowRoot?.getAnimations().forEach((animation) => {
    if (timeLeft(animation) < TAIL_MS + LAG_MS) animation.finish();
  });
}

/**
 * Ends the animations that are about to begin in an element a moment early, when they are all but there.
 * Any with longer to go belongs to a later move, and is left alone.
 * @param length How long they are, in milliseconds.
 */
export function skipTails(element: Element, length: number): void {
  setWeakTimeout(element, finishEnding, length - TAIL_MS);
}
