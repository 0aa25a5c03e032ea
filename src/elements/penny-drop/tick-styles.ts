import { css } from 'lit';

/** Marks a button by more than colour. The button needs an `aria-label`, or the tick would join its name. */
export const tickStyles = css`
  .ticked {
    position: relative;
  }
  .ticked::after {
    content: '✓';
    position: absolute;
    top: -0.45em;
    inset-inline-end: -0.15em;
    width: 1.4em;
    border: 0.1em solid #fff;
    border-radius: 1em;
    background: var(--_tick, #22304d);
    color: #fff;
    font-weight: 700;
    line-height: 1.2;
  }
`;
