import { css } from 'lit';

export const styles = css`
  .game {
    min-height: 28em;
    /* It stays compact in any column of text, and grows only on a whiteboard. */
    font-size: clamp(1em, 1.4cqi, 2.5em);
  }
  .game:is(.picker, .long-list) {
    min-height: 36em;
  }
  /* A list with pictures needs more room, and gives the heading's to them too. */
  .game:is(.pictured, .contested) {
    min-height: 38em;
  }
  /* Teams play on a whiteboard, so here the text grows sooner. */
  @container (min-width: 40em) {
    .game.contested {
      min-height: 32em;
      font-size: clamp(1em, 1.6cqi, 2.5em);
    }
  }
  .board {
    gap: 0.15em;
  }
  .pictured .board > h2 {
    display: none;
  }
  /* A summary needs the room of the heading and of the last word's counts, and under a scoreboard of its picture. */
  @media (min-height: 28.01em) {
    .summarised .board > h2,
    .summarised ::part(counter),
    .contested.summarised .easel {
      display: none;
    }
  }
  .easel {
    display: grid;
    flex: 99;
    min-height: 4em;
  }
  .summarised .easel {
    flex: none;
  }
  .board > h2 {
    padding: 0.35em;
    border-radius: var(--_radius);
    border-bottom: var(--_border-width) solid var(--frosty-border, transparent);
    background: color-mix(in srgb, var(--_accent) 10%, transparent);
    font-size: 1.1em;
  }
  .tiles {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 0 0.4em;
    min-height: 3.2em;
    /* Room for the pointer under the marked tile. */
    padding-bottom: 0.3em;
  }
  ::part(counter) {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1.5em;
    font-size: 0.875em;
  }
  @supports (text-wrap: balance) {
    ::part(counter) {
      text-wrap: balance;
    }
  }
  .again .icon {
    scale: var(--_mirror, 1) 1;
  }
  .play {
    flex: 1;
  }
  .again {
    gap: 0.1em;
    padding-top: 0.25em;
  }
  .controls {
    flex: 1;
  }
  @media (max-height: 28em) {
    @container (min-width: 33em) {
      .game:is(.picker, .long-list, .pictured, .contested) {
        min-height: 20.5em;
      }
      .game:not(.in-dialog) .board {
        display: grid;
        grid-template: auto 1fr auto auto auto / minmax(0, 1fr) minmax(0, 2fr);
        gap: 0.1em 0.5em;
      }
      .pictured:not(.in-dialog) .board {
        grid-template-rows: 1fr auto auto auto auto;
      }
      .play {
        grid-area: 1 / 2 / 5;
      }
      .bar {
        grid-column: 1 / -1;
      }
      .again {
        flex-direction: row;
        align-items: center;
        gap: 0.5em;
        padding-top: 0;
      }
    }
  }
`;
