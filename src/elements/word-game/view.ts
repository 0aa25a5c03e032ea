import type { Entry } from '../../core/word/entries.js';
import type { GuessResult, Move } from '../../core/word/round.js';
import type { Translate } from '../common/base-element.js';
import type { Copier } from './copier.js';
import type { WordGame } from './game.js';

/** What the word games' templates draw from and act on. */
export interface View {
  t: Translate;
  game: WordGame;
  root: ParentNode;
  copier: Copier;
  mask: string;
  input: 'picker' | 'text';
  play(move: Move): GuessResult;
  /** Says the word aloud; absent where no voice can. */
  speak?: () => void;
  challengeLink?: (entry: Entry) => Promise<string>;
}
