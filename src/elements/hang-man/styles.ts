import { css } from 'lit';

export const styles = css`
  .game {
    min-height: 28em;
    font-size: 1em;
  }
  .game:has(.picker) {
    min-height: 36em;
  }
  .board {
    justify-content: space-between;
  }
  .board > h2 {
    padding: 0.35em;
    border-radius: var(--_radius);
    background: var(--_tint);
    font-size: 1.1em;
  }
  .tiles {
    flex: 1;
    align-content: center;
  }
  .word {
    display: inline-block;
    vertical-align: middle;
  }
  .tile {
    min-width: 0.75em;
  }
  .missed {
    font-weight: 400;
    text-decoration: underline wavy var(--_miss) 0.05em;
    text-underline-offset: 0.2em;
  }
  .counts {
    gap: 0 1.5em;
  }
  .controls {
    min-height: 9em;
  }
`;
