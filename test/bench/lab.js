import { browser, compare, moduleOf } from './harness.js';

/** In the page: the time until some work is done and drawn. */
async function timed(work) {
  const start = performance.now();
  await work(document.querySelector('penny-lab'));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/** The page's tasks, in microseconds by the clock (`dur`) and of CPU time (`tdur`). */
function tasksIn(trace) {
  const events = JSON.parse(trace).traceEvents;
  const { pid, tid } = events.find(({ name }) => name === 'TimerFire');
  return events.filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid);
}

const playing = (lab) => lab.run(10_000);

async function solvingTable({ shadowRoot }) {
  shadowRoot.querySelector('[aria-label="Compare all"]').click();
  while (!shadowRoot.querySelector('[aria-busy=false]')) await new Promise(requestAnimationFrame);
}

const measuring =
  (attributes, work) =>
  async ({ page, open, run, cpu }) => {
    await open(`<penny-lab seed="1" ${attributes}></penny-lab>`, moduleOf('penny-lab'));
    await browser.startTracing(page, {
      categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
    });
    const before = await cpu();
    const ms = await run(`(${timed})(${work})`);
    const used = (await cpu()) - before;
    const tasks = tasksIn(await browser.stopTracing());
    const longest = (clock) => Math.max(...tasks.map((task) => task[clock] ?? 0)) / 1000;
    return {
      ms,
      'CPU ms': used,
      'longest task, ms': longest('dur'),
      'longest task, CPU ms': longest('tdur'),
    };
  };

export const lab = () =>
  compare(5, {
    '10,000 games of 12 pennies': measuring('', playing),
    'the same, stop-at-5 against itself': measuring('first="stop-at-5" second="stop-at-5"', playing),
    'the table at 12 pennies': measuring('', solvingTable),
    '10,000 games of 50 pennies': measuring('pennies="50"', playing),
    'the table at 50 pennies': measuring('pennies="50"', solvingTable),
  });
