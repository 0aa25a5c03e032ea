import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { computerToMove, isPlaying, isRiskShown, winsOf } from '../../../core/games/penny-drop/game.js';
import { showing } from '../../../core/games/penny-drop/rules.js';
import { iconButton, inlineStyle, questionView } from '../../base/controls.js';
import { AGAIN } from '../../base/icons.js';
import { listOf } from '../../base/text.js';
import { die } from '../../parts/pennies/die.js';
import { box } from './art.js';
import { choicesView } from './choices-view.js';
import { FAST_FORWARD, PLAY, WAY_OUT } from './icons.js';
import { logView } from './log-view.js';
import { nameView } from './name-view.js';
import { outcomeSentence, startsSentence, turnSentence } from './narration.js';
import { rollOffView } from './roll-off-view.js';
import type { View } from './view.js';

/** Past these lengths a sentence with a name in it is set smaller, so that it still fits whole. */
const LONG_SENTENCE = 22;
const VERY_LONG_SENTENCE = 44;

function seatView({ t, game }: View, count: number, seat: number) {
  const { current } = game.table;
  const wins = game.tally.length ? t('wins', { count: winsOf(game, seat).count }) : '';
  return html`<li part="seat ${seat === current ? 'current' : ''}" aria-current=${seat === current}>
    <b>${nameView(game, seat)}</b>
    <span class="small" .textContent=${t('pennies', { count })}></span>
    <span class="holding small">
      <span class="pile art" ?hidden=${!count} .style=${inlineStyle(`--_count:${count}`)}></span>
      <span .textContent=${wins}></span>
    </span>
  </li>`;
}

function boxView({ t, lang, game }: View) {
  const { table } = game;
  const count = showing(table);
  const full = table.slots.flatMap((isFull, slot) => (isFull ? [slot + 1] : []));
  const risk = html`<span class="risk" aria-hidden="true"
      >${[...table.slots, false].map((isFull, slot) => die(slot + 1, isFull ? 'bust' : ''))}</span
    >
    <b .textContent=${t('risk', { count })}></b>`;
  return html`${box(table, count ? t('fullSlots', { slots: listOf(lang, full) }) : t('showing', { count }))}
    <div class="row small" ?inert=${!isPlaying(game)}>
      <span .textContent=${t('showing', { count })}></span>
      ${isRiskShown(game) ? risk : nothing}
    </div>`;
}

/** Its heading holds the focus while there is nothing to press, and at the end, so that no Enter starts the next game. */
function newsView(view: View) {
  const { game } = view;
  const { steps, lastRoll } = game.table;
  const last = steps.at(-1);
  const outcome = last ? outcomeSentence(view, last) : startsSentence(view);
  const turn = turnSentence(view);
  const length = Math.max(turn.length, outcome.length / 1.5);
  const size = length > VERY_LONG_SENTENCE ? 'very long' : length > LONG_SENTENCE ? 'long' : '';
  const holdsFocus = game.screen === 'table' && (!isPlaying(game) || !!computerToMove(game));
  return html`<div class="news">
    ${lastRoll ? keyed(steps.filter(({ move }) => move).length, die(lastRoll, 'tumble')) : nothing}
    <div part="message" class=${size}>
      <p class="small" .textContent=${outcome}></p>
      <h2 tabindex="-1" ?data-focus=${holdsFocus} .textContent=${turn}></h2>
    </div>
  </div>`;
}

/** A game opens and closes with a scene, which covers the box. */
function sceneView(view: View) {
  if (!isPlaying(view.game)) return view.endingView?.(view) ?? nothing;
  return view.game.table.steps.length ? nothing : rollOffView(view);
}

/** Play again and the question before Quit stand over the box, where no finger has just been. */
function offerView(view: View) {
  const { t, game, dispatch } = view;
  if (game.screen === 'quit') {
    return questionView(t, {
      isCard: true,
      text: t('askQuit'),
      confirmLabel: t('quit'),
      icons: { confirm: WAY_OUT, cancel: PLAY },
      confirm: () => dispatch({ type: 'show', screen: 'goodbye' }),
      cancel: () => dispatch({ type: 'show', screen: 'table' }),
    });
  }
  return isPlaying(game) ? nothing : iconButton(AGAIN, t('playAgain'), () => view.start({}), 'primary');
}

export function tableView(view: View) {
  const { t, game, dispatch } = view;
  const isAsking = game.screen === 'quit';
  return html`<ul class="seats of-${game.table.pennies.length}">
      ${game.table.pennies.map((count, seat) => seatView(view, count, seat))}
    </ul>
    <div class="column board">${boxView(view)}</div>
    ${sceneView(view)}
    <div class="column play">
      ${newsView(view)}
      <div class="choices row" ?inert=${isAsking || !isPlaying(game)}>
        ${isPlaying(game) ? choicesView(view) : nothing}
      </div>
      <div class="row hurry" ?inert=${isAsking || !computerToMove(game)}>
        ${iconButton(FAST_FORWARD, t('hurry'), view.hurry, 'quiet')}
      </div>
    </div>
    <div class="offer">${offerView(view)}</div>
    ${logView(view)}
    <div class="quit" ?inert=${isAsking}>
      ${iconButton(WAY_OUT, t('quit'), () => dispatch({ type: 'offer-quit' }), 'quiet')}${view.muteButton}
    </div>`;
}
