import { css } from 'lit';

export const styles = css`
  .game {
    grid-template: 'bar' auto 'side' minmax(7em, 1fr) 'board' auto / 100%;
    gap: 0.3em;
    min-height: 38em;
    padding-top: 0.2em;
  }
  .bar {
    grid-area: bar;
  }
  .side {
    grid-area: side;
    min-width: 0;
  }
  .board {
    grid-area: board;
  }
  ::part(counter) {
    font-weight: var(--_weight);
  }
  /* The figure and the picture are of a size: side by side, or in a wide game one above the other. */
  .scenes {
    display: flex;
    flex: 1;
    gap: 0.5em;
  }
  .stage,
  ::part(picture) {
    position: relative;
    flex: 1;
    min-width: 0;
  }
  /* On a phone they keep a picture's shape, and are never drawn out into strips. */
  @container (max-width: 32.99em) {
    .game:not(.bare) .paired {
      flex-wrap: wrap;
      place-content: center;
      container: scenes / size;
    }
    .game:not(.bare) .paired > .stage,
    .game:not(.bare) .paired ::part(picture) {
      height: min(100cqh, 56cqw);
    }
  }
  @container scenes (max-aspect-ratio: 11 / 10) {
    .game:not(.bare) .paired > .stage,
    .game:not(.bare) .paired ::part(picture) {
      flex: 0 0 min(100cqw, 68cqh);
      height: calc(50cqh - 0.26em);
    }
  }
  frosty-seven,
  ::slotted([slot='figure']) {
    position: absolute;
    inset: 0;
    width: 100%;
    max-width: none;
    height: 100%;
    aspect-ratio: auto;
    object-fit: contain;
    font-size: 1em;
  }
  .tiles {
    display: grid;
    align-content: center;
    min-height: 3.3em;
  }
  .controls {
    min-height: 9em;
  }
  /* A summary needs the room more than the figure does. */
  @container (max-width: 39.99em) {
    .game.summarised {
      grid-template-rows: auto auto 1fr;
    }
    .summarised:is(:not(.bare), .pictured) .scenes {
      min-height: 6em;
    }
  }
  .summarised .play {
    flex: 9;
  }
  @container (min-width: 40em) {
    .game {
      grid-template: 'bar bar' auto 'side board' 1fr / minmax(0, 5fr) minmax(0, 6fr);
      --_board: 50cqi;
      gap: 0.2em 0.75em;
      min-height: 28em;
      padding: 0.2em 0.75em 0.75em;
    }
    .scenes {
      flex-direction: column-reverse;
    }
    .tiles {
      flex: 1;
    }
  }
  @media (max-height: 28em) {
    @container (min-width: 33em) {
      .frame .game {
        grid-template: 'bar bar' auto 'side board' 1fr / minmax(0, 1fr) minmax(0, 2.2fr);
        row-gap: 0;
      }
      .scenes {
        flex-direction: column-reverse;
      }
      .tiles {
        flex: 1;
        min-height: 2.5em;
      }
    }
  }
  /* With no picture, the board has the whole frame, and the game is no taller than the board needs. */
  .frame .game.bare:not(.pictured) {
    grid-template: 'bar' auto 'side' auto 'board' 1fr / min(100%, var(--_column, 32em));
    justify-content: center;
    row-gap: 0;
  }
  @media (min-height: 28.01em) {
    .game.bare:not(.pictured, .contested) {
      min-height: 29em;
    }
    @container (min-width: 40em) {
      .game.bare:not(.pictured, .contested) {
        min-height: 25em;
      }
    }
  }
  /* On a whiteboard, a test's corrections stand two to a row. */
  .marked {
    --_column: 56em;
  }
  .marked.bare .scenes {
    display: none;
  }
  .bare:not(.pictured) {
    --_prompt-size: 3em;
  }
  .bare .stage {
    display: none;
  }
  .bare:not(.pictured) .tiles {
    flex: 1;
  }
  .task {
    display: contents;
  }
  /* A word to write that has no picture is asked for on a card, with its clue in large type. */
  @media (min-height: 28.01em) {
    .bare:not(.pictured, .summarised):has(.writing) .task {
      display: grid;
      flex: 1;
      grid-template-columns: 100%;
      align-content: center;
      gap: 0.4em;
      margin-bottom: 0.2em;
      padding: 0.4em;
      outline: var(--_border-width) solid var(--frosty-border, transparent);
      outline-offset: calc(-1 * var(--_border-width));
      border-radius: var(--_radius);
      background: color-mix(in srgb, var(--_accent) 10%, transparent);
      --_clue-size: 1.3em;
    }
  }
  .task ::part(clue) {
    font-size: var(--_clue-size);
  }
`;
