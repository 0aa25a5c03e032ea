import { setTimeout as sleep } from 'node:timers/promises';
import { SCRIPT } from '../e2e/support/browser.js';
import { browser, compare, median } from './harness.js';

const PLAIN = '<button onkeydown="this.textContent = event.timeStamp">Press</button>';
const FROSTY = '<melt-frosty word="thunderclap"></melt-frosty>';
const PENNY = '<penny-drop players="A, B" pennies="50" seed="1"></penny-drop>';

/** Each key press's time to the screen, as Event Timing has it. The trace's figures aren't rounded to 8 ms. */
export const delaysIn = (trace) =>
  JSON.parse(trace)
    .traceEvents.filter(({ name, args }) => name === 'EventTiming' && args.data?.type === 'keydown')
    .map(({ args }) => args.data.duration);

const pressing =
  (markup, keys, preparation) =>
  async ({ page, cdp, open }) => {
    await open(markup, SCRIPT);
    for (const key of preparation) await page.keyboard.press(key, { delay: 100 });
    await sleep(500);
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    for (const key of keys) {
      await sleep(1000);
      await page.keyboard.press(key);
    }
    await sleep(500);
    return { 'ms to paint': median(delaysIn(await browser.stopTracing())) };
  };

export const response = () =>
  compare(11, {
    'plain button': pressing(PLAIN, 'thund', ['Tab']),
    'a hit': pressing(FROSTY, 'thund', ['Tab']),
    'a miss': pressing(FROSTY, 'bfgij', ['Tab']),
    'a roll': pressing(PENNY, Array(5).fill('Enter'), ['Tab', 'Tab', 'Enter']),
  });

/** Longer than any of a guess's animations. */
const GUESS_MS = 1000;

const guessing =
  (markup, keys, preparation = ['Tab']) =>
  async ({ page, open, cpu }) => {
    await open(markup, SCRIPT);
    for (const key of preparation) await page.keyboard.press(key);
    await sleep(500);
    const before = await cpu();
    for (const key of keys) {
      await page.keyboard.press(key);
      await sleep(GUESS_MS);
    }
    return { 'CPU ms a press': ((await cpu()) - before) / keys.length };
  };

export const guesses = () =>
  compare(11, {
    'plain button': guessing(PLAIN, 'tbhfug'),
    'hits and misses in turn': guessing(FROSTY, 'tbhfug'),
    'a roll': guessing(PENNY, Array(6).fill('Enter'), ['Tab', 'Tab', 'Enter']),
  });

const resting =
  (markup, ending = '') =>
  async ({ open, run, cpu }) => {
    await open(markup, SCRIPT);
    await run(`{ const game = document.querySelector('main > *'); ${ending} }`);
    await sleep(2500);
    const before = await cpu();
    await sleep(2000);
    return { 'CPU ms in 2 s': (await cpu()) - before };
  };

export const idle = () =>
  compare(3, {
    'plain button': resting(PLAIN),
    'all three games, idle': resting(`${FROSTY}<hang-man></hang-man>${PENNY}`),
    'after a win': resting(FROSTY, 'game.solve("thunderclap")'),
  });

async function solveLargestGame() {
  const { pennyOdds } = await import(`${location.origin}/core.js`);
  const start = performance.now();
  pennyOdds(50, 50, 0);
  return { ms: performance.now() - start };
}

export const odds = () => compare(9, { 'pennyOdds(50, 50, 0), cold': ({ run }) => run(solveLargestGame) });
