import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, overflowOf, pick, server, settled, visit } from './support/index.js';

for (const name of ['index.html', 'compose.html']) {
  test(`${name} is accessible, fits a small phone, and has no broken or absolute link`, async () => {
    const page = await visit(`${server.origin}/${name}`, {
      viewport: { width: 320, height: 640 },
      reducedMotion: 'reduce',
    });
    await settled(page);
    assert.equal(await page.locator('[part=error]').count(), 0);
    assert.equal(await overflowOf(page), 0);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await assertAccessible(page, colorScheme);
    }
    const links = await page
      .locator('[href], [src]')
      .evaluateAll((all) => all.map((link) => link.getAttribute('href') ?? link.getAttribute('src')));
    for (const link of links) {
      assert.doesNotMatch(link, /^\/|:/);
      assert.ok((await fetch(`${server.origin}/${link}`)).ok, link);
    }
  });
}

test('the composed game is played to its end, and the custom figure follows its own', async () => {
  const page = await visit(`${server.origin}/compose.html`);
  await pick(page.locator('#keys'), ['ZSKATE', 'COA', 'MITEN', 'IGLO'].join(''));
  assert.equal(await page.locator('#word').textContent(), 'Words found: 4');
  assert.deepEqual(await page.locator('#frosty').evaluate(({ step, happy }) => [step, happy]), [1, true]);

  await page.locator('#balloons').evaluate((game) => game.newGame('ox'));
  await pick(page.locator('#balloons'), 'AB');
  assert.equal(await page.locator('balloon-bunch').textContent(), '🎈'.repeat(4));
});
