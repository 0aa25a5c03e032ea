// Every default colour, line, shadow and weight is here or in a picture's own art. All other styles use the private
// properties below, which a site sets through the public ones.
import { css } from 'lit';

/** Hosts' resets reach `:host`, so text is styled on `.themed`, which also sees a puzzle's own theme. */
const properties = css`
  :host,
  .themed {
    --_accent: var(--frosty-accent, #1c64d1);
    --_hit: var(--frosty-hit, #1f9d5c);
    --_miss: var(--frosty-miss, #dd4b39);
    --_star: var(--frosty-star, #ffc933);
    --_card: var(--frosty-card, #fff);
    --_picture: var(--frosty-picture, #fff);
    --_radius: var(--frosty-radius, 0.7em);
    --_border-width: var(--frosty-border-width, 1px);
    --_depth: var(--frosty-depth, 0.18em);
    --_weight: var(--frosty-weight, 700);
    --_tint: color-mix(in srgb, var(--_accent) 16%, transparent);
    --_wash: color-mix(in srgb, currentColor 7%, transparent);
    /* A pale accent alone would make a line too faint to see. */
    --_marker: color-mix(in srgb, var(--_accent) 75%, currentColor);
    --_near: color-mix(in srgb, var(--_star) 75%, currentColor);
    /* The outlines of small drawings. */
    --_outline: color-mix(in srgb, var(--_accent) 30%, #000);
    --_shadow: #0006;
    /* Under what stands over other things. A flat theme has its line alone. */
    --_lift: 0 calc(var(--_depth) / 2) calc(var(--_depth) * 4) var(--_shadow);
  }
`;

/** An element that sets `--_fill` has `--_on-fill`: black or white, whichever reads on it. */
const fills = css`
  button,
  .tile,
  .surfaced,
  .accented,
  .starred,
  .card,
  .felt,
  .picture {
    --_fill: initial;
    --_on-fill: initial;
    --_on-own: initial;
  }
  @supports (color: rgb(from currentColor r g b)) {
    button,
    .tile,
    .surfaced,
    .accented,
    .starred,
    .card,
    .felt,
    .picture {
      /* Black and white have equal contrast at a luminance of 0.179. */
      --_level: clamp(0, (0.179 - 0.2126 * r - 0.7152 * g - 0.0722 * b) * 10000, 1);
      /* A fill that is mostly transparent says nothing of what is behind it, so the text then keeps its colour. */
      --_choice: color(
        from var(--_fill) srgb-linear var(--_level) var(--_level) var(--_level) /
          clamp(0, (alpha - 0.6) * 10000, 1)
      );
      --_on-fill: rgb(from color-mix(in srgb, var(--_choice) 99.99%, currentColor) r g b / 1);
    }
  }
  .surfaced {
    --_fill: var(--frosty-surface);
    color: var(--frosty-text, var(--_on-fill));
    /* A look says whether it is dark, so that the browser's own links and scroll bars can be seen on it. */
    color-scheme: var(--_frosty-scheme);
  }
  button {
    --_fill: var(--frosty-key);
    background: var(--frosty-key, var(--_tint));
    color: var(--frosty-on-key, var(--_on-fill));
  }
  .accented,
  .primary {
    --_fill: var(--_accent);
    background: var(--_fill);
    color: var(--frosty-on-accent, var(--_on-fill, #fff));
  }
  .starred {
    --_fill: var(--_star);
  }
  /* It stands over other things, so it is opaque whatever the page's colours are. */
  .card {
    --_fill: var(--_card);
    /* Where no colour can be worked out, a fill that the site has set is taken to suit the site's text. */
    --_on-own: color-mix(in srgb, var(--frosty-card) 0%, currentColor);
  }
  .picture {
    --_fill: var(--_picture);
  }
  .felt {
    --_fill: var(--frosty-felt, #17603f);
    --_on-own: color-mix(in srgb, var(--frosty-felt) 0%, currentColor);
    background: var(--_fill);
    color: var(--_on-fill, var(--_on-own, #fff));
  }
  .starred,
  .card,
  .picture {
    background: var(--_fill);
    color: var(--_on-fill, var(--_on-own, #000));
  }
  /* Its text is then black, whatever the star's colour is. */
  @supports not (color: rgb(from currentColor r g b)) {
    .starred {
      background: color-mix(in srgb, var(--_star) 50%, #fff);
    }
  }
`;

const basics = css`
  b,
  h2 {
    font-weight: var(--_weight);
  }
  button {
    /* Darker than a key that the site has coloured, and else a stronger tint. */
    --_own-edge: color-mix(in srgb, var(--_fill) 72%, #000);
    --_edge: var(--_own-edge, color-mix(in srgb, var(--_marker) 35%, transparent));
    border: var(--_border-width) solid var(--frosty-border, transparent);
    border-radius: var(--_radius);
    box-shadow: inset 0 calc(-1 * var(--_depth)) var(--_edge);
    font: inherit;
    font-weight: var(--_weight);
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
      border-color: var(--_marker);
    }
  }
  :focus-visible {
    outline: 3px solid;
    outline-offset: 1px;
  }
  /* Inside the button, where its own text colour is sure to show. */
  button:focus-visible {
    outline-offset: -3px;
  }
  .ornament {
    display: var(--frosty-ornament, inline);
  }
  /* What stands in for an ornament is clipped away until that is gone. */
  .unadorned {
    clip-path: var(--frosty-ornament, inset(50%));
  }
  .art {
    filter: saturate(var(--frosty-saturation));
  }
  .themed {
    font-family: var(--frosty-font);
    font-style: normal;
    font-weight: normal;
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
`;

export const themeStyles = [properties, fills, basics];
