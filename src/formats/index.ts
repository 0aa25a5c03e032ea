export { decodePuzzle, encodePuzzle } from './token.js';
export type { LabPuzzle, PennyPuzzle, Puzzle, WordPuzzle } from './puzzle.js';
