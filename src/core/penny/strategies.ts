import type { Position, Strategy } from './rules.js';

/** Whether each computer rolls again, given the choice. */
export const ROLLS_AGAIN: Record<Strategy, (...position: Position) => boolean> = {
  conservative: (_mine, _theirs, showing) => showing < 1,
  aggressive: (_mine, _theirs, showing) => showing < 4,
  // Optimal for two players: a test compares it with `pennyOdds` in every position.
  perfect: (mine, theirs, showing) => showing < 2 || (showing === 2 && (mine === 1 || theirs === 1)),
};
