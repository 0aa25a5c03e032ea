import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { test } from 'node:test';
import { readWordList } from 'frosty-games/lists';
import MarkdownIt from 'markdown-it';
import { compileScript, parse } from 'vue/compiler-sfc';
import { section } from '../../scripts/generate/reference.js';
import { PAGES, SNIPPETS } from '../support/manual.js';
import { assertSnippetPlays, bundleApp, host, server, stateOf } from './support/index.js';
import { svelte } from './support/svelte.js';

const GAME = '<melt-frosty word="ox"></melt-frosty>';

// The manual's own back end, which has nothing saved.
server.routes.set(`/saves/${encodeURIComponent('frosty-games:melt-frosty:week-1')}`, '');

/** Bundles code as if it were files of this package, which can import it by name. */
function bundleFiles(files) {
  const sources = new Map(Object.entries(files).map(([name, code]) => [resolve(name), code]));
  const [entry] = sources.keys();
  const resolveId = (id) => (sources.has(resolve(id)) ? resolve(id) : null);
  const snippets = { name: 'snippets', enforce: 'pre', resolveId, load: (id) => sources.get(id) };
  return bundleApp(entry, [snippets, svelte]);
}

async function assertReady(page) {
  const statuses = await page
    .locator('melt-frosty, hang-man, word-search, word-pairs, penny-drop')
    .evaluateAll((games) => Promise.all(games.map((game) => game.ready.then(() => game.state.status))));
  assert.ok(statuses.length);
  for (const status of statuses) assert.match(status, /playing|welcome/);
}

async function readsWhole(code, language) {
  const { entries, skipped } = await readWordList(code, { name: `list.${language}` });
  // The examples' entries are numbered, or end in a word in small letters.
  assert.equal(entries.length, code.match(/^(\d|.*;[a-z]+$)/gm).length);
  assert.deepEqual(skipped, []);
}

/** A framework's example is a component that plays a game, and calls `onResult` at its end. */
async function assertReportsResult(files) {
  const page = await host(`<div id="app"></div>${await bundleFiles(files)}`, { head: '' });
  assert.equal((await stateOf(page)).status, 'playing');
  await page.locator('melt-frosty').evaluate((game) => game.giveUp());
  assert.equal(await page.title(), 'false');
}

const RUNNERS = {
  async html(code) {
    // Without its script, a tag would be waited for without end.
    assert.match(code, /<script/);
    // A snippet may need a list file only if it says so.
    if (code.includes('words.txt')) assert.match(code, /<!--.*words\.txt.*-->/);
    if (!code.includes('<iframe')) return assertSnippetPlays(code);
    for (const markup of [code, new MarkdownIt({ html: true }).render(code)]) {
      const page = await host(markup, { head: '' });
      await page.waitForFunction(() => document.querySelector('iframe').height !== '650');
      assert.equal((await stateOf(page.frameLocator('iframe'))).status, 'playing');
    }
  },

  async css(code) {
    const page = await host(GAME, { reducedMotion: 'reduce' });
    await page.locator('melt-frosty').evaluate((game) => game.solve('ox'));
    const before = await page.screenshot();
    const style = await page.addStyleTag({ content: code });
    assert.equal(await style.evaluate(({ sheet }) => sheet.cssRules.length), code.match(/\{/g).length);
    assert.ok(!before.equals(await page.screenshot()));
  },

  /** A line that ends in `// → value` must give that value. */
  async js(code) {
    const checked = code.replace(/^(.*); \/\/ → (.*)$/gm, 'pairs.push([$1, $2]);');
    const script = await bundleFiles({
      'snippet.js': `const pairs = [];${checked};globalThis.shown = pairs;`,
    });
    const page = await host(GAME + script);
    const pairs = await (await page.waitForFunction(() => globalThis.shown)).jsonValue();
    assert.equal(pairs.length, code.split('→').length - 1);
    for (const [actual, expected] of pairs) assert.deepEqual(actual, expected);
    await assertReady(page);
  },

  jsx: (code) =>
    assertReportsResult({
      'app.jsx': `import { createRoot } from 'react-dom/client';
        import Quiz from './snippet.jsx';
        createRoot(document.querySelector('#app')).render(<Quiz onResult={(won) => (document.title = won)} />);`,
      'snippet.jsx': code,
    }),

  vue(code) {
    const templateParseOptions = { isCustomElement: (tag) => tag.includes('-') };
    const { descriptor } = parse(code, { templateParseOptions });
    return assertReportsResult({
      'app.js': `import { createApp } from 'vue';
        import Quiz from './snippet.ts';
        createApp(Quiz, { onResult: (won) => (document.title = won) }).mount('#app');`,
      'snippet.ts': compileScript(descriptor, { id: 'quiz', inlineTemplate: true }).content,
    });
  },

  svelte: (code) =>
    assertReportsResult({
      'app.js': `import { mount } from 'svelte';
        import Quiz from './Snippet.svelte';
        mount(Quiz, { target: document.querySelector('#app'), props: { onResult: (won) => (document.title = won) } });`,
      'Snippet.svelte': code,
    }),

  txt: readsWhole,
  csv: readsWhole,
};

/** Sketches are not code. start.test.js and CI run the commands, the WordPress tests the shortcodes, and blogs.test.js a blog's files. */
const NOT_RUN_HERE = ['text', 'sh', 'shortcode', 'json', 'mjs', 'template'];

for (const { where, language, code } of SNIPPETS) {
  if (!NOT_RUN_HERE.includes(language)) test(`${where} works`, () => RUNNERS[language](code, language));
}

test('every link, source file and npm script that the manual names exists', async () => {
  const { scripts } = JSON.parse(await readFile('package.json', 'utf8'));
  const anchorsOf = (text) =>
    text.match(/(?<=^#+ ).*/gm).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const tagPages = { path: 'demo/tags.md', text: await readFile('demo/tags.md', 'utf8') };
  for (const { path, text } of [...PAGES, tagPages]) {
    for (const [link, file, anchor] of text.matchAll(/\]\((?!https:)([^#)]*)#?([^)]*)\)/g)) {
      const target = await readFile(file ? join(dirname(path), file) : path, 'utf8');
      assert.ok(!anchor || anchorsOf(target).includes(anchor), `${path}: ${link}`);
    }
    for (const [file] of text.matchAll(/(?<=`)(src|demo|test|scripts|dist)\/[\w./-]*(?=`)/g))
      assert.ok(existsSync(file), `${path}: ${file}`);
    for (const [, name] of text.matchAll(/npm run ([\w:-]+)/g))
      assert.ok(name in scripts, `${path}: ${name}`);
  }
});

test('a table that two tags share gives each tag’s own meaning of a setting', () => {
  const tag = (tagName, meanings) => ({
    tagName,
    members: Object.entries(meanings).map(([name, description]) => ({ kind: 'field', name, description })),
  });
  const table = section([
    tag('a-grid', { count: 'Words.', seed: 'Luck.' }),
    tag('a-deck', { count: 'Pairs.', seed: 'Luck.', face: 'Side.' }),
  ]);
  assert.deepEqual(table.match(/^\| `.*/gm), [
    '| `count` |  | On `<a-grid>`: Words. On `<a-deck>`: Pairs. |',
    '| `seed` |  | Luck. |',
    '| `face` |  | Side. Only on `<a-deck>`. |',
  ]);
});
