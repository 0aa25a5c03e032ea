import type { Choice, Choices, PennyAction } from '../../../core/games/penny-drop/actions.js';
import type { PennyGame } from '../../../core/games/penny-drop/game.js';
import type { Translate } from '../../../locales/index.js';

export interface Narrator {
  readonly t: Translate;
  /** The language that the interface is in. */
  readonly lang: string;
  readonly game: PennyGame;
}

/** What the coach makes of the position. */
export interface Advice {
  /** The chance to win after each choice. */
  readonly chances: Record<Choice, string>;
  readonly better?: Choice;
  /** Which is better, in words. It is empty if neither is. */
  readonly verdict: string;
  /** It is empty if the roll is forced. */
  readonly why: string;
  /** All of that for a screen reader, which says it after the roll that led to it. */
  readonly spoken?: readonly string[];
}

/** What the coach says. */
export interface Coach {
  advice(narrator: Narrator): Advice;
  /** What its chances take for granted of another person. It is empty against a computer, whose play is known. */
  assumption(narrator: Narrator): string;
  /** The choices that cost most, a line each. There is no review if nobody ever had a choice. */
  review(narrator: Narrator): { heading: string; lines: string[] } | undefined;
}

/** What Penny Drop's templates draw from and act on. */
export interface View extends Narrator {
  /** Present once it is on and loaded. The odds are known only for two players. */
  readonly coach?: Coach;
  /** Present while the coach is, and a person is to move. */
  readonly advice?: Advice;
  /** Present while Roll waits for the last person to stop pressing. Each press makes it later. */
  readonly handoverEnd?: number;
  /** Draws the scene at a game's end. It is present once its file has come. */
  readonly endingView?: (view: View) => unknown;
  readonly muteButton: unknown;
  /** Starts a game, unless another tab has started one meanwhile. */
  start(choices: Choices): void;
  move(choice: Choice): void;
  hurry(): void;
  dispatch(action: PennyAction): void;
}
