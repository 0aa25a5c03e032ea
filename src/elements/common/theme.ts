import { css } from 'lit';

/** For every tag. Hosts' resets reach `:host`, so the look belongs to the `.themed` element inside. */
export const baseStyles = css`
  :host {
    display: block;
    width: 100%;
    min-width: 0;
    font-size: max(16px, 1rem);
    container-type: inline-size;
  }
  /* A container has no width of its own to give a parent that shrinks to fit. */
  @supports (contain-intrinsic-inline-size: 0) {
    :host {
      contain-intrinsic-inline-size: min(280px, 75vw);
    }
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;

/** For the tags that have text and buttons. Public properties become private ones, with their defaults. */
export const themeStyles = css`
  .themed {
    --_accent: var(--frosty-accent, #1c64d1);
    --_hit: var(--frosty-hit, #1f9d5c);
    --_miss: var(--frosty-miss, #dd4b39);
    --_radius: var(--frosty-radius, 0.7em);
    --_tint: color-mix(in srgb, var(--_accent) 16%, transparent);
    color: var(--frosty-text);
    font-family: var(--frosty-font);
    font-style: normal;
    font-weight: 400;
    line-height: 1.3;
    letter-spacing: normal;
    word-spacing: normal;
    white-space: normal;
    text-align: center;
    text-indent: 0;
    text-transform: none;
    overflow-wrap: anywhere;
    /* Two quick taps that land between keys would otherwise zoom the page. */
    touch-action: manipulation;
    outline: 0;
  }
  button {
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: var(--_tint);
    box-shadow: inset 0 -0.18em color-mix(in srgb, var(--_accent) 35%, transparent);
    color: inherit;
    font: inherit;
    font-weight: 700;
    cursor: pointer;
    touch-action: manipulation;
  }
  /* Phones flash a square over a round key. */
  @supports (-webkit-tap-highlight-color: transparent) {
    button {
      -webkit-tap-highlight-color: transparent;
    }
  }
  button:active {
    box-shadow: none;
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--_accent);
    }
  }
  .themed :focus-visible {
    outline: 3px solid;
    outline-offset: 1px;
  }
`;
