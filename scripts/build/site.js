import { createHash } from 'node:crypto';
import { copyFile, cp, readFile } from 'node:fs/promises';
import { bundle, importSource } from './bundle.js';
import { write } from './files.js';
import { gameCode } from './game-code.js';
import { buildManual } from './manual.js';
import { messagesJson } from './messages.js';
import { withSnippets } from './snippets.js';
import { buildTopics, topicsJson } from './topics.js';

const SITE = 'dist/site';
const AS_THEY_ARE = {
  'player/player.css': 'src/player/player.css',
  'icon.svg': 'src/site/icon.svg',
  'site.css': 'src/site/site.css',
  'snippets.css': 'src/site/snippets.css',
  'manual.css': 'src/site/manual.css',
  'gallery.css': 'demo/gallery.css',
  'mock-sites.css': 'demo/mock-sites.css',
  'themes.html': 'src/site/theme-editor/themes.html',
  'theme-editor.css': 'src/site/theme-editor/theme-editor.css',
  'theme-controls.css': 'src/theming/controls.css',
  'words.txt': 'demo/words.txt',
  'italian.html': 'demo/italian.html',
  'italian.js': 'demo/italian.js',
};
const DOWNLOADS = [
  'frosty-games.js',
  'frosty-games.min.js',
  'frosty-games.css',
  'frosty-games-wordpress.zip',
  'licences.txt',
];

const BUILDER_STYLES = [
  ...['builder', 'words', 'media', 'timetable', 'results', 'term'].map(
    (name) => `src/builder/styles/${name}.css`,
  ),
  'src/theming/controls.css',
  'src/export/print/print.css',
  'src/export/print/spelling.css',
];

const read = (path) => readFile(path, 'utf8');

const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const hashesOf = (markup, pattern) =>
  Array.from(markup.matchAll(pattern), ([, text]) => hashOf(text)).join(' ');

/** Hashes work wherever the page is, even as a file. It can load a list's pictures and recordings, and can connect to nothing. */
const policyFor = ({ scripts, styles }, games) =>
  [
    "default-src 'none'",
    `script-src ${hashesOf(scripts, /<script>(.*?)<\/script>/gs)} ${hashOf(games)}`,
    `style-src ${hashesOf(styles, /<style>(.*?)<\/style>/gs)}`,
    'img-src data: blob: http: https:',
    'media-src data: blob: http: https:',
    // A large workbook is zipped in a worker.
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/** The builder holds all it needs, and reads the scripts that it hands out from its own page. */
async function builderPage(inlineScript) {
  const { wholeScript } = await importSource('src/export/game-script.ts');
  const code = await gameCode();
  const parts = {
    icon: `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(await read('src/site/icon.svg'))}" />`,
    styles: `<style>${await read('src/site/site.css')}${(await Promise.all(BUILDER_STYLES.map(read))).join('')}</style>`,
    scripts: [
      inlineScript(JSON.stringify(code)).replace('<script', '<script id="games" type="application/json"'),
      inlineScript(await bundle('src/export/scorm/reporter.ts')).replace(
        '<script',
        '<script id="reporter" type="text/plain"',
      ),
      inlineScript(await topicsJson()).replace('<script', '<script id="ready-lists" type="application/json"'),
      inlineScript(await bundle('src/builder/main.ts')),
    ].join('\n'),
  };
  parts.policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(parts, wholeScript(code))}" />`;
  return (await read('src/builder/builder.html')).replace(/<!-- build: (\w+) -->/g, (_, name) => parts[name]);
}

/** Without a script the player can't choose a language, so it says so in all of them. */
async function playerPage(escapeMarkup) {
  const { FALLBACK } = await importSource('src/locales/tables/pages.ts');
  const notices = Object.entries(FALLBACK).map(
    ([lang, { needsScripts }]) => `<p lang="${lang}" dir="auto">${escapeMarkup(needsScripts)}</p>`,
  );
  return (await read('src/player/play.html')).replace('<!-- build: noscript -->', notices.join(''));
}

export async function buildSite() {
  const { escapeMarkup, inlineScript } = await importSource('src/export/markup.ts');
  for (const page of ['index.html', 'compose.html']) {
    await write(`${SITE}/${page}`, withSnippets(await read(`demo/${page}`), escapeMarkup));
  }
  await write(`${SITE}/builder.html`, await builderPage(inlineScript));
  await write(`${SITE}/play.html`, await playerPage(escapeMarkup));
  await write(`${SITE}/player/main.js`, `\ufeff${await bundle('src/player/main.ts')}`);
  await write(`${SITE}/copy.js`, await bundle('src/site/copy.ts'));
  await write(`${SITE}/gallery.js`, await bundle('src/site/gallery.ts'));
  await write(`${SITE}/theme-editor.js`, await bundle('src/site/theme-editor/main.ts'));
  await write(`${SITE}/messages.json`, await messagesJson());
  await buildManual(SITE);
  await buildTopics(`${SITE}/topics`);
  await write(`${SITE}/core.js`, await bundle('src/core/index.ts', { format: 'es' }));
  for (const [file, source] of Object.entries(AS_THEY_ARE)) await copyFile(source, `${SITE}/${file}`);
  for (const file of DOWNLOADS) await copyFile(`dist/${file}`, `${SITE}/${file}`);
  for (const folder of ['cdn', 'themes'])
    await cp(`dist/${folder}`, `${SITE}/${folder}`, { recursive: true });
}
