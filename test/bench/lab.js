import { compare, moduleOf } from './harness.js';

/** In the page: the time until some work is done and drawn, and the longest that a timer was kept waiting meanwhile. */
async function timed(work) {
  const lab = document.querySelector('penny-lab');
  const start = performance.now();
  let [last, longest] = [start, 0];
  const beat = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const pulse = setInterval(beat);
  await work(lab);
  await lab.updateComplete;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  beat();
  clearInterval(pulse);
  return { ms: last - start, 'longest pause, ms': longest };
}

const playing = (lab) => lab.run(10_000);

async function solvingTable({ shadowRoot }) {
  shadowRoot.querySelector('[aria-label="Compare all"]').click();
  while (!shadowRoot.querySelector('[aria-busy=false]')) await new Promise(requestAnimationFrame);
}

const measuring =
  (attributes, work) =>
  async ({ open, run }) => {
    await open(`<penny-lab seed="1" ${attributes}></penny-lab>`, moduleOf('penny-lab'));
    return run(`(${timed})(${work})`);
  };

export const lab = () =>
  compare(5, {
    '10,000 games of 12 pennies': measuring('', playing),
    'the same, stop-at-5 against itself': measuring('first="stop-at-5" second="stop-at-5"', playing),
    'the table at 12 pennies': measuring('', solvingTable),
    '10,000 games of 50 pennies': measuring('pennies="50"', playing),
    'the table at 50 pennies': measuring('pennies="50"', solvingTable),
  });
