// A single file and a SCORM package hold all that their puzzle needs, and no other game or language.
import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { encodePuzzle } from 'frosty-games/share';
import { importSource } from '../../scripts/build/bundle.js';
import { BOARD_PLAYERS } from './support/boards.js';
import { fileFor, openBuilder, previewed } from './support/builder.js';
import { button, scratch, stateOf, visit } from './support/index.js';

const { GAMES, GAME_TAGS } = await importSource('src/core/games/index.ts');
const { TRANSLATIONS } = await importSource('src/locales/tables/games.ts');

/** Each runs in the page, plays its game to the end, and gives whether it got there. */
const PLAYERS = {
  'melt-frosty': (game) => (game.solve('otter'), game.state.status === 'won'),
  'hang-man': (game) => (game.giveUp(), game.state.status === 'lost'),
  'word-search': (game) => (globalThis.findAll(game), game.state.status === 'won'),
  'word-pairs': (game) => (globalThis.pairAll(game), game.state.status === 'won'),
  'word-week': async (term) => {
    const { findAll, pairAll } = globalThis;
    const endings = [];
    term.choosePlayer('Ada');
    for (const name of ['guess', 'unscramble', 'spell', 'recall', 'write', 'search', 'pairs', 'test']) {
      term.play(name);
      const { game } = term;
      await game.ready;
      if (name === 'search') findAll(game);
      else if (name === 'pairs') pairAll(game);
      else if (name === 'write' || name === 'test') game.solve('otter');
      else game.giveUp();
      await game.updateComplete;
      await game.ready;
      endings.push(game.state.status);
      term.back();
    }
    return endings.every((status) => status === 'won' || status === 'lost');
  },
  'penny-drop': async (game) => {
    let isOver = false;
    game.addEventListener('game-end', () => (isOver = true));
    game.pace = 0;
    game.start();
    while (!isOver) {
      game.roll();
      await new Promise(requestAnimationFrame);
    }
    return isOver;
  },
  'penny-lab': async (lab) => (await lab.run(10), lab.state.games === 10),
};

const SETTINGS = {
  'melt-frosty': { figure: 'balloons', handIn: true, soundEffects: true, layout: 'keyboard' },
  'word-search': { handIn: true },
  'word-week': { handIn: true },
  'penny-drop': { coach: true, pennies: 2 },
};

async function builderWith(puzzle) {
  const page = await openBuilder();
  await page.locator('#old').fill(await encodePuzzle(puzzle));
  await page.locator('#old').press('Enter');
  await previewed(page, ({ game, lang, wordLang }) =>
    [game === puzzle.game, lang === puzzle.lang, wordLang === puzzle.wordLang].every(Boolean),
  );
  return page;
}

/** The languages whose messages are in a page. */
async function translationsIn(markup) {
  const text = markup.replace(/\\u([\da-f]{4})/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
  const found = [];
  for (const [lang, load] of Object.entries(TRANSLATIONS))
    if (text.includes((await load()).messages.playAgain)) found.push(lang);
  return found;
}

async function openOffline(markup) {
  await writeFile(`${scratch}/exported.html`, markup);
  const page = await visit(pathToFileURL(`${scratch}/exported.html`).href, { offline: true });
  await stateOf(page);
  return page;
}

async function assertLacksNothing(page) {
  await stateOf(page);
  assert.equal(await page.locator('[part=missing], [part=error]').count(), 0);
  assert.equal(page.requested.length, 1);
}

for (const { tag, takesWords } of GAMES) {
  for (const lang of ['en', 'ar']) {
    test(`<${tag}> in "${lang}" is played offline to its end, from a file that holds no other game or language`, async () => {
      const words = takesWords ? { words: [{ word: 'otter', clue: 'It swims' }], wordLang: 'en' } : {};
      const builder = await builderWith({ game: tag, lang, ...words, ...SETTINGS[tag] });
      const pages = [String((await fileFor(builder, 'A single file')).bytes)];
      if (tag !== 'word-week')
        pages.push(strFromU8(unzipSync((await fileFor(builder, 'A SCORM package')).bytes)['index.html']));
      const own = tag === 'word-week' ? ['melt-frosty', 'word-search', 'word-pairs', tag] : [tag];

      for (const markup of pages) {
        assert.deepEqual(await translationsIn(markup), lang === 'en' ? [] : [lang]);
        assert.match(markup, /@license/);
        for (const other of ['word-search', 'word-pairs', 'word-week', 'penny-drop', 'penny-lab'])
          assert.equal(markup.includes(`tag:\`${other}\``), own.includes(other), `the rules of ${other}`);
        const page = await openOffline(markup);
        const defined = await page.evaluate(
          (tags) => tags.filter((name) => customElements.get(name)),
          GAME_TAGS,
        );
        assert.deepEqual(defined, own);
        await page.evaluate(BOARD_PLAYERS);
        assert.equal(await page.locator(tag).evaluate(PLAYERS[tag]), true);
        await assertLacksNothing(page);
        assert.equal((await page.getByRole('button', { name: /\p{sc=Arabic}/u }).count()) > 0, lang === 'ar');
      }
    });
  }
}

test('a file with no words has the starter list of the words’ language, beside the interface’s', async () => {
  const builder = await builderWith({ game: 'melt-frosty', lang: 'fr', wordLang: 'de-AT' });
  const markup = String((await fileFor(builder, 'A single file')).bytes);
  assert.deepEqual(await translationsIn(markup), ['de', 'fr']);
  const page = await openOffline(markup);
  const word = await page.locator('melt-frosty').evaluate((game) => (game.giveUp(), game.state.word));
  assert.ok(word in (await TRANSLATIONS.de()).words, word);
});

test('a file goes on in English when a page translator gives it a language that it lacks', async () => {
  const builder = await builderWith({ game: 'word-pairs', words: ['otter', 'seal'] });
  const page = await openOffline((await fileFor(builder, 'A single file')).bytes);
  await page.evaluate(`document.documentElement.lang = 'es'; ${BOARD_PLAYERS}`);
  await page.locator('word-pairs').evaluate(PLAYERS['word-pairs']);
  await button(page, 'Play again').waitFor();
  await assertLacksNothing(page);
});
