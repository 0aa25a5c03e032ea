import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertAccessible,
  button,
  DESKTOP,
  host,
  overflowOf,
  pageOf,
  PHONE,
  SCRIPT,
  server,
  stateOf,
  visit,
} from './support/index.js';

const LAB = '<penny-lab seed="1"></penny-lab>';
const PHONE_ON_ITS_SIDE = { width: 640, height: 360 };
const SIDEBAR = { width: 280, height: 640 };
const WHITEBOARD = { width: 1920, height: 1080 };

const labOf = (page) => page.locator('penny-lab');
const tool = (page, index) => page.locator('[part~=tool]').nth(index);

/** These go by position, so that they work in any language. */
const STEPS = {
  start: () => {},
  predicted: (page) => page.locator('[part=prediction] button').nth(1).click(),
  'twins, and a cleared prediction': (page) => page.locator('#first').selectOption('stop-at-2'),
  'predicted again': (page) => page.locator('[part=prediction] button').first().click(),
  'one game': (page) => labOf(page).evaluate((lab) => lab.run(1)),
  'many games': (page) => labOf(page).evaluate((lab) => lab.run(10_000)),
  exact: (page) => tool(page, 0).click(),
  table: async (page) => (await tool(page, 1).click(), page.locator('[aria-busy=false]').waitFor()),
  copied: async (page) => (
    await tool(page, 2).click(),
    page.locator('.note :not(:empty), [part=copy-box]').first().waitFor()
  ),
  cleared: (page) => tool(page, 3).click(),
};

async function inEachState(options, check) {
  const page = await host(LAB, { reducedMotion: 'reduce', ...options });
  for (const [name, step] of Object.entries(STEPS)) {
    await step(page);
    await labOf(page).evaluate((lab) => lab.ready);
    await check(page, `${name}, in ${options.lang ?? 'en'} at ${options.viewport?.width} px`);
  }
  await page.close();
}

const placesOf = (page) =>
  page
    .locator('penny-lab, select, .runs button, [part~=tool]')
    .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));

const spillingOf = (page) =>
  page
    .locator('.panel, .player, .introduction, .bars li')
    .evaluateAll((all) =>
      all
        .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.className),
    );

for (const lang of ['en', 'ar', 'de', 'es', 'fr', 'zh']) {
  test(`in ${lang}, the lab fits its screen, and no control moves and nothing spills`, async () => {
    const others = lang === 'en' ? [PHONE, { width: 640, height: 700 }, DESKTOP, WHITEBOARD] : [];
    for (const viewport of [SIDEBAR, PHONE_ON_ITS_SIDE, ...others]) {
      let places;
      await inEachState({ viewport, lang }, async (page, state) => {
        places ??= await placesOf(page);
        assert.ok(places[0].height <= viewport.height, state);
        assert.deepEqual(await placesOf(page), places, state);
        assert.deepEqual([await overflowOf(page), await spillingOf(page)], [0, []], state);
      });
    }
  });
}

test('nothing scrolls sideways at 320 px with 200 % text', () =>
  inEachState(
    { head: `${SCRIPT}<style>html { font-size: 200% }</style>`, viewport: { width: 320, height: 640 } },
    async (page, state) => assert.equal(await overflowOf(page), 0, state),
  ));

test('axe finds nothing, in light, in dark and in Arabic', async () => {
  for (const options of [
    { viewport: DESKTOP },
    { viewport: PHONE, colorScheme: 'dark', lang: 'ar', dir: 'rtl' },
  ])
    await inEachState(options, assertAccessible);
});

test('in Arabic the first strategy is on the right, and the plot still runs left to right', async () => {
  const page = await host(LAB, { lang: 'ar', dir: 'rtl' });
  await labOf(page).evaluate((lab) => lab.run(10));
  const leftOf = async (locator) => (await locator.boundingBox()).x;
  assert.ok((await leftOf(page.locator('#first'))) > (await leftOf(page.locator('#second'))));
  const ticks = page.locator('.ticks span');
  assert.ok((await leftOf(ticks.first())) < (await leftOf(ticks.last())));
});

