import { lateElement } from '../../base/late-files.js';

/** A game fetches it as its list begins, so that a failure can be mended before the end. */
export const handInFile = lateElement(
  'word-hand-in',
  async () => (await import('./hand-in.js')).WordHandInElement,
);
