// Files that load late, on a network that fails.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { encodePuzzle } from 'frosty-games/share';
import { clearBoard } from './support/every-tag.js';
import {
  assertAccessible,
  button,
  look,
  pageOf,
  pick,
  server,
  settled,
  stateOf,
  visit,
} from './support/index.js';

const moduleOf = (tag) => `<script type="module" src="/cdn/${tag}.js"></script>`;

/** Opens a page on which the files that load late fail, or stall, while `network.isDown`. */
async function onBadNetwork(markup, network, fail = (route) => route.abort()) {
  const [tag] = /[\w-]+/.exec(markup);
  const bare = await visit(server.add(pageOf(`<${tag}></${tag}>`, { head: moduleOf(tag) })));
  await settled(bare);
  const isLate = ({ href }) => href.includes('/cdn/') && !bare.requested.includes(href);
  const before = async (page) => {
    await page.clock.install();
    await page.route(isLate, (route) => (network.isDown ? fail(route) : route.continue()));
  };
  return visit(server.add(pageOf(markup, { head: moduleOf(tag) })), { before, expected: /ERR_FAILED/ });
}

const noteOf = (page) =>
  page.getByRole('alert').filter({ hasText: 'A part of the game could not be loaded.' });

/** Opens a page on which only the tag's module, and the files that this names, get through while `network.isDown`. */
async function withModuleAlone(markup, network) {
  const [tag] = /[\w-]+/.exec(markup);
  const code = await readFile(`dist/cdn/${tag}.js`, 'utf8');
  const named = [...code.matchAll(/(?:from|import)"\.\/([^"]+)"/g)].map(([, path]) => path);
  const isLate = ({ pathname }) =>
    pathname.includes('/chunks/') && !named.some((path) => pathname.endsWith(path));
  const before = (page) => page.route(isLate, (route) => (network.isDown ? route.abort() : route.continue()));
  return visit(server.add(pageOf(markup, { head: moduleOf(tag) })), { before, expected: /ERR_FAILED/ });
}

test('a word is played before its ending has come, which is then asked for again', async () => {
  const network = { isDown: true };
  const page = await withModuleAlone(
    '<melt-frosty words="ox, elk" mode="list" order="given"></melt-frosty>',
    network,
  );
  await noteOf(page).waitFor();
  await pick(page, 'O');
  network.isDown = false;
  await pick(page, ['X', 'Next word']);
  assert.equal((await stateOf(page)).display, '***');
  assert.equal(await noteOf(page).count(), 0);
});

test('a list is played to its score without any late file', async () => {
  const markup = '<melt-frosty words="ox, elk" mode="list" order="given"></melt-frosty>';
  const page = await withModuleAlone(markup, { isDown: true });
  await pick(page, ['Challenge a friend', 'Cancel', ...'OX', 'Next word', 'I know it!']);
  await page.getByRole('textbox').fill('elk');
  await page.keyboard.press('Enter');
  assert.equal(await page.locator('.play b').textContent(), 'You found 2 of 2.');
  await assertAccessible(page, markup);
});

test('a wrong word is written again without any late file', async () => {
  const page = await withModuleAlone('<hang-man activity="write" word="ox" clue="Strong"></hang-man>', {
    isDown: true,
  });
  await page.getByRole('textbox').fill('ocks');
  await pick(page, ['Check', 'Write it again']);
  await page.getByRole('textbox').fill('ox');
  await pick(page, ['Check']);
  await button(page, 'Play again').waitFor();
});

test('the way on stays where it is as a word’s ending arrives', async () => {
  const network = { isDown: true };
  const page = await withModuleAlone(
    '<melt-frosty words="ox, elk" mode="list" order="given"></melt-frosty>',
    network,
  );
  await pick(page, 'OX');
  const before = await button(page, 'Next word').boundingBox();
  network.isDown = false;
  await pick(page, ['Try again']);
  await page.locator('.prize').waitFor();
  await look();
  const after = await button(page, 'Next word').boundingBox();
  assert.ok(Math.hypot(after.x - before.x, after.y - before.y) < 4, JSON.stringify([before, after]));
});

test('offline, a game says to keep the page open, and offers no reload', async () => {
  const page = await withModuleAlone('<melt-frosty words="ox"></melt-frosty>', { isDown: true });
  await pick(page, ['Try again']);
  await button(page, 'Reload the page').waitFor();
  await page.context().setOffline(true);
  await button(page, 'Reload the page').waitFor({ state: 'detached' });
  assert.match(await page.locator('[part=missing]').textContent(), /no internet\. Keep this page open/);
});

for (const tag of ['word-search', 'word-pairs']) {
  test(`<${tag}> says its result and plays again without its ending’s file`, async () => {
    const page = await withModuleAlone(`<${tag} words="ox, elk, hen" seed="1"></${tag}>`, { isDown: true });
    await noteOf(page).waitFor();
    await page.locator(tag).evaluate(clearBoard);
    assert.match(await page.locator('.ending').textContent(), /You found 3 of 3/);
    await pick(page, ['Play again']);
    assert.equal((await stateOf(page)).status, 'playing');
  });
}

