import { setTimeout as sleep } from 'node:timers/promises';
import { compare, median, server } from './harness.js';
import { timeEvents } from './response.js';

const listOf = (size) =>
  Array.from({ length: size }, (_, place) => {
    const word = `w${place.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`;
    return `${word} - a clue to number ${place}`;
  }).join('\n');

const KEYS = 'abcdefg';

/** The CPU time is of all that follows a key, such as the new link and preview, and is not throttled. */
const typing =
  (field, size) =>
  async ({ page, cdp, cpu, run }) => {
    await page.goto(`${server.origin}/builder.html`);
    await page.getByLabel('Paste your words').evaluate((box, value) => {
      box.value = value;
      box.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste' }));
    }, listOf(size));
    await page.getByText(`Words: ${size.toLocaleString('en')}.`).waitFor();
    await field(page).focus();
    const type = async () => {
      for (const key of KEYS) {
        await page.keyboard.press(key);
        await sleep(700);
      }
    };
    await sleep(1000);
    const before = await cpu();
    await type();
    const spent = (await cpu()) - before;
    await run(timeEvents);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await type();
    return {
      'ms to paint': median(await run('delays')),
      'CPU ms a key': spent / KEYS.length,
    };
  };

const FIELDS = {
  'the paste box': (page) => page.getByLabel('Paste your words'),
  'the table': (page) => page.locator('tbody input').first(),
  'the name': (page) => page.getByLabel('Name of this list'),
};

export const builderResponse = () =>
  compare(
    3,
    Object.fromEntries(
      Object.entries(FIELDS).flatMap(([name, field]) =>
        [20, 200, 2000].map((size) => [`${name}, ${size} words`, typing(field, size)]),
      ),
    ),
  );
