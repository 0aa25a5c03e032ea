import { css } from 'lit';
import { hostStyles, missingStyles, resetStyles } from './styles.js';
import { themeStyles } from './theme.js';

/** Buttons, fields, rows and columns. */
const controlStyles = css`
  [inert] {
    visibility: hidden;
  }
  [dir='rtl'] {
    --_mirror: -1;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    white-space: nowrap;
    clip-path: inset(50%);
  }
  .column,
  .notice,
  dialog,
  label {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.4em;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3em 0.5em;
  }
  .small {
    font-size: 0.875em;
  }
  dialog {
    position: static;
    width: 100%;
    max-width: 26em;
    margin: auto;
    padding: 0.5em;
    gap: 0.6em;
    border: 0;
    background: none;
    color: inherit;
  }
  h2 {
    font-size: 1.3em;
  }
  label {
    gap: 0.15em;
    text-align: start;
  }
  button {
    min-width: 2.75em;
    min-height: 2.75em;
    padding: 0 1.1em;
  }
  .primary {
    border-color: transparent;
  }
  .primary:focus-visible {
    outline: 2px solid;
    outline-offset: -5px;
  }
  .quiet {
    min-height: 2em;
    padding: 0 0.5em;
    border-color: transparent;
    background: none;
    box-shadow: none;
    color: inherit;
    font-size: 0.875em;
    font-weight: normal;
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-underline-offset: 0.25em;
  }
  .iconic {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
  }
  /* Its icon says that it is a button. */
  .quiet.iconic {
    text-decoration-line: none;
  }
  .copied:not(:empty) {
    margin-inline: 0.5em;
  }
  .unlabelled {
    flex: none;
    padding: 0;
  }
  .mute {
    padding: 0;
    vertical-align: middle;
  }
  .icon {
    flex: none;
    width: 1.6em;
    vertical-align: middle;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .quiet:not(.mute) .icon {
    width: 1.3em;
  }
  @media (pointer: coarse) {
    .quiet {
      min-height: 3em;
    }
  }
  /* A field keeps a line that can be seen, whatever the theme's lines are. */
  input,
  select,
  textarea {
    width: 100%;
    min-height: 2.75em;
    padding: 0 0.6em;
    --_line: color-mix(in srgb, currentColor 55%, transparent);
    border: 1px solid var(--_line);
    box-shadow: inset 0 0 0 calc(var(--frosty-border-width, 2px) - 1px) var(--_line);
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    font: inherit;
  }
  /* A phone on its side. */
  @media (max-height: 28em) {
    @container (min-width: 33em) {
      .quiet {
        min-height: 2.2em;
      }
      dialog {
        gap: 0.2em;
        padding: 0;
      }
    }
  }
  /* Everything moves by "transform". With "scale", "rotate" or "translate", Chromium lays out an SVG at every frame. */
  @keyframes pop {
    from {
      transform: scale(0.4);
    }
    60% {
      transform: scale(1.15);
    }
  }
`;

// frosty-games.css repeats this scale and each game's heights; a test keeps the two equal.
const frameStyles = css`
  @supports not (contain-intrinsic-inline-size: 0) {
    :host {
      min-width: min(280px, 75vw);
    }
  }
  .frame {
    display: contents;
  }
  /* In play, the note must cover no key. */
  .frame:has(.playing) > .missing {
    position: static;
  }
  .box-around {
    display: flex;
    flex-direction: column;
    position: relative;
    border-radius: calc(var(--_radius) * 1.5);
    background: var(--frosty-surface, color-mix(in srgb, var(--_accent) 5%, transparent));
    outline: var(--_border-width) solid
      var(--frosty-border, color-mix(in srgb, currentColor 14%, transparent));
    outline-offset: calc(-1 * var(--_border-width));
  }
  /* A puzzle with a colour scheme of its own can't count on the page's background or text colour. */
  [data-scheme] .box-around {
    background: var(--frosty-surface, color-mix(in srgb, var(--_accent) 5%, Canvas));
    color: var(--frosty-text, var(--_on-fill, CanvasText));
  }
  [data-scheme='light'] {
    --_frosty-scheme: light;
    color-scheme: light;
  }
  [data-scheme='dark'] {
    --_frosty-scheme: dark;
    color-scheme: dark;
  }
  /* The browser's blue can't be read on a dark surface. A page's own rule for links still wins. */
  ::slotted(a) {
    color: inherit;
  }
  ::slotted([slot='header']) {
    display: block;
    margin: 0.6em 0.75em 0;
  }
  ::slotted([slot='ending']),
  ::slotted([slot='footer']) {
    display: block;
    margin: 0 0.75em 0.6em;
  }
  .game {
    position: relative;
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: 100%;
    gap: 0.5em;
    padding: 0.5em;
    font-size: clamp(1em, 1.8cqi, 2.5em);
  }
  .notice {
    grid-area: 1 / 1 / -1 / -1;
    align-items: center;
    gap: 1em;
    padding: 1em;
  }
  .notice > .icon {
    width: 4em;
    stroke-width: 1;
  }
  @media (max-height: 28em) {
    @container (min-width: 33em) {
      .frame .game {
        --_compact-key: 1.85em;
        gap: 0.3em 0.5em;
        min-height: 20.5em;
        padding: 0.4em;
        font-size: 1em;
      }
    }
  }
`;

/** For a part of a game, which takes its text's look and its layout's width from the game around it. */
export const partStyles = [resetStyles, themeStyles, controlStyles];

export const gameStyles = [hostStyles, partStyles, frameStyles, missingStyles];

/** A field with its button beside it. */
export const fieldStyles = css`
  .field {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.5em;
  }
  .field button {
    flex: none;
    flex-wrap: wrap;
    max-width: 45%;
    padding: 0 0.7em;
  }
`;
