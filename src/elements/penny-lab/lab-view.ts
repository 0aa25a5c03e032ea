import { html } from 'lit';
import { predictionView, runsView, toolsView } from './controls-view.js';
import { facesView } from './faces-view.js';
import { leagueView } from './league-view.js';
import { playersView } from './players-view.js';
import { plotView } from './plot-view.js';
import type { View } from './view.js';

/** The table takes the charts' place, so that the lab keeps one height. */
export const labView = (view: View) =>
  html`${playersView(view)}${predictionView(view)}${runsView(view)}${toolsView(view)}
    <div class="sheet">
      ${view.lab.shows.league ? leagueView(view) : [plotView(view), facesView(view)]}
      <div class="note">${view.copyNote}</div>
    </div>`;
