import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  button,
  DESKTOP,
  host,
  overflowOf,
  pageOf,
  PHONE,
  SCRIPT,
  server,
  settled,
  visit,
} from './support/index.js';
import { inEachState, SITUATIONS } from './support/situations.js';

const TAGS = [
  'melt-frosty',
  'hang-man',
  'word-search',
  'word-pairs',
  'word-week',
  'penny-drop',
  'frosty-seven',
  'letter-picker',
];
const LONG_WORD = '<melt-frosty word="Supercalifragilisticexpialidocious"></melt-frosty>';

const PHONE_ON_ITS_SIDE = { width: 640, height: 360 };

const boxOf = (page, selector = 'main > *') => page.locator(selector).first().boundingBox();

for (const [markup, steps] of SITUATIONS) {
  test(`${markup.slice(0, 60)} keeps one height, and fits a phone either way up`, async () => {
    for (const viewport of [PHONE, PHONE_ON_ITS_SIDE, { width: 700, height: 700 }, DESKTOP]) {
      const isPhone = viewport.width < 700;
      const page = await host(markup, {
        viewport,
        hasTouch: isPhone,
        isMobile: isPhone,
      });
      const { height } = await boxOf(page);
      assert.ok(height <= viewport.height, `${height} px tall`);
      await inEachState(page, steps, async (state) =>
        assert.equal((await boxOf(page)).height, height, `${state} at ${viewport.width} px`),
      );
    }
  });
}

test('nothing scrolls sideways at 280 px, or at 320 px with 200 % text', async () => {
  const longWords = [LONG_WORD, LONG_WORD.replaceAll('melt-frosty', 'hang-man')].map((markup) => [
    markup,
    {},
  ]);
  for (const [markup, steps] of [...SITUATIONS, ...longWords]) {
    for (const [width, size] of [
      [280, 100],
      [320, 200],
    ]) {
      const head = `${SCRIPT}<style>html { font-size: ${size}% }</style>`;
      const page = await host(markup, { head, viewport: { width, height: 640 }, reducedMotion: 'reduce' });
      await inEachState(page, steps, async (state) =>
        assert.equal(await overflowOf(page), 0, `${markup} ${state}`),
      );
      await page.close();
    }
  }
});

test('with the stylesheet, a late script shifts the page by less than 0.01', async () => {
  const head = '<link rel="stylesheet" href="/frosty-games.css">';
  for (const viewport of [
    PHONE,
    PHONE_ON_ITS_SIDE,
    { width: 700, height: 900 },
    { width: 1400, height: 1000 },
  ]) {
    for (const tag of TAGS) {
      const body = `<${tag}></${tag}><p>${'Text below the game. '.repeat(200)}</p>`;
      const page = await visit(server.add(pageOf(body, { head })), { viewport });
      const reserved = await boxOf(page);
      await sleep(50);
      await page.addScriptTag({ url: '/frosty-games.js' });
      await settled(page);
      const shift = await page.evaluate(async () => {
        for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: 'layout-shift', buffered: true });
        return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
      });
      assert.ok(shift < 0.01, `${tag} shifted by ${shift} at ${viewport.width} px`);
      assert.ok(Math.abs((await boxOf(page)).height - reserved.height) < 1, `${tag} at ${viewport.width} px`);
      await page.close();
    }
  }
});

test('a game is as tall while its list loads as when it plays', async () => {
  for (const tag of ['melt-frosty', 'hang-man', 'hang-man input="picker"', 'word-search', 'word-pairs']) {
    const asked = new Promise((resolve) => server.routes.set('/slow.txt', (_, answer) => resolve(answer)));
    const page = await visit(server.add(pageOf(`<${tag} src="slow.txt">`)), { viewport: PHONE });
    await page.getByText('Loading').waitFor();
    const { height } = await boxOf(page);
    (await asked).end('ox\nelk');
    await settled(page);
    assert.equal((await boxOf(page)).height, height, tag);
  }
});

