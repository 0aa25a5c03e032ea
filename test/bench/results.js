import { importSource } from '../../scripts/build/bundle.js';
import { compare, painted, server } from './harness.js';

const { writeResultCode } = await importSource('src/formats/result-code.ts');
const { writeTermCode } = await importSource('src/formats/term-code.ts');
const { childAfter } = await importSource('test/support/children.ts');

/** A mail for each pupil, with a code for twenty words that is wrapped and quoted. */
function mailOf(pupil, week = 1) {
  const results = Array.from({ length: 20 }, (_, place) => {
    const stars = (pupil * place) % 4;
    return { word: `spelling${place}`, won: stars > 0, misses: 3 - stars, hints: 0, stars };
  });
  const code = writeResultCode({
    name: `Pupil ${pupil}`,
    date: '2027-01-04',
    time: pupil,
    pass: pupil,
    listName: `Week ${week}`,
    results,
  });
  return `Here is my homework.\n> ${code.replace(/.{70}/g, '$&\n> ')}\nBye!\n`;
}

/** In the page: the time from a paste until its results are drawn. */
async function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const start = performance.now();
  document
    .querySelector('#heap')
    .dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return { ms: performance.now() - start, rows: document.querySelectorAll('.grid tbody tr').length };
}

const reading =
  (count) =>
  async ({ page, run }) => {
    await page.goto(`${server.origin}/builder.html#results`);
    await page.waitForSelector('#heap');
    return run(
      `(${paste})(${JSON.stringify(Array.from({ length: count }, (_, pupil) => mailOf(pupil)).join(''))})`,
    );
  };

/** The time from a reload until the stored results of 30 pupils for 36 weeks are drawn. */
async function openingTerm({ page, run }) {
  await page.goto(`${server.origin}/builder.html#results`);
  await page.waitForSelector('#heap');
  const mails = Array.from({ length: 30 * 36 }, (_, place) => mailOf(place % 30, Math.floor(place / 30)));
  await run(`(${paste})(${JSON.stringify(mails.join(''))})`);
  await page.waitForTimeout(2000);
  await page.reload();
  await page.waitForSelector('.grid');
  return { ms: await run('performance.now()') };
}

export const resultCodes = () =>
  compare(5, { '100 codes': reading(100), '1,000 codes': reading(1000), 'Opening a term': openingTerm });

/** Each pupil hands in a term of 15 words a week. It times their paste, and then a reload until the term is drawn. */
function termOf(pupils, weeks) {
  const reports = Array.from({ length: 30 }, (_, number) => childAfter(weeks, 'Pupil', number).report());
  const codes = Array.from({ length: pupils }, (_, pupil) =>
    writeTermCode({ ...reports[pupil % reports.length], name: `Pupil ${pupil}` }),
  );
  return async ({ page, run, cpu, heap }) => {
    await page.goto(`${server.origin}/builder.html#results`);
    await page.waitForSelector('#heap');
    const pasted = await run(`(${paste})(${JSON.stringify(codes.join('\n'))})`);
    await page.waitForTimeout(2000);
    await page.reload();
    await page.waitForSelector('.term-grid');
    await run(painted);
    return {
      'ms to paste': pasted.ms,
      'ms to open': await run('performance.now()'),
      'CPU ms to open': await cpu(),
      'heap MB': (await heap()) / 1e6,
    };
  };
}

export const termResults = () =>
  compare(5, {
    '30 pupils, 3 weeks': termOf(30, 3),
    '30 pupils, 36 weeks': termOf(30, 36),
    '300 pupils, 36 weeks': termOf(300, 36),
  });
