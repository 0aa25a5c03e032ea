import { css } from 'lit';
import { gameStyles } from '../base/game-styles.js';

const styles = css`
  .game {
    grid-template-rows: auto 1fr;
    gap: 0.2em;
    min-height: 38em;
    padding-top: 0.2em;
  }
  .table,
  .stack {
    display: grid;
    grid-template-columns: 100%;
  }
  .table > *,
  .stack > * {
    grid-area: 1 / 1;
  }
  .table > .question {
    place-self: center;
  }
  .bar {
    display: flex;
    order: -1;
    align-items: center;
    gap: 0 0.5em;
    padding-inline-start: 0.3em;
  }
  .standing {
    flex: 1;
    min-width: 0;
    text-align: start;
  }
  .meter {
    display: block;
    max-width: 14em;
    height: 0.35em;
    border-radius: var(--_radius);
    background: linear-gradient(var(--_hit) 0 0) no-repeat var(--_wash);
    background-size: var(--_share) 100%;
    scale: var(--_mirror, 1) 1;
  }
  .bar button {
    min-width: 2.8em;
    min-height: 2.8em;
  }
  .message {
    display: grid;
    flex: 1;
    place-content: center;
    min-height: 2.4em;
    font-weight: var(--_weight);
    line-height: 1.2;
  }
  @supports (text-wrap: balance) {
    .message {
      text-wrap: balance;
    }
  }
  .undo .icon,
  .way-on .icon {
    scale: var(--_mirror, 1) 1;
  }
  .ending {
    --_prize-size: 2.2em;
    --_prize-delay: 0.8s;
    --_prize-direction: row;
    gap: min(1.2em, 2vh);
    padding: 0.4em;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_hit) 15%, transparent);
    /* It waits for the last move to be seen, and takes no press until it shows. */
    animation: arrive 1.1s;
    container-type: size;
  }
  @keyframes arrive {
    0%,
    65% {
      opacity: 0;
      pointer-events: none;
    }
  }
  @container (min-width: 40em) {
    .game {
      min-height: 28em;
      padding: 0.2em 0.75em 0.75em;
    }
  }
  @media (max-height: 28em) {
    @container (min-width: 33em) {
      .bar button {
        min-height: 2em;
      }
    }
  }
`;

/** What the games of boards share. */
export const boardGameStyles = [gameStyles, styles];