test('a lesson can be done by keyboard, from the module with nothing fetched later, and the host hears no used key', async () => {
  const listen = `<script>heard = new Set(); addEventListener('keydown', ({ key }) => heard.add(key))</script>`;
  const page = await host(LAB + listen, {
    head: '<script type="module" src="/cdn/penny-lab.js"></script>',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await stateOf(page, 'penny-lab');
  const loaded = [...page.requested];
  await press('Tab ArrowDown ArrowDown Tab Tab Tab Tab Space Tab Tab Tab Enter');
  await page
    .getByRole('status')
    .getByText(/Stop at 3 won \d+ of 100 games/)
    .waitFor();
  await press('Tab Tab Tab Enter Tab Tab Enter');
  await page.getByText('Copied.').waitFor();
  assert.match(
    await page.locator('[part=message]').innerText(),
    /Your prediction: Stop at 2\. You were right!/,
  );
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /^Games\tStop at 3\tStop at 2\t.*\tExact chance\r?\n1\t/,
  );
  assert.match(await page.locator('[part=faces]').ariaSnapshot(), /listitem:\s+- img "6"\s+- text: "\d+"/);
  assert.deepEqual(await page.evaluate(() => [...globalThis.heard]), ['Tab']);
  assert.deepEqual(page.requested, loaded);
});

test('in forced colours, the lines and bars still stand out', async () => {
  const page = await host(LAB, { forcedColors: 'active', colorScheme: 'dark' });
  await labOf(page).evaluate((lab) => lab.run(10));
  await button(page, 'Exact chance').click();
  const styleOf = (selector, property) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], property);
  const paper = await styleOf('html', 'backgroundColor');
  const inks = [
    await styleOf('.running', 'stroke'),
    await styleOf('.exact', 'stroke'),
    await styleOf('.bar', 'backgroundColor'),
  ];
  assert.ok(!inks.includes(paper), inks.join());
  assert.notEqual(await styleOf('.exact', 'strokeDasharray'), await styleOf('.running', 'strokeDasharray'));
});

test('the stylesheet holds the lab’s space', async () => {
  const head = '<link rel="stylesheet" href="/frosty-games.css">';
  for (const viewport of [PHONE, PHONE_ON_ITS_SIDE, DESKTOP]) {
    const page = await visit(server.add(pageOf(LAB, { head })), { viewport });
    const reserved = await labOf(page).boundingBox();
    await page.addScriptTag({ url: '/frosty-games.js' });
    await stateOf(page, 'penny-lab');
    assert.ok(
      Math.abs((await labOf(page).boundingBox()).height - reserved.height) < 1,
      `${viewport.width} px`,
    );
  }
});

test('Penny Drop’s scenes are accessible, and its celebration stops by itself', async () => {
  const page = await host('<penny-drop coach pennies="2"></penny-drop>', { viewport: PHONE });
  const game = page.locator('penny-drop');
  for (const step of ['start', 'roll', 'roll']) {
    await game.evaluate(async (element, method) => {
      element.dice = () => 6;
      element[method]();
      await element.ready;
      await Promise.all(element.shadowRoot.getAnimations().map(({ finished }) => finished));
    }, step);
    await assertAccessible(page, step);
  }
  assert.ok(await page.locator('[part=ending] .confetti').isVisible());
});

test('after one game, won or lost, the plot’s marker covers no label', async () => {
  const page = await host(LAB, { viewport: PHONE, reducedMotion: 'reduce' });
  const shares = new Set();
  for (let seed = 0; shares.size < 2; seed++) {
    await labOf(page).evaluate((lab, next) => Object.assign(lab, { seed: next }).run(1), seed);
    await labOf(page).evaluate((lab) => lab.ready);
    const pen = await page.locator('.pen').boundingBox();
    shares.add(Math.round(pen.y));
    const labels = await page.locator('.shares').boundingBox();
    const ticks = await page.locator('.ticks').boundingBox();
    assert.ok(labels.x + labels.width <= pen.x && pen.y + pen.height <= ticks.y + 0.5, `seed ${seed}`);
  }
});
