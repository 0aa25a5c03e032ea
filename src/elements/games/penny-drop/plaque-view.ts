// A game's end where a theme wants no ornament: a penny and the winner's name between laurels.
import { css, html } from 'lit';
import { laurel } from '../../parts/laurel.js';
import { portrait } from '../../parts/pennies/mascot.js';
import { nameView } from './name-view.js';
import type { View } from './view.js';

const branch = html`<svg viewBox="-26 -108 62 126">
  <g transform="rotate(-28)translate(14 4)">${laurel}</g>
</svg>`;

export const plaqueView = ({ game }: View) =>
  html`<div class="plaque unadorned">
    ${branch}
    <div class="laureate">${portrait()}${nameView(game, game.table.current)}</div>
    ${branch}
  </div>`;

export const plaqueStyles = css`
  .plaque {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    /* Play again stands below. */
    padding: 0.6em 0.6em 3.4em;
    border: calc(var(--_border-width) + 3px) double var(--frosty-border, currentColor);
    border-radius: inherit;
    background: color-mix(in srgb, var(--_star) 12%, transparent);
    direction: ltr;
  }
  .loss .plaque {
    background: var(--_wash);
  }
  .plaque > svg {
    flex: none;
    color: var(--_near);
    width: 16%;
    height: 100%;
    overflow: visible;
  }
  .laureate {
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    min-width: 0;
  }
  .laureate svg {
    width: max(2.8em, 8cqi);
  }
  .laureate + svg {
    scale: -1 1;
  }
  .plaque .name {
    justify-self: center;
    font-family: var(--frosty-word-font, var(--frosty-font));
    font-size: 2.1em;
    font-weight: var(--_weight);
  }
`;
