import { css } from 'lit';

export const styles = css`
  div {
    --_size: var(--frosty-key-size, clamp(1.6em, (100cqi - 1em) / 7, 2.2em));
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.16em;
    font-size: 1.25em;
  }
  .many {
    --_size: var(--frosty-key-size, clamp(1.6em, (100cqi - 1.2em) / 8, 2em));
  }
  div:focus-visible {
    outline: 3px solid;
  }
  button {
    min-width: var(--_size);
    height: var(--_size);
    padding: 0 0.1em;
    line-height: 1;
  }
  button:disabled {
    border-color: transparent;
    opacity: 0.4;
    cursor: default;
  }
  .dim [part~='picked'] {
    box-shadow: none;
    text-decoration: line-through;
  }
  /* Hidden in place, so that no key moves under a finger. */
  .hide [part~='picked'] {
    visibility: hidden;
  }
`;
