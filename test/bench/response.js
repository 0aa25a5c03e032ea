// The time from a press or a drag to its paint, in each game, with the CPU slowed four times.
import { setTimeout as sleep } from 'node:timers/promises';
import { SCRIPT } from '../e2e/support/browser.js';
import { runsOf } from '../support/boards.js';
import { compare, median } from './harness.js';

const WORDS = 'otter, badger, hedgehog, squirrel, rabbit, weasel, fox, heron';

/** Longer than a game ignores a stray press for. */
const PAUSE_MS = 700;

/** In the page: notes how long each event takes to reach the end of the next frame. */
export function timeEvents() {
  window.delays = [];
  const note = ({ type, buttons, timeStamp }) => {
    if (type === 'pointermove' && !buttons) return;
    const channel = new MessageChannel();
    channel.port1.onmessage = () => window.delays.push(performance.now() - timeStamp);
    requestAnimationFrame(() => channel.port2.postMessage(0));
  };
  for (const type of ['keydown', 'pointerdown', 'pointermove', 'click']) addEventListener(type, note, true);
}

/** The middle of the last match that shows, however deep in shadow roots it is. */
function middleOf(selector, text) {
  const all = (root) =>
    [...root.querySelectorAll('*')].flatMap((node) => [
      node,
      ...(node.shadowRoot ? all(node.shadowRoot) : []),
    ]);
  const { x, y, width, height } = all(document)
    .filter((node) => node.matches(selector) && node.textContent.includes(text))
    .findLast((node) => node.checkVisibility({ visibilityProperty: true }))
    .getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

const playing =
  (markup, play) =>
  async ({ page, cdp, open, run }) => {
    await open(markup, SCRIPT);
    await sleep(500);
    await run(timeEvents);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const find = (selector, text = '') => run(`(${middleOf})(...${JSON.stringify([selector, text])})`);
    const pause = () => sleep(PAUSE_MS);
    await play({
      state: () => run(`document.querySelector('main > *').state`),
      click: async (selector, text) => (await page.mouse.click(...(await find(selector, text))), pause()),
      async type(keys) {
        for (const key of keys) await page.keyboard.press(key).then(pause);
      },
      async drag(cells) {
        const points = [];
        for (const cell of cells) points.push(await find(cell));
        for (const [step, point] of points.entries()) {
          await page.mouse.move(...point);
          if (!step) await page.mouse.down();
          await sleep(150);
        }
        await page.mouse.up().then(pause);
      },
    });
    const delays = await run('delays');
    return { 'median ms': median(delays), 'slowest ms': Math.max(...delays) };
  };

const cellOf = (place) => place.replace(/(\d+),(\d+)/, '[data-row="$1"][data-column="$2"]');

const GAMES = {
  'plain button': playing(
    '<button onkeydown="this.textContent = event.timeStamp">Press</button>',
    ({ type }) => type(['Tab', ...'fox']),
  ),
  'a word, its ending and the next': playing(
    `<melt-frosty words="fox, ${WORDS}" order="given" mode="list"></melt-frosty>`,
    async ({ type, click }) => {
      await type(['Tab', ...'fzoqx']);
      await click('button', 'Next word');
    },
  ),
  'word search': playing(`<word-search words="${WORDS}" seed="1"></word-search>`, async ({ state, drag }) => {
    const { grid } = await state();
    for (const word of ['OTTER', 'HERON']) await drag(runsOf(grid, word)[0].cells.map(cellOf));
  }),
  pairs: playing(`<word-pairs words="${WORDS}" seed="1"></word-pairs>`, ({ type }) =>
    type(['Tab', 'Enter', 'ArrowRight', 'Enter', 'ArrowRight', 'Enter']),
  ),
  'a week’s menu, and into a game': playing(
    `<word-week words="${WORDS}"></word-week>`,
    async ({ type, click }) => {
      await click('input');
      await type([...'Al', 'Enter']);
      await click('button', 'Guess');
      await type('e');
    },
  ),
  'Penny Drop': playing('<penny-drop players="A, B" pennies="50" seed="1"></penny-drop>', ({ type }) =>
    type(['Tab', 'Tab', ...Array(5).fill('Enter')]),
  ),
  'the lab': playing('<penny-lab seed="1"></penny-lab>', async ({ click }) => {
    await click('button', 'About even');
    await click('button', '1,000');
  }),
};

export const response = () => compare(5, GAMES);
