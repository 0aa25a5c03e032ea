// Which ending is on screen.
import { shownRound, type WordGame } from './game.js';
import { modeOf } from './modes/index.js';
import { isAsked, isCorrecting, type Round } from './round.js';

/** The round whose ending is on screen. */
export function endedRound(game: WordGame): Round | undefined {
  const round = shownRound(game);
  return game.screen === 'round' && round && !isAsked(round) ? round : undefined;
}

export const isDayOver = (game: WordGame): boolean =>
  modeOf(game).measure === 'streak' && !game.unlisted && !!endedRound(game) && !isCorrecting(game.listed);
