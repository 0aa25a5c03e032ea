import { html } from 'lit';
import { lastTurns, showing, type Step } from '../../core/penny/rules.js';
import { afresh } from '../common/afresh.js';
import { button } from '../common/button.js';
import { inlineStyle } from '../common/inline-style.js';
import { box, die } from './art.js';
import type { PennyGame } from './game.js';
import { outcomeSentence, rolledSentence, startsSentence, turnSentence } from './narration.js';
import { farewell } from './welcome-view.js';

const LOGGED_TURNS = 4;

function seatsView(game: PennyGame) {
  const { t, saves } = game.context;
  const { pennies, current, rollOff, steps } = game.table;
  return html`<ul class="seats">
    ${pennies.map(
      (count, seat) =>
        html`<li part="seat ${seat === current ? 'current' : ''}" aria-current=${seat === current}>
          <b class="name" dir="auto">${game.nameOf(seat)}</b>
          <span class="small">${t('pennies', { count })}</span>
          <span class="holding small">
            <span class="pile" ?hidden=${!count} .style=${inlineStyle(`--_count:${count}`)}></span>
            ${steps.length ? saves.data.tally && t('wins', { count: game.winsOf(seat) }) : die(rollOff[seat] ?? 0, 'tumble')}
          </span>
        </li>`,
    )}
  </ul>`;
}

function choicesView(game: PennyGame, lang: string) {
  const { t } = game.context;
  const { mustRoll } = game.table;
  // Not `disabled`, which would throw the focus out at every change of turn.
  const choice = (act: 'roll' | 'pass', label: string, kind: string, allowed: boolean) =>
    html`<div class="column">
      <button
        type="button"
        part="button ${kind}"
        class=${kind}
        ?data-focus=${!!kind}
        aria-disabled=${!allowed}
        aria-describedby=${act}
        @click=${() => game.act(act)}
      >
        <span>${label}</span>
      </button>
      <span id=${act} part="coach" class="small chance"
        >${allowed ? game.coach?.advice(game, act, lang) : ''}</span
      >
    </div>`;
  return html`${choice('roll', t(mustRoll || game.computer ? 'roll' : 'rollAgain'), 'primary', !game.computer)}
  ${choice('pass', t('endTurn'), '', !game.computer && !mustRoll)}`;
}

function loggedRoll({ move, outcome, before: [, , taken] }: Step) {
  if (!move) return '';
  return outcome === 'bust' ? html`${die(move, 'bust')}<bdi>+${taken}</bdi>` : die(move);
}

/** The last turns; after a coached game, the choices that cost most. */
function logView(game: PennyGame, lang: string) {
  const { t } = game.context;
  const { table } = game;
  const review = game.isPlaying ? undefined : game.coach?.review(game, lang);
  const heading = !review ? 'log' : review.length ? 'review' : 'flawless';
  const turns = lastTurns(table, LOGGED_TURNS);
  const lines: unknown[] =
    review ??
    turns.map(
      (steps) =>
        html`<span class="name"><bdi>${game.nameOf(steps[0]?.seat ?? 0)}</bdi></span
          >${steps.map(loggedRoll)}`,
    );
  if (!review && turns.length < LOGGED_TURNS) {
    lines.push(
      [...table.rollOff.map((face, seat) => rolledSentence(game, seat, face)), startsSentence(game)].join(
        ' ',
      ),
    );
  }
  return html`<div part="log" class="log small" role="group" tabindex="0" aria-labelledby="log">
    <b id="log">${t(heading)}</b>${lines.map((line) => html`<p>${line}</p>`)}
  </div>`;
}

export function tableView(game: PennyGame, lang: string) {
  const { t, announce } = game.context;
  const { table, isPlaying } = game;
  const { slots, steps, lastRoll } = table;
  const count = showing(table);
  const last = steps.at(-1);
  const full = slots.flatMap((isFull, slot) => (isFull ? [slot + 1] : []));
  const quit = () => {
    game.show('goodbye');
    announce(farewell(game));
  };
  // At the end the result takes the focus, so that one Enter too many doesn't start the next game.
  return html`${seatsView(game)}
    <div class="column board">
      ${box(table, count ? t('fullSlots', { slots: full.join(', ') }) : t('showing', { count }))}
      <div class="row small" ?inert=${!isPlaying}>
        <span>${t('showing', { count })}</span>
        <span class="risk" aria-hidden="true"
          >${[...slots, false].map((isFull, slot) => die(slot + 1, isFull ? 'bust' : ''))}</span
        >
        <b>${t('risk', { count })}</b>
      </div>
    </div>
    <div class="column play">
      <div class="news">
        ${lastRoll ? afresh(steps.filter(({ move }) => move).length, die(lastRoll, 'tumble')) : ''}
        <div part="message" tabindex="-1" ?data-focus=${!isPlaying}>
          <p class="small">${last ? outcomeSentence(game, last) : startsSentence(game)}</p>
          <h2>${turnSentence(game)}</h2>
        </div>
      </div>
      <div class="choices row">
        ${isPlaying ? choicesView(game, lang) : html`<div class="column">${button(t('playAgain'), () => game.start(), 'primary')}<span class="small chance"></span></div>`}
      </div>
      <div class="row footer">
        <span ?inert=${!game.computer}>${button(t('hurry'), () => game.hurry(), 'quiet')}</span
        >${button(t('quit'), quit, 'quiet')}
      </div>
    </div>
    ${logView(game, lang)}`;
}
