import { setTimeout as sleep } from 'node:timers/promises';
import { SCRIPT } from '../e2e/support/browser.js';
import { compare } from './harness.js';

const PLAIN = '<button onkeydown="this.textContent = event.timeStamp">Press</button>';
const FROSTY = '<melt-frosty word="thunderclap"></melt-frosty>';
const PENNY = '<penny-drop players="A, B" pennies="50" seed="1"></penny-drop>';

/** Longer than any of a guess's animations. */
const GUESS_MS = 1000;

const guessing =
  (markup, keys, { preparation = ['Tab'], reducedMotion } = {}) =>
  async ({ page, open, cpu }) => {
    await page.emulateMedia({ reducedMotion });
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
    'the same with reduced motion': guessing(FROSTY, 'tbhfug', { reducedMotion: 'reduce' }),
    'a roll': guessing(PENNY, Array(6).fill('Enter'), { preparation: ['Tab', 'Tab', 'Enter'] }),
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
