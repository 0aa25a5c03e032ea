import { css } from 'lit';

export const tileStyles = css`
  /* The word is sized for the line that it is on. */
  :host {
    display: block;
    width: 100%;
    color: var(--frosty-text);
    container-type: inline-size;
  }
  :host([plain]:not([plain='false' i])) {
    display: inline-block;
    width: auto;
    container-type: normal;
  }
  .word {
    display: block;
    --_wraps: 0;
    --_piece: inline;
    --_line: max(var(--_whole) * (1 - var(--_wraps)), var(--_wrapped) * var(--_wraps));
    /* Two lines must not take much more room than one. */
    --_most: min(
      var(--frosty-tile-size, var(--_tile-size, var(--_usual-size, 2.3em))),
      var(--_wrapped-size, 1.5em) + 99em * (1 - var(--_wraps))
    );
    font-size: min(max(1.15em, var(--_share, 76cqi) / var(--_line)), var(--_most));
    font-weight: var(--_weight);
    font-family: var(--frosty-word-font, var(--frosty-font));
    letter-spacing: var(--frosty-letter-spacing);
    word-spacing: 0.35em;
    text-indent: 0;
  }
  .prompt {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    font-size: var(--_prompt-size, 2.2em);
    line-height: 1.2;
    vertical-align: top;
  }
  .prompt.small {
    font-size: 1.6em;
  }
  .prompt svg {
    width: 1.1em;
    fill: none;
    stroke: var(--_marker);
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .prompt b {
    padding-inline: 0.15em;
  }
  .group,
  .tile {
    display: inline-block;
  }
  /* A word that wraps has its lines to itself, so that a phrase still reads in order. */
  .long {
    min-width: calc(100% * var(--_wraps));
  }
  .piece {
    display: var(--_piece);
  }
  /* An arrow, since a hyphen could be part of the word. */
  .piece:not(:last-child)::after {
    content: '';
    display: inline-block;
    width: calc(0.7em * var(--_wraps));
    height: 0.7em;
    background: currentColor;
    clip-path: polygon(80% 0, 95% 0, 95% 75%, 35% 75%, 35% 100%, 0 67%, 35% 35%, 35% 60%, 80% 60%);
    opacity: 0.7;
  }
  [dir='rtl'].group .piece::after {
    scale: -1 1;
  }
  /* A long word shrinks only until its tiles are about 24 px wide, and then it wraps. */
  .up-to-any {
    --_wraps: 1;
    --_piece: block;
  }
  @container (max-width: 17.8em) {
    .up-to-10 {
      --_wraps: 1;
      --_piece: block;
    }
  }
  @container (max-width: 21.4em) {
    .up-to-12 {
      --_wraps: 1;
      --_piece: block;
    }
  }
  @container (max-width: 26.8em) {
    .up-to-15 {
      --_wraps: 1;
      --_piece: block;
    }
  }
  @container (max-width: 34em) {
    .up-to-19 {
      --_wraps: 1;
      --_piece: block;
    }
  }
  @container (max-width: 44.7em) {
    .up-to-25 {
      --_wraps: 1;
      --_piece: block;
    }
  }
  @supports (text-wrap: balance) {
    .group {
      text-wrap: balance;
    }
  }
  /* An empty tile needs a line of text to be as tall as the others. */
  .tile:empty::before {
    content: '\\200b';
  }
  .tile {
    text-align: center;
    text-indent: var(--frosty-letter-spacing, 0);
  }
  .found {
    animation: pop 0.3s;
  }
  /* The tile to fill has a ring and a pointer, so that it shows without colour. */
  .next,
  .slip {
    position: relative;
  }
  .next {
    outline: 0.08em solid var(--_marker);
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
    border-bottom-color: var(--_marker);
  }
  .slip::after {
    content: attr(data-slips);
    padding: 0 0.2em;
    border: 1px solid var(--_miss);
    border-radius: calc(var(--_radius) / 2);
    background: color-mix(in srgb, var(--_miss) 14%, var(--frosty-surface, transparent));
    font-size: max(0.7rem, 0.42em);
    line-height: 1.15;
    font-weight: var(--_weight);
    white-space: nowrap;
    text-decoration-line: line-through;
    /* Above the tile, it hides neither the clue nor the tail of a letter. */
    top: 0;
    translate: -50% var(--_slip-rise, -60%);
  }
  @media (forced-colors: active) {
    .next::after {
      forced-color-adjust: none;
    }
  }

  /* It has room for an "m", so that a found letter moves no other. */
  .boxes .tile {
    min-width: 1.1em;
    margin-block: 0.05em;
    margin-inline: var(--frosty-letter-spacing, 0.05em) 0.05em;
    --_fill: var(--frosty-tile);
    --_edge: var(--_marker);
    padding-top: 0.06em;
    border-bottom: var(--frosty-depth, 0.1em) solid var(--_edge);
    outline: var(--_border-width) solid var(--frosty-border, transparent);
    outline-offset: calc(-1 * var(--_border-width));
    border-radius: calc(var(--_radius) / 3);
    background: var(--frosty-tile, var(--_tint));
    color: var(--_on-fill);
    line-height: 1.17;
  }
  /* An Arabic word is joined in one tile. */
  .boxes [dir='rtl'] .tile:only-child {
    padding: 0 0.25em 0.06em;
  }
  .boxes .found {
    --_edge: var(--_hit);
    background: color-mix(in srgb, var(--_hit) 18%, var(--frosty-tile, transparent));
  }
  .boxes .missed {
    outline: 0.06em dashed var(--_miss);
    outline-offset: -0.06em;
    font-weight: normal;
  }
  /* Each mark has a shape of its own, as on the keys. */
  .boxes :is(.hit, .near) {
    outline: 0.1em solid var(--_mark);
    outline-offset: -0.1em;
    background: color-mix(in srgb, var(--_mark) 35%, var(--frosty-tile, transparent));
    --_edge: transparent;
  }
  .hit {
    --_mark: var(--_hit);
  }
  .near {
    --_mark: var(--_near);
  }
  .boxes .near {
    outline-style: dashed;
  }
  .boxes .miss {
    background: color-mix(in srgb, currentColor 7%, var(--frosty-tile, transparent));
    --_edge: transparent;
  }
  .miss {
    font-weight: normal;
    text-decoration-line: line-through;
    text-decoration-color: var(--_miss);
  }
  .text :is(.hit, .near) {
    text-decoration-line: underline;
    text-decoration-color: var(--_mark);
  }
  .text .near {
    text-decoration-style: dashed;
  }
  .boxes :is(.missed, .showing, .next, .given) {
    --_edge: transparent;
    background: none;
    color: inherit;
  }
  .boxes .given {
    min-width: 0;
    outline: 0;
  }
  .boxes .next {
    outline: 0.1em solid var(--_marker);
    outline-offset: -0.04em;
  }

  /* It may stand in a sentence. */
  .text {
    --_usual-size: 1em;
  }
  /* Letters are narrower than boxes. */
  .text:not(.phrase) {
    --_share: 104cqi;
    --_wrapped-size: 2em;
  }
  .text .tile {
    min-width: 0.75em;
  }
  .text .tile:empty {
    min-width: 0.6em;
    margin: 0 0.075em;
    line-height: 0.85;
    border-bottom: 0.07em solid;
  }
  .text .missed {
    font-weight: normal;
    text-decoration-line: underline;
    text-decoration-style: wavy;
    text-decoration-color: var(--_miss);
    text-decoration-thickness: 0.05em;
    text-underline-offset: 0.2em;
  }
  .text .next {
    border-radius: calc(var(--_radius) / 4);
    background: var(--_tint);
  }
`;
