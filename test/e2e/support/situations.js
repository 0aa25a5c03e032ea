import { clearBoard } from './every-tag.js';
import { button, pick } from './index.js';

/** A recording of one silent sample. */
const SILENCE = 'data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==';

const click = (name) => (page) => button(page, name).click();
const run = (code) => (page) => page.locator('main > *').evaluate((game, text) => void eval(text), code);
const clear = (page) => page.locator('main > *').evaluate(clearBoard);
const pressPart = (part, place) => (page) => page.locator(`[part~=${part}]`).nth(place).click();

/** Every kind of screen, as markup and the named steps that lead through its states. */
export const SITUATIONS = [
  [
    '<melt-frosty word="ice cap" clue="At the pole"></melt-frosty>',
    {
      'hit and miss': (page) => pick(page, 'CZ'),
      'whole word': click('I know it!'),
      won: run('game.solve("ice cap")'),
      dialog: click('Play again'),
      refused: click('Start'),
      lost: run('game.newGame("ox"); game.giveUp()'),
    },
  ],
  [
    '<melt-frosty words="cat, dog" mode="list" used="dim"></melt-frosty>',
    {
      dimmed: (page) => pick(page, 'Q'),
      asking: click('Start over'),
      'playing on': click('Keep playing'),
      between: click('Give up'),
      summary: run('game.newGame(); game.giveUp()'),
      copied: click('Copy result'),
      practice: click('Practise the missed ones'),
      practised: run('game.newGame(); game.giveUp()'),
    },
  ],
  ...['melt-frosty', 'hang-man'].map((tag) => [
    `<${tag} mode="daily" storage-key="a" word="ox" archive start-date="2024-01-01"></${tag}>`,
    {
      result: run('game.solve("ox")'),
      archive: run('findAll(game, "button").find((b) => /Archive/.test(b.textContent)).click()'),
    },
  ]),
  [
    '<melt-frosty activity="write" mode="list" order="given" words="friend - A pal\nox"></melt-frosty>',
    { wrong: run('game.solve("freinde")'), 'shown first': run('game.newGame()') },
  ],
  [
    '<melt-frosty mode="test" words="été, hiver" word-lang="fr"></melt-frosty>',
    { summary: run('game.solve("ete"); game.solve("hiver")') },
  ],
  [
    '<melt-frosty activity="write" figure="none" mode="list" order="given" words="friend - A pal\nox - It is strong"></melt-frosty>',
    { wrong: run('game.solve("freinde")'), summary: run('game.newGame(); game.solve("ox")') },
  ],
  [
    '<word-week words="Week 1:\ncat - It purrs\nWeek 2:\nowl - It hoots" start-date="2024-01-01" hand-in></word-week>',
    {
      menu: run('game.choosePlayer("Ada")'),
      playing: run('game.play("spell")'),
      'handing in': async (page) => (await run('game.back()')(page), click('Hand in')(page)),
      asking: async (page) => (await run('game.back()')(page), click('Remove Ada')(page)),
    },
  ],
  ['<melt-frosty mode="daily" start-date="2999-01-01"></melt-frosty>', {}],
  ['<melt-frosty lang="ar" seed="1"></melt-frosty>', { lost: run('game.giveUp()') }],
  ['<melt-frosty lang="de" seed="1"></melt-frosty>', { lost: run('game.giveUp()') }],
  [
    '<melt-frosty figure="flower" mask="none" sound-effects lang="es" mode="list"></melt-frosty>',
    { missed: run('game.hint()'), lost: run('game.giveUp()') },
  ],
  [
    '<melt-frosty figure="none" word="ox"></melt-frosty>',
    { won: run('game.solve("ox")'), dialog: click('Play again') },
  ],
  [
    '<melt-frosty mode="list" order="given" words="frog - 🐸\nox - It is strong"></melt-frosty>',
    { won: run('game.solve("frog")'), unpictured: run('game.newGame()') },
  ],
  [
    '<melt-frosty activity="recall" mode="list" order="given" hand-in list-name="Week 3" words="ox, cat"></melt-frosty>',
    {
      covered: click('Cover it'),
      slipped: (page) => pick(page, 'OZ'),
      lost: run('game.giveUp()'),
      summary: run('game.newGame(); game.solve("cat")'),
      nameless: click('Hand in'),
      'handed in': async (page) => {
        await page.getByLabel('Your name').fill('Ann');
        await page.keyboard.press('Enter');
      },
    },
  ],
  [
    '<melt-frosty activity="spell" key-count="6" without="solve challenge" word="frog" clue="🐸"></melt-frosty>',
    { flawless: (page) => pick(page, 'FROG') },
  ],
  ...['melt-frosty', 'hang-man'].map((tag) => [
    `<${tag} teams="Red, Blue, Polar bears, D, E, F" input="picker" mode="list" words="ox - 🐂"></${tag}>`,
    { passed: (page) => pick(page, 'OZ'), over: (page) => pick(page, 'X') },
  ]),
  ['<hang-man activity="spell" word="ox"></hang-man>', { won: run('game.guess("o"); game.guess("x")') }],
  [
    `<melt-frosty word="1 ox" image="data:image/png,broken" audio="${SILENCE}"></melt-frosty>`,
    { 'with no picture': (page) => page.locator('[part=note]').waitFor() },
  ],
  ['<melt-frosty max-misses="0"></melt-frosty>', {}],
  [
    '<hang-man word="Bigbang"></hang-man>',
    { guessed: run('game.guess("a"); game.guess("z")'), lost: click('Give up'), goodbye: click('No') },
  ],
  ['<hang-man input="picker" mode="friend"></hang-man>', { playing: run('game.newGame("ox")') }],
  ['<hang-man words="123"></hang-man>', {}],
  [
    `<word-game mode="list" order="given" key-count="6" words="ox - Strong\nelk - Tall">
      <style>.stack { display: grid; min-height: 11em } .stack > * { grid-area: 1 / 1; min-width: 0 }
        [command] { min-height: 2em } [command]:disabled { visibility: hidden }</style>
      <word-clue></word-clue><word-tiles></word-tiles><word-message></word-message>
      <div class="stack">
        <div><letter-picker></letter-picker><button command="--solve">Solve</button></div>
        <word-field></word-field><word-ending></word-ending>
      </div>
    </word-game>`,
    {
      hit: (page) => pick(page, 'O'),
      'whole word': click('Solve'),
      won: run('game.solve("ox")'),
      summary: run('game.newGame(); game.solve("elk")'),
      asking: click('Start over'),
    },
  ],
  [
    '<word-search words="otter, badger, heron" count="2" seed="1" hand-in></word-search>',
    {
      selecting: pressPart('cell', 0),
      hinted: click('Hint'),
      asking: click('Start over'),
      'playing on': click('Keep playing'),
      cleared: clear,
      'second board': run('game.newGame()'),
      summary: clear,
      nameless: click('Hand in'),
    },
  ],
  [
    `<word-search show="clues" sound-effects words="frog - 🐸\nox - It is strong\n${'long'.repeat(6)}"></word-search>`,
    { summary: clear },
  ],
  ['<word-search lang="ar" seed="1"></word-search>', { cleared: clear }],
  ...['down', 'up'].map((face) => [
    `<word-pairs face="${face}" count="3" seed="1" words="frog - 🐸\nox - It is strong\nhen\nelk"></word-pairs>`,
    {
      picked: pressPart('card', 0),
      missed: pressPart('card', 1),
      cleared: clear,
      'second board': run('game.newGame()'),
      asking: click('Start over'),
      'playing on': click('Keep playing'),
      summary: clear,
    },
  ]),
  ['<word-pairs lang="ar" seed="1" face="up"></word-pairs>', { cleared: clear }],
  ...['melt-frosty', 'hang-man'].map((tag) => [
    `<${tag} activity="unscramble" word="otter"></${tag}>`,
    { missed: run('game.guess("o"); game.guess("r")'), won: run('game.solve("otter")') },
  ]),
  [
    '<penny-drop coach pennies="2" pace="3600000"></penny-drop>',
    {
      'roll-off': run(
        'const faces = [6, 1, 1, 1, 6, 6, 6, 6, 6]; game.dice = () => faces.shift(); game.start("Ann")',
      ),
      rolled: click('Roll'),
      'computer’s turn': click('Roll again'),
      over: click('Hurry up'),
      goodbye: click('Quit'),
    },
  ],
  [
    `<penny-drop players="${'Wolfgang'.repeat(8)}, B, C, D, computer, computer" pennies="50" seed="3" pace="0"></penny-drop>`,
    { playing: click('Start'), rolled: click('Roll'), asking: click('Quit') },
  ],
  ['<frosty-seven step="3"></frosty-seven>', {}],
  [
    '<letter-picker layout="keyboard" used="keep" actions="enter backspace"></letter-picker>',
    { marked: run('game.marks = { E: "hit", S: "near", X: "miss" }') },
  ],
  ['<letter-picker picked="ae" used="dim"></letter-picker>', {}],
];

/** Calls `check` in the first state, and after each step. */
export async function inEachState(page, steps, check) {
  for (const [name, step] of Object.entries({ start: () => {}, ...steps })) {
    await step(page);
    await page.locator('main > *').evaluate((game) => game.ready);
    await check(name);
  }
}
