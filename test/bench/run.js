// Measures the built files. Name benchmarks to run only those: npm run bench -- startup odds
import { cpus } from 'node:os';
import { dealing } from './boards.js';
import { builderResponse } from './builder.js';
import { manyDays } from './days.js';
import { browser, server } from './harness.js';
import { lab } from './lab.js';
import { builderScaling, largeLists, listScaling } from './lists.js';
import { guesses, idle, odds } from './play.js';
import { response } from './response.js';
import { resultCodes, termResults } from './results.js';
import { manyGames, startup } from './startup.js';

const BENCHMARKS = {
  startup,
  guesses,
  response,
  builderResponse,
  idle,
  manyGames,
  manyDays,
  largeLists,
  listScaling,
  builderScaling,
  dealing,
  odds,
  lab,
  resultCodes,
  termResults,
};
const wanted = process.argv.slice(2);

console.log(
  `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}. Medians of interleaved runs.`,
);
try {
  for (const [name, measure] of Object.entries(BENCHMARKS)) {
    if (wanted.length && !wanted.includes(name)) continue;
    console.log(`\n${name}`);
    console.table(await measure());
  }
} finally {
  await browser.close();
  server.close();
}
