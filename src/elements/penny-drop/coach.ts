// What the coach says. Loaded only when it is on.
import { costliestChoices } from '../../core/penny/coach.js';
import { pennyOdds } from '../../core/penny/odds.js';
import { positionOf } from '../../core/penny/rules.js';
import type { PennyGame } from './game.js';

const REVIEWED_CHOICES = 3;

const percent = (chance: number, lang: string) =>
  chance.toLocaleString(lang, { style: 'percent', minimumFractionDigits: 1 });

/** The chance to win after a choice. */
export function advice({ table, context }: PennyGame, choice: 'roll' | 'pass', lang: string): string {
  const { roll, stop } = pennyOdds(...positionOf(table));
  return context.t('chance', { chance: percent(choice === 'roll' ? roll : stop, lang) });
}

/** The choices that cost most, a line each. */
export function review(game: PennyGame, lang: string): string[] {
  const { t } = game.context;
  return costliestChoices(game.table, REVIEWED_CHOICES).map(
    ({ seat, move, cost, before: [mine, theirs, count] }) =>
      t('mistake', {
        name: game.nameOf(seat),
        choice: t(move ? 'rollAgain' : 'endTurn'),
        mine,
        theirs,
        count,
        chance: percent(cost, lang),
      }),
  );
}
