import { setTimeout as sleep } from 'node:timers/promises';
import { browser, compare, median, server } from './harness.js';
import { timeEvents } from './response.js';

const listOf = (size) =>
  Array.from({ length: size }, (_, place) => {
    const word = `w${place.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`;
    return `${word} - a clue to number ${place}`;
  }).join('\n');

const KEYS = 'abcde';

/** For each key in a trace, the main thread's CPU time until its frame is committed. Other programs hardly affect it. */
function workIn(trace) {
  const events = JSON.parse(trace).traceEvents.sort((one, other) => one.ts - other.ts);
  const keys = events.filter(({ name, args }) => name === 'EventDispatch' && args.data.type === 'keydown');
  return keys.map((key) => {
    const commit = events.find(({ name, tid, ts }) => name === 'Commit' && tid === key.tid && ts > key.ts);
    return (commit.tts + (commit.tdur ?? 0) - key.tts) / 1000;
  });
}

/** Only the time to paint is throttled. The CPU time in all includes the new link and preview. */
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
        await sleep(500);
      }
    };
    await sleep(1000);
    const before = await cpu();
    await type();
    const spent = (await cpu()) - before;
    await browser.startTracing(page, {
      categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
    });
    await type();
    const work = median(workIn(await browser.stopTracing()));
    await run(timeEvents);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await type();
    return {
      'ms to paint': median(await run('delays')),
      'CPU ms to paint': work,
      'CPU ms in all': spent / KEYS.length,
    };
  };

const FIELDS = {
  'the paste box': (page) => page.getByLabel('Paste your words'),
  'the table': (page) => page.locator('tbody input').first(),
  'the name': (page) => page.getByLabel('Name of this list'),
};

export const builderResponse = () =>
  compare(
    1,
    Object.fromEntries(
      Object.entries(FIELDS).flatMap(([name, field]) =>
        [20, 1000].map((size) => [`${name}, ${size} words`, typing(field, size)]),
      ),
    ),
  );
