import type { EventName } from '../elements/common/events.js';

const EVENTS: EventName[] = [
  'game-start',
  'letter-guess',
  'game-end',
  'list-end',
  'die-roll',
  'turn-end',
  'lab-result',
  'game-error',
];

/** Tells an embedding page of the game's events and height. That page has the link, so nothing here is secret. */
export function relayToParent(): void {
  if (parent === window) return;
  const post = (type: string, detail: unknown) =>
    parent.postMessage({ source: 'frosty-games', type, detail }, '*');
  for (const type of EVENTS) document.addEventListener(type, ({ detail }) => post(type, detail));
  new ResizeObserver(() => post('height', { height: document.body.offsetHeight })).observe(document.body);
}