test('in every layout, a long word fills the line that it is on, and wraps only where its tiles would be too small', async () => {
  const tags = ['melt-frosty', 'melt-frosty figure="none"', 'hang-man', 'hang-man teams="A, B"'];
  const page = await host(tags.map((tag) => `<${tag} word="caterpillars"></${tag.split(' ')[0]}>`).join(''));
  const wide = [DESKTOP, { width: 700, height: 900 }, { width: 1920, height: 1080 }];
  for (const viewport of [PHONE, PHONE_ON_ITS_SIDE, { width: 900, height: 400 }, ...wide]) {
    await page.setViewportSize(viewport);
    const words = await page.locator('[part=word]').evaluateAll((all) =>
      all.map((word) => {
        const line = word.getRootNode().host.parentElement;
        const rows = new Set([...word.querySelectorAll('.tile')].map(({ offsetTop }) => offsetTop)).size;
        const sizes = [word, line].map((box) => parseFloat(getComputedStyle(box).fontSize));
        // The largest size is 2.3em, and 1.8em on a phone on its side.
        return { rows, isAsLargeAsFits: sizes[0] > Math.min(1.8 * sizes[1], line.offsetWidth / 16) - 0.1 };
      }),
    );
    // On its side, <hang-man> has only a third of the width for its word.
    const rowsOf = (tag) => (tag.startsWith('hang-man') && viewport.height <= 400 ? 2 : 1);
    assert.deepEqual(
      words,
      tags.map((tag) => ({ rows: rowsOf(tag), isAsLargeAsFits: true })),
      `${viewport.width} px`,
    );
  }
});

test('a found letter moves no tile, and a word that must wrap has even rows', async () => {
  const page = await host('<melt-frosty word="commemoration"></melt-frosty>', {
    viewport: { width: 304, height: 640 },
  });
  const places = () =>
    page.locator('[part~=tile]').evaluateAll(async (tiles) => {
      await Promise.all(tiles.flatMap((tile) => tile.getAnimations()).map(({ finished }) => finished));
      return tiles.map((tile) => tile.getBoundingClientRect()).map(({ x, y }) => [x, y]);
    });
  const before = await places();
  await button(page, 'M').click();
  assert.deepEqual(await places(), before);
  await page.locator('melt-frosty').evaluate((game) => (game.newGame('recommendation'), game.ready));
  const tops = (await places()).map(([, top]) => top);
  assert.equal(tops.filter((top) => top === tops[0]).length, 7);
});

