import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hostScenes, SCENES } from './support/every-tag.js';
import { assertAccessible, host, PHONE, SCRIPT } from './support/index.js';

const linked = (look) => `${SCRIPT}<link rel="stylesheet" href="/themes/${look}.css">`;

for (const look of ['ink', 'night', 'chalk', 'clear']) {
  test(`${look} passes axe in every tag, in play and at the end`, async () => {
    await assertAccessible(await hostScenes(SCENES, { head: linked(look) }), look);
  });
}

test('a link deep in a slot can be read in each look, on a light page and a dark one', async () => {
  const footer = '<p slot="footer">See <a href="/shop">our shop</a>.</p>';
  const games = ['hang-man', 'word-game'].map((tag) => `<${tag} word="ox">${footer}</${tag}>`).join('');
  for (const [look, scheme] of [
    ['night', 'light'],
    ['chalk', 'light'],
    ['ink', 'dark'],
    ['clear', 'dark'],
  ]) {
    const head = `${linked(look)}<style>:root { color-scheme: ${scheme} }</style>`;
    await assertAccessible(await host(games, { head }), look);
  }
});

for (const [declaration, colorScheme] of [
  ['--frosty-accent: #ffe9a8', 'light'],
  ['--frosty-surface: #14213d', 'light'],
  ['--frosty-surface: transparent', 'light'],
  ['--frosty-surface: transparent', 'dark'],
]) {
  test(`${declaration} alone gives readable text on a ${colorScheme} page`, async () => {
    const head = `${SCRIPT}<style>:root { ${declaration} }</style>`;
    await assertAccessible(await hostScenes(SCENES, { head, colorScheme }), declaration);
  });
}

test('ink draws no coloured pixel', async () => {
  const page = await hostScenes(SCENES, { head: linked('ink'), viewport: PHONE });
  const { coloured, dark } = await page.evaluate(
    async (png) => {
      const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const { width, height } = picture;
      const canvas = new OffscreenCanvas(width, height).getContext('2d');
      canvas.drawImage(picture, 0, 0);
      const { data } = canvas.getImageData(0, 0, width, height);
      const found = { coloured: new Set(), dark: 0 };
      for (let at = 0; at < data.length; at += 4) {
        const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
        if (red < 64) found.dark++;
        // A filter rounds each channel by itself.
        if (Math.max(red, green, blue) - Math.min(red, green, blue) <= 1) continue;
        const y = at / 4 / width;
        const tags = [...document.querySelectorAll('main > *')];
        found.coloured.add(tags.findLast((tag) => tag.offsetTop <= y).cloneNode().outerHTML);
      }
      return { ...found, coloured: [...found.coloured] };
    },
    (await page.screenshot({ fullPage: true })).toString('base64'),
  );
  assert.deepEqual(coloured, []);
  assert.ok(dark > 10_000);
});
