import { css } from 'lit';

export const chartStyles = css`
  .panel {
    display: flex;
    flex-direction: column;
    padding: 0.3em 0.5em;
    border: var(--_border-width) solid var(--frosty-border, color-mix(in srgb, currentColor 14%, transparent));
    border-radius: var(--_radius);
  }
  .caption {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.6em;
    font-size: 0.8em;
    line-height: 1.2;
    text-align: start;
  }
  .key:not(:empty)::before {
    content: '';
    display: inline-block;
    width: 1.4em;
    margin-inline-end: 0.3em;
    border-top: 0.15em dashed;
    vertical-align: middle;
  }
  .introduction {
    flex: 1;
    align-self: center;
    max-width: 26em;
    font-size: clamp(0.8em, 2.1cqi, 1.1em);
    line-height: 1.15;
  }
  .how b {
    display: block;
  }
  .how {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.2em 0.6em;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_side) 20%, transparent);
    text-align: start;
  }
  .how svg {
    flex: none;
    width: 2.3em;
  }
  .chart {
    display: grid;
    flex: 1;
    grid-template: 'shares paper' minmax(0, 1fr) '. ticks' '. axis' / auto minmax(0, 1fr);
    /* The pen may stand on either axis, and must leave its labels clear. */
    gap: 0 0.9em;
    min-height: 0;
    padding: 0.9em 1.5em 0 0;
    font-size: 0.75em;
    line-height: 1;
    white-space: nowrap;
  }
  .shares {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    margin: -0.5em 0;
    text-align: end;
  }
  .ticks {
    display: flex;
    grid-area: ticks;
    margin: 0.7em 0 0.1em;
    justify-content: space-between;
  }
  /* With no width of its own, each label is centred on its line. */
  .ticks span {
    display: flex;
    justify-content: center;
    width: 0;
  }
  .axis {
    grid-area: axis;
  }
  .paper {
    position: relative;
    border: solid;
    border-width: 0 0 1px 1px;
  }
  .paper > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-linejoin: round;
  }
  .paper > svg path {
    vector-effect: non-scaling-stroke;
  }
  .area {
    fill: var(--_side);
    opacity: 0.22;
  }
  .grid {
    stroke: currentColor;
    opacity: 0.25;
  }
  .running {
    stroke: var(--_marker);
    stroke-width: 0.24em;
  }
  .exact {
    stroke: currentColor;
    stroke-width: 0.15em;
    stroke-dasharray: 0.55em 0.35em;
  }
  .pen {
    position: absolute;
    display: grid;
    width: 1.5em;
    translate: -50% -50%;
  }
  .bars {
    display: flex;
    flex: 1;
    min-height: 0;
    padding: 0.3em 0 0;
  }
  .bars li {
    display: grid;
    flex: 1;
    grid-template: 'track' minmax(0, 1fr) 'die' 'count' / 100%;
    justify-items: center;
    min-width: 0;
  }
  .bars .die {
    grid-area: die;
    margin-top: 0.15em;
  }
  .count {
    grid-area: count;
    font-size: 0.75em;
    line-height: 1.4;
    white-space: nowrap;
  }
  .long .count {
    font-size: min(0.75em, 3.3cqi);
  }
  .track {
    position: relative;
    grid-area: track;
    width: 100%;
    border-bottom: 1px solid;
  }
  .bar {
    position: absolute;
    inset: auto 22% 0;
    height: calc(var(--_height) * 100%);
    border-radius: calc(var(--_radius) * 0.4) calc(var(--_radius) * 0.4) 0 0;
    background: var(--_hit);
    transition: height 0.2s;
  }
  .with-sixth .track::after {
    content: '';
    position: absolute;
    inset: auto 0 calc(var(--_sixth) * 100%);
    border-top: 0.12em dashed;
    translate: 0 50%;
  }
  .league {
    grid-row: 1 / -1;
    padding: 0.3em;
    overflow: auto;
  }
  table {
    flex: 1;
    width: 100%;
    height: 100%;
    border-spacing: 0.15em;
    font-size: clamp(0.7em, 1.6cqi, 0.95em);
    line-height: 1.1;
    overflow-wrap: normal;
  }
  caption {
    padding: 0.2em;
    font-weight: var(--_weight);
  }
  th {
    font-weight: normal;
  }
  tbody td {
    width: 14%;
    border-radius: calc(var(--_radius) * 0.6);
    background: color-mix(in srgb, var(--_side, currentColor) var(--_strength), transparent);
  }
  td.first {
    font-weight: var(--_weight);
  }
  td[aria-current='true'] {
    outline: 0.18em solid;
    outline-offset: -0.1em;
  }
  @media (forced-colors: active) {
    .running {
      stroke: Highlight;
    }
    .grid,
    .exact,
    .tools svg {
      stroke: CanvasText;
    }
    .area {
      display: none;
    }
    .bar {
      background: Highlight;
      forced-color-adjust: none;
    }
  }
`;
