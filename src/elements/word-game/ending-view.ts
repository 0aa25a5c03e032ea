import { html } from 'lit';
import { isoDate, streakOn } from '../../core/word/calendar.js';
import { passLength, practiseMissed, startOver } from '../../core/word/deck.js';
import { isInWord, type Round } from '../../core/word/round.js';
import type { Session } from '../../core/word/session.js';
import { button } from '../common/button.js';
import type { View } from './view.js';

type Results = { word: string; won: boolean }[];

export const scoreLine = ({ t }: View, results: Results): string =>
  t('score', { won: results.filter(({ won }) => won).length, total: results.length });

function streakLine({ t, game }: View, { deck }: Session): string {
  const { saves } = game.context;
  return saves.data.streak && saves.isStored
    ? t('streak', { count: streakOn(deck.turn, saves.data.streak) })
    : '';
}

/** Where the player is: the place in a list, the day's streak, or the tally. */
export function progressLine(view: View, session: Session): string {
  const { t } = view;
  const { dealing, deck, guest } = session;
  const { tally } = view.game.context.saves.data;
  if (!guest && dealing.mode === 'list')
    return t('position', { number: deck.turn + 1, total: passLength(dealing, deck) });
  if (!guest && dealing.mode === 'daily') return streakLine(view, session) || t('daily');
  return tally ? t('tally', tally) : '';
}

function listSummary(view: View, round: Round, results: Results) {
  const { t, game, copier } = view;
  const lines = ([false, true] as const).flatMap((won) => {
    const words = results.filter((result) => result.won === won).map(({ word }) => word);
    return words.length ? [[t(won ? 'found' : 'missed'), words.join(', ')] as const] : [];
  });
  const text = [scoreLine(view, results), ...lines.map((line) => line.join(' '))].join('\n');
  const hasMissed = results.some(({ won }) => !won);
  const restart = () => {
    game.context.saves.update(() => ({ tally: undefined }));
    game.redeal(({ deck }) => startOver(deck));
  };
  const practise = () => game.redeal(({ dealing, deck }) => practiseMissed(dealing, deck));
  return html`<div
      part="summary"
      class="summary"
      role="group"
      tabindex="0"
      aria-labelledby="score"
      ?hidden=${copier.isShowing(round)}
    >
      <b id="score">${scoreLine(view, results)}</b>
      ${lines.map(([label, words]) => html`<p class="small"><b>${label}</b> <bdi translate="no" lang=${round.lang}>${words}</bdi></p>`)}
    </div>
    ${copier.render(t, round)}
    <div class="row">
      ${hasMissed ? button(t('practise'), practise, 'primary') : ''}${button(t('startOver'), restart, hasMissed ? 'quiet' : 'primary')}
      ${button(t('copy'), () => copier.copy(text, round), 'quiet')}
    </div>`;
}

/** The result shows each move as right or wrong, and no letter. */
function dailyResult(view: View, round: Round, session: Session) {
  const { t, copier } = view;
  const marks = round.moves.map(([kind, key], index) => {
    if (kind === 'hint') return '💡';
    const isRight =
      kind === 'guess' ? isInWord(round, key) : round.status === 'won' && index === round.moves.length - 1;
    return isRight ? '✅' : '❌';
  });
  const text = [
    `${t('daily')} ${isoDate(session.deck.turn)}`,
    `${round.status === 'won' ? '⛄' : '💧'} ${round.misses}/${round.maxMisses} ${marks.join('')}`,
    streakLine(view, session),
  ];
  return html`<p>${t('tomorrow')}</p>
    ${copier.render(t, round)}
    <div class="row">${button(t('copy'), () => copier.copy(text.join('\n').trim(), round), 'primary')}</div>`;
}

/** What follows a list's word or the day's word; nothing where the front end offers to play again. */
export function modeEnding(view: View, round: Round, session: Session) {
  const { t, game } = view;
  const { mode } = session.dealing;
  const { results } = game;
  if (results) return listSummary(view, round, results);
  if (mode === 'daily' && !session.guest) return dailyResult(view, round, session);
  if (mode !== 'daily' && mode !== 'list') return undefined;
  return html`<div class="row">${button(t('nextWord'), () => game.next(), 'primary')}</div>`;
}
