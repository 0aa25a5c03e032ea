import { css } from 'lit';

export const wordStyles = css`
  .board {
    gap: 0.2em;
  }
  /* Only the word's line is a container: as one, the whole board is three times slower to lay out. */
  .tiles {
    container-type: inline-size;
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
    /* A long word shrinks before it wraps. */
    font-size: clamp(1.15em, 76cqi / var(--_longest), var(--frosty-tile-size, 2.3em));
    font-weight: 700;
    word-spacing: 0.35em;
  }
  .group,
  .tile {
    display: inline-block;
  }
  .found {
    animation: pop 0.3s;
  }
  .clue {
    min-height: 1.3em;
  }
  .picture {
    font-size: 3em;
    line-height: 1.1;
  }
  .message {
    display: grid;
    align-content: center;
    min-height: 2.6em;
    font-weight: 700;
  }
  .tried {
    font-weight: 700;
    letter-spacing: 0.2em;
  }
  letter-picker {
    font-size: 1em;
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
  .summary {
    flex: 1 0 3.6em;
    overflow: auto;
    contain: size;
  }
  #secret:not(.shown) {
    -webkit-text-security: disc;
  }
  #why {
    min-height: 1.3em;
  }
  .check {
    flex-direction: row;
    align-items: center;
    justify-content: start;
    gap: 0.5em;
  }
  .check input {
    width: 1.5em;
    min-height: 1.5em;
    accent-color: var(--_accent);
  }
`;
