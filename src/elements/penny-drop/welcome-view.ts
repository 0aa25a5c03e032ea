import { html } from 'lit';
import { DEFAULT_PENNIES, STRATEGIES, type Strategy } from '../../core/penny/rules.js';
import { button, onEnter } from '../common/button.js';
import { box } from './art.js';
import type { PennyGame } from './game.js';

const PENNY_CHOICES = [5, 10, DEFAULT_PENNIES, 20];

export function welcomeView(game: PennyGame, root: ParentNode) {
  const { t, settings } = game.context;
  const { seats, startingPennies } = game.table;
  const valueOf = (id: string) => root.querySelector<HTMLInputElement>(`#${id}`)?.value;
  const start = () =>
    game.start({
      name: valueOf('name'),
      pennies: Number(valueOf('pennies')),
      computer: valueOf('computer') as Strategy | undefined,
    });
  const option = (value: string | number, label: string | number, chosen: unknown) =>
    html`<option value=${value} ?selected=${value === chosen}>${label}</option>`;
  const amounts = [...new Set([...PENNY_CHOICES, startingPennies])].sort((one, other) => one - other);
  const { players } = settings();

  return html`<dialog
    open
    part="dialog"
    aria-labelledby="title"
    aria-describedby="rules"
    @keydown=${onEnter(start)}
  >
    <div aria-hidden="true">
      ${box({ ...game.table, steps: [], slots: [true, false, true, true, false] }, '')}
    </div>
    <h2 id="title">${t('welcome')}</h2>
    <p id="rules" class="small">${t('rules')}</p>
    ${
      players
        ? html`<b>${seats.map((_, seat) => html`${seat ? ' · ' : ''}<bdi>${game.nameOf(seat)}</bdi>`)}</b>`
        : html`<label
            >${t('yourName')}<input
              id="name"
              part="field"
              dir="auto"
              data-focus
              autocomplete="off"
              placeholder=${t('defaultName')}
              .value=${seats[0]?.name ?? ''}
          /></label>`
    }
    <div class="row choices">
      <label
        >${t('startingPennies')}<select id="pennies" part="field">
          ${amounts.map((amount) => option(amount, amount, startingPennies))}
        </select></label
      >
      ${
        players
          ? ''
          : html`<label
              >${t('computer')}<select id="computer" part="field">
                ${STRATEGIES.map((name) => option(name, t(name), seats[1]?.computer))}
              </select></label
            >`
      }
    </div>
    ${button(t('start'), start, 'primary')}
  </dialog>`;
}

export function goodbyeView(game: PennyGame) {
  return html`<div class="notice">
    <h2 part="message">${farewell(game)}</h2>
    ${button(game.context.t('playAgain'), () => game.show('welcome'), 'primary')}
  </div>`;
}

export function farewell(game: PennyGame): string {
  const { t } = game.context;
  const people = game.table.seats.flatMap(({ computer }, seat) => (computer ? [] : [game.nameOf(seat)]));
  return t('thanks', { name: people.join(', ') || t('defaultName') });
}
