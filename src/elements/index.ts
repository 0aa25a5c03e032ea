export { FrostySevenElement, type FrostySevenState } from './frosty-seven/element.js';
export { HangManElement } from './hang-man/element.js';
export { LetterPickerElement, type LetterPickerState } from './letter-picker/element.js';
export { MeltFrostyElement } from './melt-frosty/element.js';
export { PennyDropElement, type PennyDropState } from './penny-drop/element.js';

export type { Entry } from '../core/word/entries.js';
export type { GuessResult } from '../core/word/round.js';
export type { Messages } from '../locales/index.js';
export type {
  FrostySevenEvents,
  LetterPickerEvents,
  PennyDropEvents,
  WordGameEvents,
} from './common/events.js';
export type { WordGameState } from './word-game/element.js';
