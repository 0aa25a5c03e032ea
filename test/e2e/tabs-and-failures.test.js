// Real tabs on one storage, and files that fail to arrive.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encodePuzzle } from 'frosty-games/share';
import { button, host, pageOf, pick, server, settled, stateOf, visit } from './support/index.js';

async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await settled(tab);
  return tab;
}

test('a second tab follows the first by itself, and Back brings no older game', async () => {
  const first = await host(
    '<melt-frosty mode="list" order="given" words="ox, elk, ant" storage-key="k"></melt-frosty>',
  );
  const second = await secondTab(first);
  await pick(first, ['O', 'X', 'Next word']);
  await second.getByText('Word 2 of 3').waitFor();
  await first.goto(server.add(pageOf('')));
  await pick(second, ['E', 'Give up', 'Next word']);
  await first.goBack();
  await first.getByText('Word 3 of 3').waitFor();
});

test('two tabs play the computer’s turn once, and count one win', async () => {
  const first = await host(
    '<penny-drop players="computer, computer" pennies="3" pace="30" storage-key="k"></penny-drop>',
  );
  const tabs = [first, await secondTab(first)];
  await button(first, 'Start').click();
  for (const tab of tabs) await tab.getByRole('heading', { name: 'wins!' }).waitFor();
  assert.deepEqual(await stateOf(first), await stateOf(tabs[1]));
  for (const tab of tabs)
    assert.deepEqual((await tab.getByText('Wins:').allTextContents()).sort(), ['Wins: 0', 'Wins: 1']);
});

const moduleOf = (tag) => `<script type="module" src="/cdn/${tag}.js"></script>`;

/** Opens a page on which the files that load on demand fail, or stall, while `network.isDown`. */
async function onBadNetwork(markup, network, fail = (route) => route.abort()) {
  const head = moduleOf(/[\w-]+/.exec(markup)[0]);
  const before = async (page) => {
    await page.clock.install();
    await page.route('**/lazy/*', (route) => (network.isDown ? fail(route) : route.continue()));
  };
  return visit(server.add(pageOf(markup, { head })), { before, expected: /ERR_FAILED/ });
}

test('a language that fails once keeps its saved list, and is tried again at the next word', async () => {
  const network = { isDown: false };
  const page = await onBadNetwork(
    '<melt-frosty lang="fr" mode="list" storage-key="k"></melt-frosty>',
    network,
  );
  await pick(page, ['Abandonner', 'Mot suivant', 'E']);
  const saved = await stateOf(page);
  network.isDown = true;
  await page.reload();
  await pick(page, ['E', 'Give up']);
  network.isDown = false;
  await pick(page, ['Next word']);
  await page.getByText('Mot 2 sur 40').waitFor();
  assert.deepEqual(await stateOf(page), saved);
});

const token = await encodePuzzle({ game: 'hang-man', word: 'ox' });

for (const setting of ['words="ox"', 'src="words.txt"', `puzzle="${token}"`]) {
  for (const how of ['fails', 'stalls']) {
    test(`where the file for ${setting.split('=')[0]} ${how}, the game says so and can try again`, async () => {
      const network = { isDown: true };
      let asked;
      const isAsked = new Promise((resolve) => (asked = resolve));
      const fail = (route) => (asked(), how === 'fails' && route.abort());
      const page = await onBadNetwork(`<hang-man ${setting}></hang-man>`, network, fail);
      await isAsked;
      await page.clock.fastForward(10_000);
      assert.match(
        await page.locator('[part=error]').textContent(),
        how === 'fails' ? /could not be loaded/ : /timed out/,
      );
      network.isDown = false;
      await button(page, 'Try again').click();
      assert.equal((await stateOf(page)).status, 'playing');
    });
  }
}

