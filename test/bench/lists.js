import { readFile } from 'node:fs/promises';
import { SCRIPT } from '../e2e/support/browser.js';
import { compare, server } from './harness.js';

/** In the page: times some work, and the longest that it kept the page from answering. */
async function timed(work) {
  let longest = 0;
  new PerformanceObserver((list) =>
    list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration))),
  ).observe({ type: 'longtask' });
  const start = performance.now();
  globalThis.kept = await work();
  const ms = performance.now() - start;
  await new Promise((resolve) => setTimeout(resolve, 100));
  return { ms, 'longest task over 50 ms': longest };
}

const splitting = (src) => `async () => new Set((await (await fetch('${src}')).text()).split('\\n'))`;

const playing = (src) => `async () => {
  const game = Object.assign(document.createElement('melt-frosty'), { src: '${src}' });
  await document.body.appendChild(game).ready;
  if (game.state.status !== 'playing') throw new Error(game.shadowRoot.textContent);
}`;

const loading =
  (work) =>
  async ({ open, run, cpu, heap }) => {
    await open('', SCRIPT);
    const [heapBefore, cpuBefore] = [await heap(), await cpu()];
    const times = await run(`(${timed})(${work})`);
    return { 'CPU ms': (await cpu()) - cpuBefore, ...times, 'heap MB': ((await heap()) - heapBefore) / 1e6 };
  };

export async function largeLists() {
  const dictionary = await readFile('/usr/share/dict/american-english', 'utf8').catch(() => {
    throw new Error('This benchmark needs Debian’s word list: apt-get install wamerican');
  });
  const words = dictionary.split('\n').slice(0, 100_000);
  server.routes.set('/100k.txt', words.join('\n'));
  server.routes.set(
    '/1m.txt',
    [...'abcdefghij'].flatMap((ending) => words.map((word) => word + ending)).join('\n'),
  );
  return compare(7, {
    'fetch and split 100,000': loading(splitting('/100k.txt')),
    'play 100,000': loading(playing('/100k.txt')),
    'play 1,000,000': loading(playing('/1m.txt')),
  });
}
