import assert from 'node:assert/strict';
import { copyFile, readdir, readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { decodePuzzle, encodePuzzle } from 'frosty-games/share';
import {
  fileFor,
  filledBuilder,
  openBuilder,
  pasteBox,
  previewed,
  tableOf,
  textFor,
  WORDS,
} from './support/builder.js';
import {
  assertAccessible,
  button,
  host,
  overflowOf,
  scratch,
  server,
  visit,
  wordsOf,
} from './support/index.js';

const LISTS = 'test/fixtures/lists';
const ANSWERS = /ma.{1,8}ana|Tomorrow|R&(amp;)?D/;
const fileField = (page) => page.getByLabel('Or choose a file');
const wordsIn = ({ words = [] }) => words.map((entry) => entry.word ?? entry).join('|');

async function assertPlaysWords(scope) {
  const game = scope.locator('melt-frosty:defined');
  assert.deepEqual(await wordsOf(game), WORDS);
}

test('the link, the snippets and the shortcode hold the words, unreadably', async () => {
  const page = await filledBuilder();
  const texts = [];
  for (const name of ['A link', 'An embed', 'A script and tag', 'All the code', 'A WordPress']) {
    texts.push(await textFor(page, name));
  }
  const [link, iframe, script, inline, shortcode] = texts;
  for (const text of [link, iframe, script, inline.split('</script>').at(-1), shortcode])
    assert.doesNotMatch(text, ANSWERS);
  await assertPlaysWords(await visit(link));
  await assertPlaysWords((await host(iframe, { head: '' })).frameLocator('iframe'));
  await assertPlaysWords(await host(script, { head: '' }));
  const alone = await visit(server.add(`<!doctype html><html lang="es">${inline}`));
  await assertPlaysWords(alone);
  await button(alone, 'Practicar las falladas').waitFor();
  assert.equal(alone.requested.length, 1);
  const [, token] = /^\[melt-frosty puzzle="(.*)"\]$/.exec(shortcode);
  assert.equal(wordsIn(await decodePuzzle(token)), wordsIn({ words: WORDS }));
});

test('mailed on its own, it makes a file that plays offline, and warns about links', async () => {
  await copyFile('dist/site/builder.html', `${scratch}/mailed.html`);
  const page = await filledBuilder({ offline: true }, pathToFileURL(`${scratch}/mailed.html`).href);
  await page.getByText('This will only work on this machine').waitFor();
  for (const address of ['school.example/games', 'https://school.example/games/play.html#old']) {
    await page.getByLabel('Address of your').fill(address);
    assert.match(await textFor(page, 'A link'), /^https:\/\/school\.example\/games\/play\.html#1-/);
  }
  assert.equal(await page.locator('.warning').count(), 0);
  await page.getByLabel('Address of your').fill('javascript:alert(1)');
  await page.getByText('That is not a web address').waitFor();

  const { path, bytes } = await fileFor(page, 'A single file');
  assert.doesNotMatch(bytes.toString().split('<script>')[0], ANSWERS);
  const game = await visit(pathToFileURL(path).href, { offline: true });
  await assertPlaysWords(game);
  assert.deepEqual([page.requested.length, game.requested.length], [1, 1]);
});

test('reads every sample file, and a workbook', async () => {
  const entries = JSON.parse(await readFile(`${LISTS}/expected.json`, 'utf8'));
  const page = await openBuilder();
  const files = (await readdir(LISTS))
    .filter((name) => name !== 'expected.json')
    .map((name) => `${LISTS}/${name}`);
  for (const file of [...files, 'test/fixtures/workbook.xlsx']) {
    await pasteBox(page).fill('');
    await previewed(page, ({ words }) => !words);
    await fileField(page).setInputFiles(file);
    await previewed(page, ({ words }) => words);
    assert.deepEqual(await tableOf(page), entries, file);
  }
  await page.getByText('Only the first sheet, “Week 1”, was read.').waitFor();
});

test('takes a dropped file, and keeps its words when the next is refused', async () => {
  const page = await openBuilder();
  const drop = (content, name) =>
    page.evaluate(
      ([text, fileName]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], fileName));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [content, name],
    );
  await drop('ox\n123\nOX', 'words.txt');
  await page.getByText('Line 2, “123”. It has no letter.').waitFor();
  await page.getByText('Line 3, “OX”. It is a repeat.').waitFor();
  await drop('%PDF-1.7', 'words.pdf');
  await page.getByText(/This is a PDF.*still has the words from before/).waitFor();
  await drop('PK\x03\x04 cut off', 'words.xlsx');
  await page.getByText('damaged workbook').waitFor();
  assert.deepEqual(await tableOf(page), [{ word: 'ox' }]);
});

