import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runsOf } from '../support/boards.js';
import { clearBoard } from './support/every-tag.js';
import { assertAccessible, button, host, overflowOf, PHONE, stateOf } from './support/index.js';

const TEN =
  'kingfisher, woodpecker, chaffinch, blackbird, goldcrest, nightingale, treecreeper, starling, wren, swift';
const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };

async function middleOf(page, [row, column]) {
  const { x, y, width, height } = await page
    .locator(`[data-row="${row}"][data-column="${column}"]`)
    .boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const foundOn = async (page) => (await stateOf(page)).progress.results.map(({ word }) => word);
const runOf = async (page, letters) => runsOf((await stateOf(page)).grid, letters)[0];

async function dragFinger(page, from, to) {
  const client = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => client.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  for (const share of [0.2, 0.5, 0.8, 1])
    await touch('touchMove', { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  await touch('touchEnd');
}

test('a crooked drag snaps to its word, draws a loop and doesn’t scroll the page', async () => {
  const page = await host(
    `<word-search words="${TEN}" seed="1"></word-search><p style="height:200vh">`,
    TOUCH,
  );
  const { words } = await stateOf(page);
  for (const { word } of words.slice(0, -1)) {
    const { from, to, step } = await runOf(page, word.toUpperCase());
    const end = await middleOf(page, from);
    const astray = step === '0,1' ? { ...end, y: end.y + 20 } : { ...end, x: end.x + 20 };
    await dragFinger(page, await middleOf(page, to), astray);
  }
  assert.deepEqual(
    await foundOn(page),
    words.slice(0, -1).map(({ word }) => word),
  );
  assert.equal(await page.locator('.loop.found').count(), words.length - 1);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

for (const [kind, options] of Object.entries({ finger: TOUCH, mouse: {} })) {
  test(`a ${kind} finds a word by its two ends, after a change of mind`, async () => {
    const page = await host('<word-search words="otter, badger, heron" seed="1"></word-search>', options);
    const { from, to } = await runOf(page, 'OTTER');
    const aside = [from[0] + (from[0] > 1 ? -2 : 2), from[1] + (from[1] ? -1 : 1)];
    for (const cell of [aside, from, to]) {
      const { x, y } = await middleOf(page, cell);
      await (options.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    }
    assert.deepEqual(await foundOn(page), ['otter']);
  });
}

test('a double tap on a word’s last letter leaves its verdict on show', async () => {
  const page = await host('<word-search words="otter, badger, heron" seed="1"></word-search>', TOUCH);
  const message = () => page.locator('[part=message]').textContent();
  const { from, to } = await runOf(page, 'OTTER');
  const [first, last] = [await middleOf(page, from), await middleOf(page, to)];
  for (const { x, y } of [first, last, last, last]) await page.touchscreen.tap(x, y);
  assert.match(await message(), /You found otter/);
  const next = await middleOf(page, (await runOf(page, 'HERON')).from);
  await page.touchscreen.tap(next.x, next.y);
  assert.match(await message(), /Now choose the last letter/);
});

test('a finger finds words letter by letter, and by finishing a drag that fell short', async () => {
  const page = await host('<word-search words="otter, badger, heron" seed="1"></word-search>', TOUCH);
  const middlesOf = async (word) =>
    Promise.all((await runOf(page, word)).cells.map((cell) => middleOf(page, cell.split(',').map(Number))));
  const [otter, heron] = [await middlesOf('OTTER'), await middlesOf('HERON')];
  for (const { x, y } of [otter[0], ...otter]) await page.touchscreen.tap(x, y);
  await dragFinger(page, heron[0], heron[3]);
  assert.match(await page.locator('[part=message]').textContent(), /Nearly! Add one more letter\./);
  await page.touchscreen.tap(heron[4].x, heron[4].y);
  assert.deepEqual(await foundOn(page), ['otter', 'heron']);
});

test('a key of a scramble is pressed by dragging it up, and other keys still scroll the page', async () => {
  const page = await host(
    '<melt-frosty word="frog" activity="unscramble"></melt-frosty><letter-picker></letter-picker>',
    { ...TOUCH, reducedMotion: 'reduce' },
  );
  const key = (letter) => page.locator(`melt-frosty [part~=key][value=${letter}]`);
  const pathOf = async (letter, down) => {
    const { x, y, width, height } = await key(letter).boundingBox();
    return [0, down].map((offset) => ({ x: x + width / 2, y: y + height / 2 + offset }));
  };
  await dragFinger(page, ...(await pathOf('G', 60)));
  await dragFinger(page, ...(await pathOf('F', -80)));
  const [from, to] = await pathOf('R', -80);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  const { display, misses } = await stateOf(page);
  assert.deepEqual([display, misses], ['fr__', 0]);
  const other = page.locator('main > letter-picker [part~=key]').first();
  assert.doesNotMatch(await other.evaluate((each) => getComputedStyle(each).touchAction), /none|pinch-zoom/);
});

test('Hebrew reads from the right on a page that doesn’t, and its loop lies on it', async () => {
  const page = await host('<word-search words="שלג, ספר, כלב" seed="1"></word-search>', TOUCH);
  assert.ok((await middleOf(page, [0, 0])).x > (await middleOf(page, [0, 1])).x);
  const { from, to } = await runOf(page, 'שלג');
  const ends = [await middleOf(page, from), await middleOf(page, to)];
  await dragFinger(page, ...ends);
  assert.deepEqual(await foundOn(page), ['שלג']);
  const loop = await page.locator('.loop.found').boundingBox();
  for (const { x, y } of ends)
    assert.ok(x > loop.x && x < loop.x + loop.width && y > loop.y && y < loop.y + loop.height);
});

for (const viewport of [PHONE, { width: PHONE.height, height: PHONE.width }]) {
  test(`ten words fit ${viewport.width} × ${viewport.height}, in cells of 24 px, and no game changes height`, async () => {
    const words =
      'interesting, independent, strawberry, playground, tomorrow, because, friend, people, island, school';
    const page = await host(
      `<word-search words="${words}" directions="all" seed="1" hand-in></word-search>
      <word-search words="extraordinary, communication, mediterranean, international"></word-search>
      <word-pairs words="${TEN}"></word-pairs><word-pairs words="${TEN}" face="up"></word-pairs>`,
      { viewport, reducedMotion: 'reduce' },
    );
    assert.equal((await stateOf(page)).words.length, 10);
    const heights = () =>
      page.locator('main > *').evaluateAll((games) => games.map((game) => game.offsetHeight));
    const before = await heights();
    assert.ok(Math.max(...before) <= viewport.height, `${before}`);
    const cells = await page
      .locator('[part~=cell]')
      .evaluateAll((all) => all.map((cell) => cell.getBoundingClientRect().width));
    assert.ok(Math.min(...cells) >= 23.99, `${Math.min(...cells)}`);
    const hidden = await page
      .locator('.list')
      .evaluateAll((lists) => lists.map((list) => list.scrollHeight - list.clientHeight));
    assert.deepEqual(hidden, [0, 0]);
    for (const game of await page.locator('main > *').all()) await game.evaluate(clearBoard);
    assert.equal(await page.locator('[part=summary]').count(), 4);
    assert.deepEqual(await heights(), before);
    // Ten pairs take two boards.
    for (const game of await page.locator('word-pairs').all()) {
      await game.evaluate((pairs) => (pairs.newGame(), pairs.ready));
      assert.deepEqual(await heights(), before);
      await game.evaluate(clearBoard);
      assert.equal(await game.evaluate(({ state }) => state.progress.results.length), 10);
    }
    assert.deepEqual(await heights(), before);
    assert.equal(await overflowOf(page), 0);
  });
}

test('a long clue is whole on its card, and turning it moves no other', async () => {
  const clue =
    'A bird that hunts at night, and can turn its head almost all the way round without moving its body';
  const page = await host(`<word-pairs words="owl - ${clue}\nfox - red\nhen - lays"></word-pairs>`, {
    viewport: PHONE,
    reducedMotion: 'reduce',
  });
  const boxes = () =>
    page
      .locator('[part~=card]')
      .evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON()));
  const before = await boxes();
  for (let place = 0; !(await page.getByText(clue).and(page.locator('bdi')).count()); place++)
    await page.locator('[part~=card]').nth(place).click();
  assert.deepEqual(await boxes(), before);
  const fit = await page.locator('.sentence').evaluate((text) => ({
    size: parseFloat(getComputedStyle(text).fontSize),
    spare: text.closest('button').offsetHeight - text.offsetHeight,
  }));
  assert.ok(fit.size >= 14 && fit.spare > 0, JSON.stringify(fit));
  await assertAccessible(page, 'a long clue');
});

test('a key of a scramble flies to its tile, unless motion is reduced', async () => {
  for (const [reducedMotion, flights] of [
    ['no-preference', 1],
    ['reduce', 0],
  ]) {
    const page = await host('<melt-frosty word="frog" activity="unscramble"></melt-frosty>', {
      reducedMotion,
    });
    const misses = await button(page, 'f').evaluate(async (key) => {
      const game = document.querySelector('melt-frosty');
      key.click();
      await game.ready;
      const [tile] = globalThis.findAll(game, '[part~=tile]');
      const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
      return key.getAnimations().map((flight) => {
        flight.pause();
        flight.currentTime = flight.effect.getTiming().duration - 1;
        const [[x, y], [tileX, tileY]] = [key, tile].map((each) => middle(each.getBoundingClientRect()));
        return Math.round(Math.hypot(x - tileX, y - tileY));
      });
    });
    assert.equal(misses.length, flights);
    assert.ok(
      misses.every((distance) => distance < 3),
      `${misses}`,
    );
  }
});