test('Penny Drop names its winner without its ending’s scene', async () => {
  const page = await withModuleAlone('<penny-drop players="Ann, Bo" pennies="1"></penny-drop>', {
    isDown: true,
  });
  await noteOf(page).waitFor();
  await page.locator('penny-drop').evaluate((game) => (game.start(), game.roll()));
  await page.getByRole('heading', { name: /wins!/ }).waitFor();
  await button(page, 'Play again').waitFor();
});

const token = await encodePuzzle({ game: 'hang-man', word: 'ox' });

for (const setting of ['words="ox - Strong"', 'src="words.txt"', `puzzle="${token}"`]) {
  for (const how of ['fails', 'stalls']) {
    test(`where the file for ${setting.split('=')[0]} ${how}, the game says so and can try again`, async () => {
      const network = { isDown: true };
      const stalled = [];
      const { promise: isAsked, resolve: asked } = deferred();
      const fail = (route) => (asked(), how === 'fails' ? route.abort() : stalled.push(route));
      const page = await onBadNetwork(`<hang-man ${setting}></hang-man>`, network, fail);
      await isAsked;
      await page.clock.fastForward(10_000);
      assert.match(
        await page.locator('[part=error]').textContent(),
        how === 'fails' ? /could not be loaded/ : /timed out/,
      );
      network.isDown = false;
      for (const route of stalled) await route.continue();
      await button(page, 'Try again').click();
      assert.equal((await stateOf(page)).status, 'playing');
    });
  }
}

test('without its comparison, a wrong word is still shown beside the right one', async () => {
  const page = await onBadNetwork('<hang-man activity="write" word="ox" clue="Strong"></hang-man>', {
    isDown: true,
  });
  await noteOf(page).waitFor();
  await page.locator('hang-man').evaluate((game) => game.solve('ocks'));
  assert.equal(await page.locator('.correcting p').textContent(), 'You wrote: ocks');
  assert.equal(await page.locator('[part=word]').getAttribute('aria-label'), 'ox');
});

for (const [markup, sign] of [
  ['<melt-frosty teams="A, B"></melt-frosty>', '[part=teams]'],
  ['<hang-man word="ox" mode="list" hand-in></hang-man>', '[part=hand-in]'],
  ['<melt-frosty figure="flower"></melt-frosty>', '.petal'],
  ['<melt-frosty layout="keyboard" word-lang="fr" word="ou"></melt-frosty>', '.rows'],
  ['<hang-man sound-effects></hang-man>', '[part~=mute]'],
  ['<word-search lang="de"></word-search>', '[part=game][lang=de]'],
  ['<word-pairs sound-effects></word-pairs>', '[part~=mute]'],
  ['<penny-drop coach></penny-drop>', '[part=dialog]'],
  ['<penny-lab lang="de"></penny-lab>', '[part=game][lang=de]'],
  ['<frosty-seven figure="sandcastle"></frosty-seven>', '.crab'],
  ['<letter-picker layout="keyboard" word-lang="fr"></letter-picker>', '.rows'],
]) {
  test(`${markup.split('><')[0]}> says once that its file has failed, and Try again brings it`, async () => {
    const network = { isDown: true };
    const page = await onBadNetwork(markup, network);
    await noteOf(page).waitFor();
    await assertAccessible(page, markup);
    await page.locator('main > *').evaluate((game) => game.giveUp?.());
    assert.equal(await button(page, 'Reload the page').count(), 0);
    network.isDown = false;
    await button(page, 'Try again').click();
    await noteOf(page).waitFor({ state: 'detached' });
    await page.locator(sign).first().waitFor({ state: 'attached' });
  });
}

test('if Try again fails too, a reload keeps every game’s progress, and leaves nothing stored', async () => {
  const network = { isDown: true };
  const markup = `<melt-frosty mode="list" order="given" hand-in words="ox, elk"></melt-frosty>
    <melt-frosty word="snow" input="text"></melt-frosty>`;
  const page = await onBadNetwork(markup, network);
  const states = () => page.locator('melt-frosty').evaluateAll((games) => games.map(({ state }) => state));
  const stored = () => page.evaluate(() => sessionStorage.length + localStorage.length);
  await pick(page, [...'OX', 'Next word', ...'ZELK', 'Try again']);
  await page.locator('melt-frosty[word]').evaluate((game) => game.guess('n'));
  const before = await states();
  assert.equal(await stored(), 0);
  await button(page, 'Reload the page').waitFor();
  network.isDown = false;
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload the page').click()]);
  await page.getByLabel('Your name').fill('Ann');
  await button(page, 'Hand in').click();
  assert.match(await page.locator('textarea').inputValue(), /Found: 2\/2/);
  assert.deepEqual([await states(), await stored()], [before, 0]);
});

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
  await page.getByRole('img', { name: 'A smiling flower' }).locator('.petal').first().waitFor();
  assert.deepEqual(await page.locator('[part=scene]').boundingBox(), before);
});

test('a game plays while its figure is on the way', async () => {
  const stalled = [];
  const markup = '<melt-frosty figure="flower" word="ox"></melt-frosty>';
  const network = { isDown: true };
  const page = await onBadNetwork(markup, network, (route) => stalled.push(route));
  await pick(page, 'Z');
  await page.locator('[part=message]', { hasText: 'Whoosh! There is no Z.' }).waitFor();
  network.isDown = false;
  for (const route of stalled) await route.continue();
  await page.getByRole('img', { name: 'taking the petals: step 1 of 7' }).locator('.petal').first().waitFor();
});

function deferred() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}