test('says when a file’s letters depend on the language of the words', async () => {
  const page = await openBuilder();
  const file = { name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('\xea\xee\xf2', 'latin1') };
  await page.locator('[type=file]').setInputFiles(file);
  await page.getByText('older encoding').waitFor();
  await page.getByLabel('Language of the words').selectOption('ru');
  await previewed(page, (puzzle) => wordsIn(puzzle) === 'кот');
});

test('one switch says what the commas are for', async () => {
  const page = await openBuilder();
  await pasteBox(page).fill('cat, purrs\ndog, barks');
  assert.ok(await page.getByLabel('Are part of the words').isChecked());
  await page.getByLabel('Start clues').click();
  await previewed(page, (puzzle) => wordsIn(puzzle) === 'cat|dog');
  await page.getByLabel('Separate words').click();
  await previewed(page, (puzzle) => wordsIn(puzzle) === 'cat|purrs|dog|barks');
});

test('edits in the table reach the game, and survive more pasting', async () => {
  const page = await filledBuilder();
  await button(page, 'Remove word 3').click();
  await page.getByLabel('Word 2', { exact: true }).fill('polar bear');
  await button(page, 'Add a word').click();
  await page.keyboard.type('ox');
  await previewed(page, (puzzle) => wordsIn(puzzle) === 'mañana|polar bear|ox');
  await pasteBox(page).press('Control+End');
  await page.keyboard.type('elk');
  await previewed(page, (puzzle) => wordsIn(puzzle) === 'mañana|polar bear|ox|elk');
});

test('options and colours reach the game, with a warning on poor contrast', async () => {
  const page = await filledBuilder();
  await page.getByLabel('Language of the words').selectOption('Spanish');
  await page.getByLabel('Language of the buttons').selectOption('German');
  await page.getByLabel('Background').fill('#222222');
  await page.getByText('the text will be hard to read').waitFor();
  await page.getByLabel('Text', { exact: true }).fill('#ffffff');
  await page.getByLabel('Buttons', { exact: true }).fill('#ffcc00');
  const { mode, lang, wordLang, theme } = await previewed(page, ({ theme }) => theme?.['--frosty-accent']);
  assert.deepEqual([mode, lang, wordLang, theme['--frosty-on-accent']], ['list', 'de', 'es', '#000000']);
  assert.equal(await page.getByText('Poor contrast').count(), 0);
  await button(page, 'Ñ').waitFor();
  await page.getByRole('radio', { name: 'Penny Drop' }).check();
  assert.equal((await previewed(page, ({ game }) => game === 'penny-drop')).words, undefined);
});

test('says when a link is too long for a QR code', async () => {
  const page = await filledBuilder();
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  const words = Array.from({ length: 1500 }, (_, index) => `w${((index * 2654435761) >>> 0).toString(36)}`);
  await pasteBox(page).fill(words.join('\n'));
  await page.getByText('too long for a QR code').waitFor();
});

test('keeps the draft and named lists, and opens an old link whole', async () => {
  const page = await filledBuilder();
  page.on('dialog', (dialog) => dialog.accept());
  await page.getByLabel('Name of this list').fill('Week <1>');
  await page.keyboard.press('Enter');
  await page.reload();
  assert.deepEqual(await tableOf(page), WORDS);

  const old = {
    game: 'hang-man',
    words: ['elk'],
    mask: '_',
    maxMisses: 4,
    theme: { '--frosty-hit': '#0f0' },
  };
  await page
    .getByLabel('A link you made earlier')
    .fill(`https://school.example/play.html#${await encodePuzzle(old)}`);
  await button(page, 'Edit it').click();
  assert.deepEqual(await previewed(page, ({ game }) => game === 'hang-man'), old);
  await button(page, 'Open Week <1>').click();
  assert.deepEqual(await tableOf(page), WORDS);
});

test('opens a list saved in version 1', async () => {
  const saved = await readFile('test/fixtures/builder-v1.json', 'utf8');
  const before = (page) =>
    page.addInitScript((text) => localStorage.setItem('frosty-games:builder:list:Week 1', text), saved);
  const page = await openBuilder({ before });
  await button(page, 'Open Week 1').click();
  const { game, entries, settings } = JSON.parse(saved).draft;
  assert.deepEqual(await previewed(page, ({ words }) => words), { game, words: entries, ...settings });
});

test('is accessible, and fits a small phone', async () => {
  for (const colorScheme of ['light', 'dark']) {
    const page = await filledBuilder({ colorScheme, viewport: { width: 320, height: 640 } });
    await pasteBox(page).fill('cat, dog, 123');
    await page.getByText('Skipped').waitFor();
    await assertAccessible(page, colorScheme);
    assert.equal(await overflowOf(page), 0);
  }
});
