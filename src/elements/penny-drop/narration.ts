import { endsTurn, showing, type Step } from '../../core/penny/rules.js';
import type { PennyGame } from './game.js';

export function turnSentence(game: PennyGame): string {
  const { current, winner } = game.table;
  return game.context.t(winner !== null ? 'winner' : game.computer ? 'theirTurn' : 'yourTurn', {
    name: game.nameOf(current),
  });
}

/** What a move came to. */
export const outcomeSentence = (game: PennyGame, { seat, move, outcome, before }: Step): string =>
  game.context.t(outcome, { name: game.nameOf(seat), value: move, count: before[2] });

export const rolledSentence = (game: PennyGame, seat: number, value: number): string =>
  game.context.t('rolled', { name: game.nameOf(seat), value });

export const startsSentence = (game: PennyGame): string =>
  game.context.t('starts', { name: game.nameOf(game.table.steps[0]?.seat ?? game.table.current) });

export const rollOffSentences = (game: PennyGame): string[] => [
  ...game.table.rollOff.map((value, seat) => rolledSentence(game, seat, value)),
  startsSentence(game),
  turnSentence(game),
];

/** A move, as a screen reader should tell it. */
export function stepSentences(game: PennyGame, step: Step): string[] {
  const { table } = game;
  const { t } = game.context;
  const holdings = table.pennies.map((count, seat) => `${game.nameOf(seat)}: ${t('pennies', { count })}.`);
  const onTop = `${t('showing', { count: showing(table) })}.`;
  return [
    ...(step.move ? [rolledSentence(game, step.seat, step.move)] : []),
    outcomeSentence(game, step),
    ...(table.winner !== null
      ? [turnSentence(game)]
      : endsTurn(step)
        ? [...holdings, onTop, turnSentence(game)]
        : [onTop]),
  ];
}
