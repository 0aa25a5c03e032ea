// The scene at a game's end: a party for a winner, and a grey day for people who lost to a computer.
import { css, html, nothing, svg } from 'lit';
import { havePeopleLost } from '../../../core/games/penny-drop/game.js';
import { randomBelow } from '../../../core/random.js';
import { head } from '../../parts/pennies/mascot.js';
import { plaqueStyles, plaqueView } from './plaque-view.js';
import type { View } from './view.js';

const PARTY_COLOURS = ['#e0443c', '#2f8fe0', '#3fa956', '#a05be0', '#ff7fb0'];
const FLAGS = 17;
const CONFETTI = 44;
const SHOWERS = 3;

const colourOf = (index: number) => PARTY_COLOURS[index % PARTY_COLOURS.length] ?? '';

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

/** The flags hang from a parabola. */
function flag(index: number) {
  const place = index - (FLAGS - 1) / 2;
  return svg`<path fill=${colourOf(index)} transform="translate(${place * 30} ${-143 - place ** 2 * 0.75})rotate(${place * -2.8})" d="M-15-1h30v2h-4L0 19-11 1h-4z"></path>`;
}

/** Every fourth piece is a penny. */
function confetti(index: number) {
  const x = index * 11 - 236;
  const y = -12 - randomBelow(190, CONFETTI, index);
  return index % 4
    ? svg`<path stroke=${colourOf(index)} stroke-width="4" d="M${x} ${y}l${(index % 7) - 3} 6"></path>`
    : svg`<circle class="metal" cx=${x} cy=${y} r="6"></circle>`;
}

const stack = (x: number, height: number) =>
  times(
    height,
    (coin) =>
      svg`<rect class="metal" x=${x + (coin % 3) * 2} y=${-coin * 8} width="36" height="8" rx="3"></rect>`,
  );

/** The pieces fall in three showers, of which the last is slower. */
function showers() {
  const pieces = times(CONFETTI, confetti);
  return times(SHOWERS, (shower) => svg`<g>${pieces.filter((_, index) => index % SHOWERS === shower)}</g>`);
}

const party = () =>
  svg`<circle class="rays" cy="-58" r="200" pathLength="14"></circle>${times(FLAGS, flag)}<g class="confetti">${showers()}</g>`;

const clouds = () =>
  svg`<path stroke="#fffb" stroke-width="22" stroke-linecap="round" d="M-130-112h56m-36-12h18M70-92h64m-42-13h22"></path>`;

const winner = () =>
  svg`<g class="hop"><path class="limbs" d="m-12 36-5 20h-9m38-20 5 20h9M-38 2q-18-4-24-28M38 2q18-4 24-28"></path>${head('cheering')}<g transform="rotate(12)"><path fill="#ffcb3d" stroke="#c97a12" stroke-width="2" stroke-linejoin="round" d="m-20-33-5-27 15 11 10-16 10 16 15-11-5 27q-20-7-40 0"></path><circle fill="#e0443c" cy="-45" r="3.5"></circle></g></g>`;

const loser = () =>
  svg`<path class="limbs" d="m-12 36-2 20h-9m35-20 2 20h9M-38 8q-12 8-10 24M38 4q22-20-4-30"></path>${head('glum')}`;

export function endingView(view: View) {
  const isLoss = havePeopleLost(view.game);
  return html`<div part="ending" class="scene ending card art ${isLoss ? 'loss' : ''}" aria-hidden="true">
    ${plaqueView(view)}
    <svg class="ornament" viewBox="-125 -158 250 216" preserveAspectRatio="xMidYMax">
      ${isLoss ? clouds() : party()}
      <path class="wood" d="M-600-6H600V70H-600z"></path>
      <path class="grain" d="M-600 14q300 9 600 0t600 0M-600 38q300-9 600 0t600 0"></path>
      <ellipse fill="#0003" cy="2" rx="40" ry="5"></ellipse>
      ${isLoss ? [stack(-112, 4), stack(66, 6), stack(106, 3)] : nothing}
      <g transform="translate(0-57)">${isLoss ? loser() : winner()}</g>
    </svg>
  </div>`;
}

export const endingStyles = css`
  ${plaqueStyles}
  /* It comes in once the last penny has been seen to land. */
  .ending {
    background-image: var(--frosty-ornament, radial-gradient(#fff6cf, #ffd978));
    animation: appear 0.3s 0.4s backwards;
  }
  .loss {
    background-image: var(--frosty-ornament, linear-gradient(#9db4d0, #dbe6f2));
  }
  .ending > svg {
    width: 100%;
    height: 100%;
  }
  .rays {
    fill: none;
    stroke: #fff7;
    stroke-width: 400;
    stroke-dasharray: 0.5;
  }
  .limbs {
    fill: none;
    stroke: var(--_rim);
    stroke-width: 6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .hop {
    animation: hop 0.3s 0.6s 6 alternate ease-out;
  }
  .confetti > * {
    animation: fall 1.4s 0.5s backwards ease-out;
  }
  .confetti > :last-child {
    animation-duration: 2.2s;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes hop {
    to {
      transform: translateY(-18px) rotate(-6deg);
    }
  }
  @keyframes fall {
    from {
      transform: translateY(-260px);
    }
  }
`;
