import type { Puzzle, WordPuzzle } from './puzzle.js';

export const isWordPuzzle = (puzzle: Pick<Puzzle, 'game'>): puzzle is WordPuzzle =>
  puzzle.game === 'melt-frosty' || puzzle.game === 'hang-man';
