export { decodePuzzle, encodePuzzle } from './puzzle.js';
export type { PennyPuzzle, Puzzle, WordPuzzle } from './puzzle-settings.js';
