import { css } from 'lit';

export const styles = css`
  .pairs {
    gap: 0.2em;
  }
  /* The last pair is seen before the ending takes the cards' place. */
  .won .pairs {
    animation: leave 0.9s;
  }
  @keyframes leave {
    0%,
    75% {
      visibility: visible;
      opacity: 1;
    }
    to {
      visibility: visible;
      opacity: 0;
    }
  }
  .message {
    flex: none;
  }
  .cards {
    --_columns: var(--_narrow);
    display: grid;
    flex: 1;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(var(--_columns), minmax(0, 1fr));
    gap: 0.4em;
  }
  .face-up {
    align-self: center;
    width: min(100%, 38em);
    grid-auto-rows: auto;
    column-gap: 6%;
  }
  /* Their text is there from the start, so each row is as tall as it needs. */
  .face-up .turning {
    --_lines: 1;
    max-height: none;
  }
  .turning {
    display: grid;
    align-self: center;
    width: 100%;
    height: 100%;
    min-height: max(2.75em, var(--_lines) * 0.95em + 0.7em);
    max-height: max(12em, var(--_lines) * 1.5em);
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
    perspective: 40em;
    container-type: inline-size;
  }
  .turning:focus-visible {
    outline: 3px solid;
    outline-offset: 1px;
    color: inherit;
  }
  .matched {
    cursor: default;
  }
  .sides {
    display: grid;
    grid-template-columns: 100%;
    transform-style: preserve-3d;
    transition: transform 0.4s cubic-bezier(0.3, 0.1, 0.2, 1.15);
  }
  .down .sides {
    transform: rotateY(180deg);
  }
  .front,
  .reverse {
    position: relative;
    display: grid;
    grid-area: 1 / 1;
    grid-template-columns: 100%;
    place-items: center;
    border-radius: var(--_radius);
    backface-visibility: hidden;
  }
  .reverse {
    box-shadow: inset 0 calc(-1 * var(--_depth)) var(--_shadow);
    transform: rotateY(180deg);
  }
  /* It is never seen, and its snowflake would make the rows taller. */
  .face-up .reverse {
    display: none;
  }
  .reverse::before {
    content: '';
    position: absolute;
    inset: 0.35em;
    margin-bottom: var(--_depth);
    border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: calc(var(--_radius) * 0.6);
  }
  .reverse .icon {
    width: min(2.6em, 36cqi);
    stroke-width: 1.4;
  }
  .front {
    --_line: var(--frosty-border, color-mix(in srgb, currentColor 25%, transparent));
    padding: 0.2em 0.3em;
    border: 2px solid var(--_line);
    line-height: 1.15;
    transform: rotateY(0);
  }
  .picked .front {
    --_line: var(--_accent);
    box-shadow:
      inset 0 0 0 0.15em var(--_line),
      inset 0 0 0 calc(0.15em + 1px);
  }
  .missed .front {
    --_line: var(--_miss);
    border-style: dashed;
  }
  .matched .front {
    --_line: var(--_hit);
    background: color-mix(in srgb, var(--_hit) 16%, var(--_fill));
  }
  .badge {
    position: absolute;
    inset-block-start: -0.3em;
    inset-inline-end: -0.3em;
    display: grid;
    padding: 0.1em;
    border: 2px solid var(--_line);
    border-radius: 50%;
    animation: pop 0.3s 0.25s backwards;
  }
  .badge .icon {
    width: 0.9em;
    stroke-width: 3.5;
  }
  /* The longest word of each fits the card's width. */
  .word,
  .phrase {
    font-size: clamp(0.8em, 130cqi / var(--_length), var(--_most, 1.5em));
  }
  .word {
    font-family: var(--frosty-word-font, var(--frosty-font));
    letter-spacing: var(--frosty-letter-spacing);
  }
  .phrase {
    --_most: 1.1em;
    font-weight: normal;
  }
  .sentence {
    font-size: clamp(0.875em, 7.5cqi, 1em);
    font-weight: normal;
  }
  /* These rows grow with their text, so it need not shrink. */
  .face-up .sentence {
    font-size: 1em;
  }
  .emoji {
    font-size: min(var(--_emoji, 3.2em), 60cqi / var(--_length));
    line-height: 1;
    white-space: nowrap;
  }
  .face-up .emoji {
    --_emoji: 2.4em;
  }
  .front img {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: calc(var(--_radius) - 2px);
    object-fit: contain;
  }
  .speaker {
    position: absolute;
    font-size: 1.6em;
  }
  .corner {
    inset-block-end: 0;
    inset-inline-start: 0.2em;
    font-size: 0.7em;
  }
  .ending {
    --_prize-size: min(3.2em, 26cqi);
    --_prize-direction: column;
    justify-self: center;
    width: min(100%, 40em);
  }
  @container (min-width: 33em) {
    .cards {
      --_columns: var(--_wide);
    }
  }
  @media (max-height: 28em) {
    .message {
      min-height: 1.2em;
    }
    .turning {
      min-height: max(2.2em, var(--_lines) * 0.7em + 0.5em);
    }
    .cards {
      row-gap: 0.3em;
    }
    .word {
      --_most: 1.1em;
    }
    .cards .emoji {
      --_emoji: 1.6em;
    }
    .ending {
      --_prize-direction: row;
    }
  }
  @media (forced-colors: active) {
    .reverse,
    .picked .front {
      border: 4px solid;
    }
  }
`;