const isCutOff = (locator) =>
  locator.evaluateAll((elements) =>
    elements.some((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1),
  );

test('a ten-word summary shows whole on a phone', async () => {
  const words =
    'because, friend, people, beautiful, different, important, question, remember, together, yesterday';
  for (const tag of ['melt-frosty', 'hang-man']) {
    for (const viewport of [PHONE, PHONE_ON_ITS_SIDE]) {
      const page = await host(`<${tag} mode="list" words="${words}"></${tag}>`, {
        viewport,
        hasTouch: true,
        isMobile: true,
      });
      await page.locator(tag).evaluate((game) => {
        for (let word = 0; word < 10; word++) {
          for (const attempt of ['friend', 'people', 'question']) game.solve(attempt);
          if (game.state.progress.results.length < 10) game.newGame();
        }
      });
      await page.getByText('You found 3 of 10.', { exact: true }).waitFor();
      assert.equal(await isCutOff(page.locator('[part=summary]')), false, `${tag} at ${viewport.width} px`);
    }
  }
});

test('so does a short contest’s in <hang-man>, on a whiteboard that is touched', async () => {
  const page = await host('<hang-man mode="list" teams="A, B" words="frog - 🐸\nbee - 🐝"></hang-man>', {
    viewport: { width: 1920, height: 1080 },
    hasTouch: true,
  });
  await page.locator('hang-man').evaluate((game) => {
    for (const word of ['frog', 'bee']) game.solve(word);
    game.newGame();
    game.giveUp();
  });
  await page.getByText('Missed:').waitFor();
  assert.equal(await isCutOff(page.locator('.summary')), false);
});

test('a long name leaves “Your turn” and “wins!” whole, and moves nothing', async () => {
  for (const name of ['Maximiliana Wolkenstein', 'Wolfgang'.repeat(5)]) {
    const page = await host(`<penny-drop players="${name}, B" pennies="1"></penny-drop>`, {
      viewport: PHONE,
      reducedMotion: 'reduce',
    });
    const room = (await boxOf(page)).height;
    await page.locator('penny-drop').evaluate((game) => ((game.dice = () => 6), game.start()));
    for (const text of [`Your turn, ${name}!`, `${name} wins!`]) {
      const [heading, news] = [
        await page.getByRole('heading', { name: text }).boundingBox(),
        await boxOf(page, '.news'),
      ];
      assert.ok(heading.y >= news.y && heading.y + heading.height <= news.y + news.height + 1, text);
      assert.deepEqual([Math.round(news.height), (await boxOf(page)).height], [70, room]);
      await page.locator('penny-drop').evaluate((game) => game.roll());
    }
  }
});

const HOST_STYLES = {
  Bootstrap: { path: 'node_modules/bootstrap/dist/css/bootstrap.min.css' },
  'Tailwind’s reset': { path: 'node_modules/tailwindcss/preflight.css' },
  'a small root font': { content: 'html { font-size: 62.5% }' },
  'inherited text styles': {
    content:
      'body { text-transform: uppercase; line-height: 3; letter-spacing: .4em; white-space: pre; text-indent: 3em }',
  },
  'a flex parent': { content: 'main { display: flex }' },
  'a centring grid parent': { content: 'main { display: grid; place-items: center }' },
  'a right-to-left page': { content: 'html { direction: rtl }' },
};

for (const [name, style] of Object.entries(HOST_STYLES)) {
  test(`${name} changes nothing`, async () => {
    const head = `${SCRIPT}<style>main { font-family: serif }</style>`;
    const page = await host('<melt-frosty word="snow"></melt-frosty>', { head });
    const layout = async () => [
      await boxOf(page),
      await boxOf(page, '[part=word]'),
      await button(page, 'Q').boundingBox(),
    ];
    const before = await layout();
    await page.addStyleTag(style);
    assert.deepEqual(await layout(), before);
  });
}

test('a contest’s summary leaves its figure room, and a slip stays inside a sideways game', async () => {
  const markup = '<melt-frosty activity="spell" mode="list" teams="A, B" words="ox"></melt-frosty>';
  for (const viewport of [PHONE, { width: 640, height: 360 }]) {
    const page = await host(markup, { viewport });
    await page.locator('melt-frosty').evaluate((game) => (game.guess('a'), game.giveUp(), game.ready));
    assert.ok((await page.locator('[part=stage]').boundingBox()).height > 90);
    const slipTop = await page.locator('[part~=slip]').evaluate((tile) => {
      const { height, translate } = getComputedStyle(tile, '::after');
      return (
        tile.getBoundingClientRect().top + (parseFloat(height) * parseFloat(translate.split(' ')[1])) / 100
      );
    });
    assert.ok(slipTop >= 0, `${slipTop}`);
  }
});

test('under a scoreboard, the counter stands clear of Frosty’s hat', async () => {
  const viewport = { width: 1920, height: 1080 };
  const page = await host('<melt-frosty word="cat" teams="Owls, Foxes"></melt-frosty>', { viewport });
  const counter = await page.locator('[part=counter]').boundingBox();
  const hat = await page.locator('.hat').first().boundingBox();
  assert.ok(counter.x + counter.width < hat.x);
});

test('a picker’s keys shrink to keep seven in a narrow row, and stop growing at 44 px', async () => {
  const page = await host('<letter-picker></letter-picker>');
  const sizes = [];
  for (const width of [300, 328, 448, 449, 900]) {
    await page.setViewportSize({ width, height: 600 });
    sizes.push(Math.round((await page.locator('[part~=key]').first().boundingBox()).height));
  }
  assert.deepEqual(sizes, [40, 44, 44, 44, 44]);
});

test('before the script, a <word-game> takes the min-height that its page gives it', async () => {
  const head = '<link rel="stylesheet" href="/frosty-games.css">';
  const page = await visit(server.add(pageOf('<word-game style="min-height: 300px"></word-game>', { head })));
  assert.equal((await boxOf(page)).height, 300);
});

test('<hang-man> is compact in a column, and fills most of a whiteboard', async () => {
  const page = await host('<hang-man word="otter" style="position: absolute; left: 0"></hang-man>');
  await page.setViewportSize({ width: 1024, height: 768 });
  assert.equal((await boxOf(page)).height, 448);
  await page.setViewportSize({ width: 1920, height: 1080 });
  const { height } = await boxOf(page);
  assert.ok(height > 700 && height < 1080, `${height} px tall`);
});

test('on a phone, Penny Drop’s log shows its last four turns whole, however many play', async () => {
  for (let seats = 2; seats <= 6; seats++) {
    const players = [...'ABCDEF'].slice(0, seats).join(',');
    const page = await host(`<penny-drop players="${players}" seed="3"></penny-drop>`, {
      viewport: PHONE,
      hasTouch: true,
      reducedMotion: 'reduce',
    });
    await page.locator('penny-drop').evaluate((game) => {
      game.start();
      for (let turn = 0; turn < 5; turn++) (game.roll(), game.pass());
    });
    await settled(page);
    const log = page.locator('[part=log]');
    assert.equal(await log.locator('.mover').count(), 4);
    assert.equal(await log.evaluate((box) => box.scrollHeight - box.clientHeight), 0, `${seats} seats`);
    await page.close();
  }
});
