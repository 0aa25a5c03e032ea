import { css } from 'lit';
import { endingStyles } from './ending-styles.js';

/** How long the animation of `.found` takes. */
export const POP_MS = 300;

const boardStyles = css`
  .board {
    gap: 0.2em;
  }
  /* While it is played, each has a layer of its own, so that an animation in one repaints none of the others. */
  .game:focus-within :is(.tiles, .stage, .controls) {
    will-change: transform;
  }
  .stack {
    display: grid;
    grid-template-columns: 100%;
  }
  .stack > * {
    grid-area: 1 / 1;
    gap: 0.15em;
  }
  .word {
    /* A long word shrinks before it wraps. Each layout gives its line's width, as a container here slows every guess. */
    font-size: clamp(
      1.15em,
      var(--_line, 96cqi) * 0.76 / var(--_longest),
      var(--frosty-tile-size, var(--_tile-size, 2.3em))
    );
    font-weight: 700;
    word-spacing: 0.35em;
  }
  .group,
  .tile {
    display: inline-block;
  }
  @supports (text-wrap: balance) {
    .group,
    .counts {
      text-wrap: balance;
    }
  }
  /* An empty tile needs a line of text to be as tall as the others. */
  .tile:empty::before {
    content: '\\200b';
  }
  /* A tile that lost its transform as the animation ended would be laid out again. */
  .found {
    transform: scale(1);
    animation: pop 0.3s;
  }
  /* The tile to fill has a ring and a pointer, so that it shows without colour. */
  .next,
  .slip {
    position: relative;
  }
  .next {
    outline: 0.08em solid var(--_accent);
  }
  .next::after,
  .slip::after {
    position: absolute;
    left: 50%;
  }
  .next::after {
    content: '';
    top: 100%;
    translate: -50% 0;
    border: 0.2em solid transparent;
    border-bottom-color: var(--_accent);
  }
  .slip::after {
    content: attr(data-slips);
    padding: 0 0.2em;
    border-radius: 0.4em;
    background: color-mix(in srgb, var(--_miss) 80%, #000);
    color: #fff;
    font-size: max(0.7rem, 0.42em);
    line-height: 1.15;
    font-weight: 700;
    white-space: nowrap;
    text-decoration-line: line-through;
    /* Above the tile, it hides neither the clue nor the tail of a letter. */
    top: 0;
    translate: -50% var(--_slip-rise, -60%);
  }
  .iconic {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
  }
  .unlabelled {
    flex: none;
    padding: 0;
  }
  .cover {
    flex: none;
  }
  .clues {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-height: 1.3em;
  }
  .audible {
    min-height: 2.75em;
  }
  .note {
    font-size: 0.8em;
  }
  /* White in any theme, since drawings are often black on nothing. */
  .picture {
    position: relative;
    display: grid;
    place-content: center;
    overflow: hidden;
    border-radius: var(--_radius);
    background: #fff;
    color: #4a5568;
    container-type: size;
  }
  .picture span {
    font-size: min(72cqmin, 76cqi / var(--_count));
    line-height: 1;
    white-space: nowrap;
  }
  /* An ending's way on and a question's answers take this space, so they never appear on a key. */
  .feedback,
  .way-on,
  .question {
    min-height: 4.2em;
    gap: 0.1em 0.5em;
  }
  .message {
    margin-block: auto;
    font-weight: 700;
  }
  .question {
    align-self: start;
  }
  .asks-low .question {
    align-self: center;
  }
  .footer {
    justify-content: space-between;
    gap: 0;
    padding-inline-start: 0.5em;
  }
  .progress {
    flex: 1 1 0;
    min-width: 4.5em;
    line-height: 1.1;
    text-align: start;
  }
  .by-hand {
    flex: 1 1 100%;
  }
  .tried {
    font-weight: 700;
    letter-spacing: 0.2em;
  }
  letter-picker {
    font-size: 1em;
  }
  /* A key and its gap take 2.7em. The letters grow until the rows fill the board's width or the keys' usual room. */
  .few {
    --_few-keys: 2em;
    align-self: center;
    max-width: calc(var(--_across) * 2.7em);
    font-size: min(
      var(--_room, 10em) / max(2, var(--_down)) / 2.7,
      var(--_board, 94cqi) / var(--_across) / 2.7
    );
  }
  .field {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.5em;
  }
  .field button {
    flex: none;
    max-width: 40%;
  }
  .masked {
    -webkit-text-security: disc;
  }
  #why {
    min-height: 1.3em;
  }
  .check {
    flex-direction: row;
    align-items: center;
    align-self: center;
    gap: 0.5em;
  }
  .check input {
    width: 1.5em;
    min-height: 1.5em;
    accent-color: var(--_accent);
  }
  @media (max-height: 28em) {
    @container (min-width: 33em) {
      .board {
        --_tile-size: 1.8em;
        --_slip-rise: -40%;
        gap: 0.1em;
      }
      .few {
        --_room: 7.4em;
        --_board: 62cqi;
      }
      .prize {
        font-size: 0.75em;
      }
      .audible,
      .cover,
      .hear {
        min-height: 2em;
      }
      .feedback,
      .way-on,
      .question {
        min-height: 2.9em;
      }
      /* Two lines of it must fit without making the game taller. */
      .message {
        font-size: 0.875em;
        line-height: 1.2;
      }
      .question {
        flex-direction: row;
        align-items: center;
      }
      .question .row {
        flex: none;
      }
    }
  }
  @media (forced-colors: active) {
    .next::after {
      forced-color-adjust: none;
    }
  }
`;

export const wordStyles = [endingStyles, boardStyles];
