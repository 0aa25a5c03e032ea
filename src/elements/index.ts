export { FrostySevenElement, type FrostySevenState } from './frosty-seven/element.js';
export { HangManElement } from './hang-man/element.js';
export { LetterPickerElement, type LetterPickerState } from './letter-picker/element.js';
export { MeltFrostyElement } from './melt-frosty/element.js';
export { PennyDropElement } from './penny-drop/element.js';
export { PennyLabElement } from './penny-lab/element.js';

export type { PennyLabState } from '../core/penny/lab.js';
export type { PennyDropState } from '../core/penny/state.js';
export type { Entry } from '../core/word/entries.js';
export type { GuessResult } from '../core/word/round.js';
export type { WordGameState } from '../core/word/state.js';
export type { Messages } from '../locales/index.js';
export type {
  FrostySevenEvents,
  LetterPickerEvents,
  PennyDropEvents,
  PennyLabEvents,
  WordGameEvents,
} from './common/events.js';
