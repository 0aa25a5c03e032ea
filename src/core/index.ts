export { pennyOdds, type PennyOdds } from './penny/odds.js';
export { HangMan } from './word/hang-man.js';
