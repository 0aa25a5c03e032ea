import { css } from 'lit';

export const styles = css`
  .game {
    grid-template: 'seats' 'board' 'play' 'log' 1fr / 100%;
    min-height: 38em;
  }
  dialog {
    grid-area: 1 / 1 / -1 / -1;
  }
  .box {
    display: block;
    width: 100%;
    max-height: 9em;
  }
  @media (forced-colors: active) {
    .art {
      forced-color-adjust: none;
    }
  }
  option {
    background: Canvas;
    color: CanvasText;
  }
  ::placeholder {
    color: inherit;
    opacity: 0.75;
  }
  .choices {
    align-items: start;
  }
  .choices > * {
    flex: 1 1 7em;
    gap: 0.15em;
  }
  .why {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding-bottom: 0.3em;
    line-height: 1.25;
  }
  .why .ornament {
    flex: none;
    width: 2.6em;
  }
  .why svg {
    display: block;
  }
  .assumption {
    padding-bottom: 0.3em;
    line-height: 1.25;
  }
  .how {
    min-height: 1.3em;
    text-align: end;
  }
  .seated + .seated::before {
    content: ' · ';
  }
  .board,
  .scene,
  .offer {
    grid-area: board;
  }
  .scene {
    position: relative;
    overflow: hidden;
    border-radius: var(--_radius);
    /* The box decides how much room there is. */
    contain: size;
  }
  /* A theme's cloth may be partly clear. */
  .game:has(.roll-off) .board {
    opacity: 0;
  }
  .over .offer {
    margin-bottom: 0.6em;
  }
  .offer {
    z-index: 1;
    place-self: end center;
  }
  .question {
    padding: 0.7em;
    border: var(--_border-width) solid var(--frosty-border, transparent);
    border-radius: var(--_radius);
    box-shadow: var(--_lift);
  }
  .play,
  .quit {
    grid-area: play;
  }
  /* Quit is drawn beside Hurry up, but comes last, so that one Tab too many from End turn doesn't reach it. */
  .quit {
    display: flex;
    align-items: center;
    place-self: end;
  }
  /* At the end, the log and the coach's review have the room of the choices, and Quit goes below them. */
  .over :is(.choices, .hurry) {
    display: none;
  }
  .over .log {
    margin-bottom: 3em;
  }
  .over .quit {
    grid-area: log;
  }
  .hurry {
    align-self: start;
  }
  .seats {
    display: grid;
    grid-area: seats;
    grid-template-columns: repeat(auto-fit, minmax(max(5.2em, 30%), 1fr));
    gap: 0.35em;
    padding: 0;
  }
  .seats li {
    display: grid;
    grid-template-columns: 100%;
    padding: 0.15em 0.3em;
    border: 0.15em solid transparent;
    outline: var(--frosty-border-width, 0.15em) dotted
      var(--frosty-border, color-mix(in srgb, currentColor 25%, transparent));
    outline-offset: calc(-1 * var(--frosty-border-width, 0.15em));
    border-radius: var(--_radius);
    line-height: 1.15;
    text-align: start;
  }
  .seats [aria-current='true'] {
    border-color: var(--_marker);
    outline: 0;
    background: var(--_tint);
  }
  /* With three or more seats, there may be three to a row. */
  .seats:not(.of-2) .name {
    font-size: 0.875em;
  }
  /* Four or more seats must leave the log its room. Four have two lines each, and more have a smaller box. */
  .seats.of-4 li {
    grid-template: 'name name wins' 'count pile pile' 1.2em / auto minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 0.2em;
    padding-block: 0;
    white-space: nowrap;
  }
  .of-4 b {
    grid-area: name;
    min-width: 0;
  }
  .of-4 .holding {
    display: contents;
  }
  .of-4 .pile {
    grid-area: pile;
    font-size: 0.7em;
  }
  .of-4 .pile + * {
    grid-area: wins;
  }
  @container (max-width: 32.99em) {
    .seats.of-4 {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    :is(.of-5, .of-6) + .board .box {
      max-height: 6.8em;
    }
    .seats:is(.of-5, .of-6) .holding {
      height: 1.3em;
    }
  }
  .name {
    display: flex;
    justify-self: start;
    width: fit-content;
    min-width: 0;
    max-width: 100%;
    white-space: pre;
  }
  .name > :first-child {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .holding {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 0.2em;
    height: 1.8em;
    white-space: nowrap;
  }
  .pile {
    flex: 1;
    overflow: hidden;
    border-radius: 1em;
  }
  [dir='rtl'] .pile {
    scale: -1 1;
  }
  /* Overlapping coins: a rim repeats along the pile, and one whole coin ends it. */
  .pile::before {
    --_coin: radial-gradient(circle 0.65em at 0.65em, var(--_penny) 78%, var(--_rim) 82% 98%, var(--_penny));
    content: '';
    float: left;
    width: 100%;
    height: 1.3em;
    border-radius: 1em;
    background:
      var(--_coin) 100% / 1.3em no-repeat,
      var(--_coin) right 0.4em top 0 / 0.45em;
    transform: translateX(min(0%, 0.85em + var(--_count) * 0.45em - 100%));
    transition: transform 0.35s;
  }
  .tumble {
    animation: tumble 0.4s ease-out;
  }
  .risk {
    display: flex;
    gap: 0.2em;
    direction: ltr;
  }
  .board .row > :first-child {
    width: 100%;
  }
  .news {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.8em;
    min-height: 4.4em;
  }
  .news .die {
    flex: none;
    width: 3.6em;
    stroke-width: 0.5;
  }
  .news div {
    flex: 0 1 14em;
  }
  .news .long {
    flex-basis: 24em;
    line-height: 1.1;
  }
  .long h2 {
    font-size: 1em;
  }
  .very.long {
    font-size: 0.75em;
  }
  .news h2:focus-visible {
    outline: 2px dotted color-mix(in srgb, currentColor 55%, transparent);
    outline-offset: -2px;
  }
  .over h2 {
    animation: pop 0.4s;
  }
  .play {
    gap: 0.1em;
  }
  .log {
    grid-area: log;
    min-height: 3.2em;
    padding: 0.3em 0.6em;
    overflow: auto;
    border-radius: var(--_radius);
    background: var(--_wash);
    line-height: 1.35;
    text-align: start;
    contain: size;
  }
  .review {
    margin-bottom: 0.4em;
    line-height: 1.25;
  }
  .mover {
    display: inline-block;
    width: 6.8em;
    vertical-align: middle;
  }
  .log .die {
    margin: 0 0.15em;
  }
  @keyframes tumble {
    from {
      transform: rotate(-270deg) scale(0.4);
    }
  }
  @container (min-width: 40em) {
    .game {
      grid-template: 'seats seats' 'board play' 'board log' 1fr / minmax(0, 6fr) minmax(0, 5fr);
      gap: 0.75em 1.25em;
      min-height: 28em;
      padding: 0.75em;
    }
    dialog {
      display: grid;
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      align-items: center;
      max-width: 48em;
      column-gap: 1.5em;
    }
    dialog > :first-child {
      grid-row: span 6;
    }
    .seats {
      grid-template-columns: repeat(auto-fit, minmax(5.2em, 1fr));
    }
    .box {
      max-height: none;
    }
  }
  @media (max-height: 28em) {
    @container (min-width: 33em) {
      .game {
        grid-template: 'seats seats' 'board play' 'board log' 1fr / minmax(0, 1fr) minmax(0, 1fr);
      }
      .seats {
        grid-template-columns: repeat(auto-fit, minmax(5.2em, 1fr));
      }
      .box {
        max-height: 9em;
      }
      .why .ornament {
        display: none;
      }
      dialog {
        max-width: 44em;
      }
      dialog > :first-child {
        display: none;
      }
      dialog > * {
        grid-column: 1 / -1;
      }
    }
  }
`;
