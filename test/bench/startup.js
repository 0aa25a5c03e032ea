import { setTimeout as sleep } from 'node:timers/promises';
import { bundle } from '../../scripts/build/bundle.js';
import { SCRIPT } from '../e2e/support/browser.js';
import { compare, moduleOf, painted, server } from './harness.js';

/** Work that is put off until after the first paint still counts. */
const SETTLING_MS = 400;

const starting =
  (tag, head) =>
  async ({ page, open, run, cpu }) => {
    let requests = 0;
    page.on('request', (request) => (requests += request.resourceType() !== 'document'));
    await open(`<${tag}></${tag}>`, head);
    const shown = await run('performance.now()');
    await sleep(SETTLING_MS);
    return { 'CPU ms': await cpu(), 'ms until shown': shown, requests };
  };

export async function startup() {
  server.routes.set('/cdn/hello.js', await bundle('test/bench/hello.ts', { format: 'es' }));
  return compare(41, {
    'Lit hello-world': starting('hello-world', moduleOf('hello')),
    '<melt-frosty>, module': starting('melt-frosty', moduleOf('melt-frosty')),
    '<melt-frosty>, one-file script': starting('melt-frosty', SCRIPT),
    'the same with defer, as a module is': starting('melt-frosty', SCRIPT.replace('>', ' defer>')),
  });
}

const crowd =
  (count) =>
  async ({ page, open, run, cpu, heap }) => {
    let fetches = 0;
    page.on('request', (request) => (fetches += request.url().endsWith('words.txt')));
    await open('', SCRIPT);
    const [heapBefore, cpuBefore] = [await heap(), await cpu()];
    await run(
      `document.querySelector('main').innerHTML = '<melt-frosty src="words.txt"></melt-frosty>'.repeat(${count})`,
    );
    await run(painted);
    return {
      'CPU ms': (await cpu()) - cpuBefore,
      'heap kB a game': ((await heap()) - heapBefore) / count / 1000,
      fetches,
    };
  };

export const manyGames = () => compare(5, { '10 games': crowd(10), '100 games': crowd(100) });