test('Penny Drop plays on without its coach, and gets it at a later turn', async () => {
  const network = { isDown: true };
  const page = await onBadNetwork('<penny-drop coach players="A, B"></penny-drop>', network);
  await page
    .locator('penny-drop:defined')
    .evaluate((game) => ((game.dice = () => 6), game.start(), game.ready));
  await pick(page, ['Roll']);
  assert.equal(await page.getByText('to win').count(), 0);
  network.isDown = false;
  await pick(page, ['End turn']);
  await page.locator('[part=coach]', { hasText: 'to win' }).waitFor();
});

test('Frosty stands in for a figure that fails, which then arrives for the next word and moves nothing', async () => {
  const network = { isDown: true };
  const page = await onBadNetwork('<melt-frosty figure="flower"></melt-frosty>', network);
  await page.getByRole('img', { name: 'Frosty the snowman' }).waitFor();
  await page.getByText('before Frosty melts').waitFor();
  const before = await page.locator('[part=scene]').boundingBox();
  network.isDown = false;
  await pick(page, ['Give up', 'Play again']);
  await page.getByRole('img', { name: 'A smiling flower' }).locator('svg').waitFor();
  assert.deepEqual(await page.locator('[part=scene]').boundingBox(), before);
});

test('a game plays in plain words while its figure is on the way, and then in the figure’s', async () => {
  const stalled = [];
  const markup = '<melt-frosty figure="flower" word="ox"></melt-frosty>';
  const page = await onBadNetwork(markup, { isDown: true }, (route) => stalled.push(route));
  await pick(page, 'Z');
  await page.locator('[part=message]', { hasText: /^There is no Z\.$/ }).waitFor();
  assert.equal(await page.locator('[part=scene][role=img]').count(), 0);
  for (const route of stalled) await route.continue();
  await page.getByRole('img', { name: 'The breeze is taking the petals: step 1 of 7' }).waitFor();
  await page.locator('[part=message]', { hasText: 'Whoosh! There is no Z.' }).waitFor();
});

/** Whether a page's last game outlives `playAndRemove`. Its timers are held up, so that none lets go of it by luck. */
async function isKeptAfter(markup, playAndRemove) {
  const page = await host(markup);
  await page.evaluate(`(async () => {
    const game = document.querySelector('main > :last-child');
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (callback) => setTimeout(callback, 60_000);
    await (${playAndRemove})(game);
    globalThis.removed = new WeakRef(game);
    await new Promise(requestAnimationFrame);
  })()`);
  const cdp = await page.context().newCDPSession(page);
  for (let passes = 0; passes < 3; passes++) await cdp.send('HeapProfiler.collectGarbage');
  return page.evaluate(() => !!globalThis.removed.deref());
}

const REMOVALS = {
  'before a hit is drawn': (game) => (game.guess('o'), game.remove()),
  'before a miss is drawn': (game) => (game.guess('z'), game.remove()),
  'just after a miss is drawn': async (game) => (game.guess('z'), await game.updateComplete, game.remove()),
};

for (const tag of ['melt-frosty', 'hang-man']) {
  for (const [when, playAndRemove] of Object.entries(REMOVALS)) {
    test(`<${tag} speak> is freed if it is removed ${when}`, async () => {
      assert.equal(await isKeptAfter(`<${tag} speak word="ox"></${tag}>`, playAndRemove), false);
    });
  }
}

test('<penny-drop> is freed if it is removed while a die rolls', async () => {
  const rollAndRemove = async (game) => {
    game.previousElementSibling.start();
    await new Promise(requestAnimationFrame);
    const faces = [6, 1, 2];
    game.dice = () => faces.shift();
    game.start();
    await game.ready;
    [...game.shadowRoot.querySelectorAll('button')].find((key) => key.textContent.trim() === 'Roll').click();
    if (faces.length) throw new Error('The press rolled no die.');
    game.remove();
  };
  // Chromium's style cache keeps a page's first table, and no other, for the sake of its clip path.
  const tables = '<penny-drop players="Ann, Ben"></penny-drop>'.repeat(2);
  assert.equal(await isKeptAfter(tables, rollAndRemove), false);
});
