import type { Puzzle, WordPuzzle } from './puzzle.js';

export const isWordPuzzle = (puzzle: Pick<Puzzle, 'game'>): puzzle is WordPuzzle =>
  puzzle.game === 'melt-frosty' || puzzle.game === 'hang-man';

export const GAME_TITLES: Record<Puzzle['game'], string> = {
  'melt-frosty': 'Melt Frosty',
  'hang-man': 'HangMan',
  'penny-drop': 'Penny Drop',
  'penny-lab': 'Penny Lab',
};
