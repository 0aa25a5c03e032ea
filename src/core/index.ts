export { createPennyGame, type PennyGameHandle, type PennyGameSettings } from './penny/create.js';
export { pennyMatch } from './penny/match.js';
export { pennyOdds, type PennyOdds } from './penny/odds.js';
export { createWordGame, type WordGameHandle, type WordGameSettings } from './word/create.js';
export { HangMan } from './word/hang-man.js';
export { dailyEntry, keysOf } from './word/lookups.js';

export type { PennyGameEvent } from './penny/actions.js';
export type { Strategy } from './penny/rules.js';
export type { PennyDropState } from './penny/state.js';
export type { Saved } from './seal.js';
export type { WordGameEvent } from './word/actions.js';
export type { Entry } from './word/entries.js';
export type { GuessResult } from './word/round.js';
export type { WordGameState } from './word/state.js';
