import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { assertAccessible, SCRIPT, server, settled, visit } from './support/index.js';

const packaged = (path) => readFile(`node_modules/${path}`, 'utf8');

/** shadcn/ui and Ghost have no stylesheet on npm, so these declare the variables that their documents name. */
const SHADCN = `
  :root { --card: #fff; --card-foreground: #111; --popover: #fff; --primary: #222; --primary-foreground: #fafafa;
    --secondary: #f4f4f4; --secondary-foreground: #222; --muted: #f4f4f4; --destructive: #d00; --border: #e4e4e4; --radius: 10px }
  .dark { --card: #181818; --card-foreground: #fafafa; --popover: #181818; --primary: #e4e4e4; --primary-foreground: #222;
    --secondary: #282828; --secondary-foreground: #fafafa; --muted: #282828; --destructive: #f66; --border: #fff2 }
  #own { background: var(--primary); border-radius: 8px }`;
const GHOST = `
  :root { --ghost-accent-color: #ff1a75; color: #15171a }
  .dark-mode { background: #151719; color: #fff }
  #own { background: var(--ghost-accent-color); border-radius: 8px }`;

const HOSTS = {
  bootstrap: {
    css: await packaged('bootstrap/dist/css/bootstrap.min.css'),
    dark: ['data-bs-theme', 'dark'],
  },
  pico: { css: await packaged('@picocss/pico/css/pico.min.css'), dark: ['data-theme', 'dark'] },
  daisyui: { css: await packaged('daisyui/daisyui.css'), dark: ['data-theme', 'dark'] },
  shadcn: { css: SHADCN, dark: ['class', 'dark'] },
  ghost: { css: GHOST, dark: ['class', 'dark-mode'] },
};

const GAMES = `<melt-frosty word="otter" used="dim"></melt-frosty><hang-man word="ox"></hang-man>
  <penny-drop></penny-drop>`;

async function open(name, sheet, bodyClass = '') {
  server.routes.set(`/${name}.css`, HOSTS[name].css);
  const page = await visit(
    server.add(`<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
      <link rel="stylesheet" href="/${name}.css"><link rel="stylesheet" href="/themes/${sheet}.css">${SCRIPT}
      <style>#own { transition: none }</style>
      <body class="${bodyClass}"><main><div id="inner">
      <button id="own" class="btn btn-primary" aria-label="The host’s own"></button>${GAMES}</div></main>`),
    { reducedMotion: 'reduce' },
  );
  await settled(page);
  await page.locator('melt-frosty').evaluate((game) => [...'tz'].forEach((letter) => game.guess(letter)));
  await page.locator('hang-man').evaluate((game) => game.solve('ox'));
  await settled(page);
  return page;
}

const styleOf = (page, selector, ...names) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, wanted) => wanted.map((name) => getComputedStyle(element)[name]), names);

const textColourOf = (page) => styleOf(page, 'melt-frosty [part=game]', 'color');

/** The main button is filled and rounded as the host's is. */
async function assertMatchesHost(page) {
  const lookOf = (selector) => styleOf(page, selector, 'backgroundColor', 'borderTopLeftRadius');
  assert.deepEqual(await lookOf('hang-man [part~=primary]'), await lookOf('#own'));
}

const turnDark = (page, selector, dark) =>
  page.locator(selector).evaluate((element, pair) => element.setAttribute(...pair), dark);

for (const [name, { dark }] of Object.entries(HOSTS)) {
  test(`the ${name} bridge matches its host, reads well, and follows a dark switch wherever that is`, async () => {
    const page = await open(name, name);
    const light = await textColourOf(page);
    await assertMatchesHost(page);
    await assertAccessible(page, 'light');

    await turnDark(page, '#inner', dark);
    const inner = await textColourOf(page);
    assert.notDeepEqual(inner, light);
    await assertMatchesHost(page);

    await page.locator('#inner').evaluate((element, [attribute]) => element.removeAttribute(attribute), dark);
    await turnDark(page, 'html', dark);
    assert.deepEqual(await textColourOf(page), inner);
    await assertAccessible(page, 'dark');

    const part = await open(name, 'classes', `frosty-${name}`);
    assert.deepEqual(await textColourOf(part), light);
    await turnDark(part, '#inner', dark);
    assert.deepEqual(await textColourOf(part), inner);
    await assertMatchesHost(part);
  });
}

test('every variable that a bridge takes is one that its host declares', async () => {
  for (const name of ['bootstrap', 'pico', 'daisyui']) {
    const taken = (await readFile(`src/themes/${name}.css`, 'utf8')).match(/(?<=var\()--[a-z][\w-]+/g);
    assert.deepEqual(
      taken.filter((variable) => !HOSTS[name].css.includes(`${variable}:`)),
      [],
    );
  }
});

test('the main button has white text on Bootstrap’s blue, and black on a pale brand colour', async () => {
  const page = await open('bootstrap', 'bootstrap');
  const labelColour = async () => (await styleOf(page, 'hang-man [part~=primary]', 'color'))[0];
  assert.equal(await labelColour(), 'color(srgb-linear 1 1 1)');
  await page.addStyleTag({ content: ':root { --bs-primary: #ffd60a }' });
  assert.equal(await labelColour(), 'color(srgb-linear 0 0 0)');
});

test('Penny Drop’s box doesn’t show through a bridge’s clear cloth', async () => {
  const page = await open('ghost', 'ghost');
  const game = page.locator('penny-drop');
  const boxOpacity = async () => (
    await settled(page),
    (await styleOf(page, 'penny-drop .board', 'opacity'))[0]
  );
  await game.evaluate((drop) => Object.assign(drop, { players: 'Ann, Ben' }).start());
  assert.equal(await boxOpacity(), '0');
  await game.evaluate((drop) => drop.roll());
  assert.equal(await boxOpacity(), '1');
});
