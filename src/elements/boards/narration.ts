// How a list of boards stands, for the screen and for screen readers.
import { isFinished, sizeOf } from '../../core/games/boards/game.js';
import { resultPositionsOf, resultsOf } from '../../core/games/boards/results.js';
import { scoreOf, starCountOf } from '../../core/results.js';
import { spaced } from '../base/text.js';
import type { SummaryLook } from '../parts/results/summary.js';
import type { BoardPlay } from './play.js';

/** A cleared board's words, or after the last one the whole list's. */
export function summaryOf({ t, game, board }: BoardPlay): SummaryLook {
  const isLast = isFinished(game);
  const first = isLast ? 0 : -board.words.length;
  const results = resultsOf(game).slice(first);
  const positions = resultPositionsOf(game).slice(first);
  return {
    t,
    lang: game.deck.lang,
    listName: isLast ? game.settings.listName : undefined,
    headings: [isLast ? t('score', scoreOf(results)) : t('boardDone')],
    results,
    entries: positions.map((position) => game.list?.entries[position]),
  };
}

export function endingText(play: BoardPlay): string {
  const { t, headings, results } = summaryOf(play);
  return spaced(...headings, `${t('stars', starCountOf(results))}.`);
}

export const progressText = ({ t, game }: BoardPlay): string =>
  t('foundSoFar', { count: game.deck.played.filter(({ won }) => won).length, total: sizeOf(game) });
