import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { after, test } from 'node:test';
import { encodePuzzle } from 'frosty-games/share';
import { importSource } from '../../scripts/build/bundle.js';
import { BOARD_PLAYERS } from '../e2e/support/boards.js';
import { button, pick, stateOf, visit, wordsOf } from '../e2e/support/index.js';
import { photoOf, wavOf, withExif } from '../e2e/support/media.js';
import { SNIPPETS } from '../support/manual.js';
import { startWordPress } from './site.js';

const { unescapeMarkup } = await importSource('src/export/markup.ts');
const { shortcode } = await importSource('src/export/snippets.ts');
const { unscrambleText } = await importSource('src/formats/scramble.ts');

const site = await startWordPress();
after(site.stop);

const AWKWARD = ["it's", 'R&D', '[x]', 'año', 'walrus'];
const ANSWERS = /it.{1,8}s\b.{0,9}R&|R&(amp;|#\d+;)?D|(\[|&#91;)x|a(ñ|\\u00f1)o|walrus/;

const COPY = /\/uploads\/frosty-games\/[\da-f]{32}\.(\w+)$/;

const textAt = async (path) => (await fetch(site.origin + path)).text();
const wordsIn = async (game) => (await wordsOf(game)).map(({ word }) => word).sort();

/** Opens a public page, and scrolls to each of its games, since their code comes only then. */
async function read(path) {
  const page = await visit(site.origin + path, { expected: /404/ });
  for (const game of await page
    .locator('melt-frosty, hang-man, word-search, word-pairs, penny-drop, penny-lab')
    .all()) {
    await game.evaluate(async (element) => {
      element.scrollIntoView();
      await customElements.whenDefined(element.localName);
    });
  }
  return page;
}

async function signIn(user, path) {
  // WordPress's own pages are noisy, and aren't under test.
  const page = await visit(`${site.origin}/wp-login.php`, {
    expected: /./,
    viewport: { width: 1500, height: 900 },
  });
  const form = { log: user, pwd: site.password };
  await page.request.post(`${site.origin}/wp-login.php`, { form, maxRedirects: 0 });
  await page.goto(`${site.origin}/wp-admin/${path}`);
  return page;
}

async function openEditor(path = 'post-new.php', user = 'author') {
  const page = await signIn(user, path);
  await page.locator('.editor-post-title').waitFor();
  await page.evaluate(() =>
    globalThis.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
  );
  return page;
}

/** Publishes raw content as the Author, through the same filters as the editor's. */
async function publish(content) {
  const page = await openEditor();
  const data = { title: 'Spelling', status: 'publish', content };
  return (
    await page.evaluate(
      (post) => globalThis.wp.apiFetch({ path: '/wp/v2/posts', method: 'POST', data: post }),
      data,
    )
  ).id;
}

/** Stores a pattern, a template or any other post as an administrator would. */
function store(post) {
  const json = Buffer.from(
    JSON.stringify({ post_title: 'Spelling', post_status: 'publish', ...post }),
  ).toString('base64');
  return Number(
    site.php(
      `wp_set_current_user(1); echo wp_insert_post(wp_slash(json_decode(base64_decode('${json}'), true)));`,
    ),
  );
}

async function assertPlaysAwkwardWords(id) {
  await assertNoAnswers(id);
  const page = await read(`/?p=${id}`);
  assert.deepEqual(await wordsIn(page.locator('melt-frosty:defined')), AWKWARD.toSorted());
}

async function assertNoAnswers(id) {
  for (const path of [
    `/?p=${id}`,
    '/',
    '/?feed=rss2',
    '/?feed=atom',
    `/?rest_route=/wp/v2/posts/${id}`,
    `/?p=${id}&embed=true`,
  ]) {
    const text = await textAt(path);
    assert.match(text, /Spelling/, path);
    assert.equal(ANSWERS.exec(text)?.[0], undefined, path);
  }
}

test('an administrator uploads and activates the zip', async () => {
  const page = await signIn('admin', 'plugin-install.php?tab=upload');
  await page.locator('#pluginzip').setInputFiles('dist/frosty-games-wordpress.zip');
  await button(page, 'Install Now').click();
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await page.getByText('Plugin activated').waitFor();
  const admin = `require ABSPATH . 'wp-admin/includes/plugin.php';`;
  assert.equal(
    site.php(`${admin} echo get_plugins()['frosty-games/frosty-games.php']['UpdateURI'];`),
    'false',
  );
});

test('an Author publishes the block with awkward words', async () => {
  const words = [...AWKWARD, 'a<b>c', '50% \\ "off"'];
  const typed = words.join('\n');
  const editor = await openEditor();
  await editor.getByRole('textbox', { name: 'Add title' }).fill('Spelling');
  await button(editor, 'Toggle block inserter').click();
  await editor.getByPlaceholder('Search').fill('Frosty');
  await editor.getByRole('option', { name: 'Frosty Game' }).click();
  await editor.getByLabel('Words', { exact: true }).fill(typed);
  await editor.getByLabel('Language of the words').fill('es');
  await button(editor, 'Ñ').click();
  await editor.keyboard.press('Backspace');
  assert.deepEqual((await stateOf(editor)).tried, ['Ñ']);
  await button(editor, 'Publish').click();
  await button(editor.locator('.editor-post-publish-panel'), 'Publish').click();
  await editor.getByText('is now live').waitFor();
  const id = await editor.evaluate(() => globalThis.wp.data.select('core/editor').getCurrentPostId());

  await assertNoAnswers(id);
  const page = await read(`/?p=${id}`);
  assert.deepEqual(await wordsIn(page.locator('melt-frosty:defined')), words.toSorted());

  const again = await openEditor(`post.php?post=${id}&action=edit`);
  await again.locator('[data-type="frosty-games/game"]').click();
  assert.equal(await again.getByLabel('Words', { exact: true }).inputValue(), typed);
});

test('the preview, like the page, plays no picture that the list only names', async () => {
  const editor = await openEditor();
  await editor.evaluate(({ data, blocks } = globalThis.wp) =>
    data.dispatch('core/block-editor').insertBlock(blocks.createBlock('frosty-games/game')),
  );
  await editor
    .getByLabel('Words', { exact: true })
    .fill(`Word\tClue\tImage\nwalrus\tTusks\t${site.origin}/walrus.png`);
  await editor.locator('melt-frosty[puzzle]').waitFor();
  assert.equal((await stateOf(editor)).clue, 'Tusks');
  assert.equal(await editor.locator('[part=picture]').count(), 0);
});

test('an Author gives a word a picture and a recording from the media library', async () => {
  const editor = await openEditor();
  await editor.getByRole('textbox', { name: 'Add title' }).fill('Spelling with pictures');
  await editor.evaluate(({ data, blocks } = globalThis.wp) =>
    data.dispatch('core/block-editor').insertBlock(blocks.createBlock('frosty-games/game')),
  );
  await editor.getByLabel('Words', { exact: true }).fill('R&D walrus - It has tusks');
  await button(editor, 'Pictures and recordings').click();
  for (const [label, name, mimeType, buffer] of [
    ['Add a picture', 'walrus.png', 'image/png', await readFile('test/support/picture.png')],
    ['Add a recording', 'walrus.wav', 'audio/wav', wavOf(1)],
  ]) {
    await button(editor.getByRole('group', { name: 'R&D walrus' }), label).click();
    await editor.locator('.moxie-shim input[type=file]').last().setInputFiles({ name, mimeType, buffer });
    await editor.locator('.media-button-select:visible:enabled').click();
  }
  await editor.locator('melt-frosty [part=picture] img').waitFor();
  await button(editor, 'Publish').click();
  await button(editor.locator('.editor-post-publish-panel'), 'Publish').click();
  await editor.getByText('is now live').waitFor();
  const id = await editor.evaluate(() => globalThis.wp.data.select('core/editor').getCurrentPostId());

  await assertNoAnswers(id);
  const page = await read(`/?p=${id}`);
  await page.getByRole('img', { name: 'Picture clue' }).evaluate((picture) => picture.decode());
  await button(page, 'Hear the word').waitFor();
  const uploads = page.requested.filter((url) => url.includes('/uploads/'));
  assert.deepEqual(new Set(uploads.map((url) => COPY.exec(url)?.[1])), new Set(['png', 'wav']));
});

/** Puts a file in the media library, and gives its id and the address that the block would store. */
async function addToLibrary(name, bytes) {
  await writeFile(`${site.root}/incoming`, bytes);
  return JSON.parse(
    site.php(`require ABSPATH . 'wp-admin/includes/admin.php';
      $id = media_handle_sideload(['name' => '${name}', 'tmp_name' => ABSPATH . 'incoming']);
      echo json_encode(['id' => $id, 'url' => wp_get_attachment_image_url($id, 'large') ?: wp_get_attachment_url($id)]);`),
  );
}

const blockWith = (media) =>
  `<!-- wp:frosty-games/game ${JSON.stringify({ words: 'walrus', media: [{ word: 'walrus', ...media }] })} /-->`;

function mediaIn(html) {
  const json = unescapeMarkup(/data-media="([^"]+)"/.exec(html)[1]).replaceAll('&quot;', '"');
  const [[, image, audio]] = JSON.parse(json);
  return [image, audio].map(unscrambleText);
}

const bytesAt = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());

for (const library of ['GD', 'Imagick']) {
  test(`with ${library}, a photo is published upright, and without its name or its place`, async () => {
    const page = await visit(`${site.origin}/readme.html`, { expected: /404/ });
    const choose = `add_filter('wp_image_editors', fn() => ['WP_Image_Editor_${library}']);`;
    for (const [width, height] of [
      [300, 200],
      [1500, 1000],
    ]) {
      const name = `walrus-año-${library}-${width}`;
      const { url } = await addToLibrary(
        `${name}.jpg`,
        withExif(await photoOf(page, width, height), 'Our street'),
      );
      // The library's own turned copy, and the original, which is what a shortcode may name.
      for (const image of [url, url.replace(/-(rotated|\d+x\d+)\./, '.')]) {
        assert.ok((await bytesAt(image)).includes('Our street'), image);
        const [copy] = mediaIn(site.php(`${choose} echo do_blocks('${blockWith({ image })}');`));
        assert.match(copy, COPY);
        assert.doesNotMatch((await bytesAt(copy)).toString('latin1'), /Our street|Exif|walrus/);
        const shape = await page.evaluate(async (src) => {
          const picture = Object.assign(new Image(), { src });
          await picture.decode();
          return (picture.width / picture.height).toFixed(2);
        }, copy);
        assert.equal(shape, '0.67');
      }
    }
  });
}

test('a shortcode’s files get copies too, which go when the files do', async () => {
  const picture = await addToLibrary('walrus.png', await readFile('test/support/picture.png'));
  const sound = await addToLibrary('walrus.wav', wavOf(1));
  const id = store({
    post_content: `[melt-frosty word="walrus" image="${new URL(picture.url).pathname}" audio="${sound.url}"]`,
  });
  const html = await textAt(`/?p=${id}`);
  assert.doesNotMatch(html, /walrus/);
  const [image, audio] = ['image', 'audio'].map((name) => new RegExp(` ${name}="([^"]+)"`).exec(html)[1]);
  assert.match(image, COPY);
  assert.ok((await bytesAt(audio)).equals(wavOf(1)));

  const copies = () => readdir(`${site.root}/wp-content/uploads/frosty-games`);
  const before = await copies();
  site.php(`wp_delete_attachment(${picture.id}, true); wp_delete_attachment(${sound.id}, true);`);
  const gone = [image, audio].map((url) => url.split('/').at(-1));
  assert.deepEqual(
    await copies(),
    before.filter((name) => !gone.includes(name)),
  );
  assert.doesNotMatch(await textAt(`/?p=${id}`), /walrus/);
});

test('a file that can’t be copied is left out, and only an editor is told its name', async () => {
  await mkdir(`${site.root}/wp-content/uploads`, { recursive: true });
  for (const name of ['walrus.jpg', 'walrus.txt'])
    await writeFile(`${site.root}/wp-content/uploads/${name}`, 'Text');
  const [image, audio] = ['jpg', 'txt'].map((kind) => `${site.origin}/wp-content/uploads/walrus.${kind}`);
  const id = store({ post_content: blockWith({ image, audio }) });
  const html = await textAt(`/?p=${id}`);
  assert.deepEqual(mediaIn(html), ['', '']);
  assert.doesNotMatch(html, /walrus/);
  const editor = await signIn('admin', `../?p=${id}`);
  await editor.getByText('could not copy them: walrus.jpg, walrus.txt.').waitFor();

  const others = {
    image: `${site.origin}/wp-content/uploads/../../wp-admin/images/w-logo-blue.png`,
    audio: 'https://example.org/a.mp3',
  };
  assert.deepEqual(mediaIn(site.php(`echo do_blocks('${blockWith(others)}');`)), ['', others.audio]);
});

/** A token that Markdown would find emphasis in. */
async function emphaticToken() {
  for (let seed = 0; ; seed++) {
    const listName = createHash('sha512').update(`${seed}`).digest('hex');
    const token = await encodePuzzle({ game: 'melt-frosty', words: AWKWARD, mode: 'list', listName });
    if (/-_[a-z\d].*_-/i.test(token)) return token;
  }
}

test('the builder’s shortcode survives a paste into the block editor, and so does an older builder’s', async () => {
  const token = await emphaticToken();
  const storageKey = 'link-_a_-*b*';
  const editor = await openEditor();
  await editor.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await editor.getByRole('textbox', { name: 'Add title' }).fill('Spelling');
  for (const text of [
    shortcode({ game: 'melt-frosty', token, storageKey }),
    `[melt-frosty puzzle="${token}"]`,
  ]) {
    await editor.evaluate(({ data, blocks } = globalThis.wp) =>
      data.dispatch('core/block-editor').insertBlock(blocks.createBlock('core/paragraph')),
    );
    const empty = editor.locator('p[data-empty=true]');
    await empty.click();
    await editor.evaluate((code) => navigator.clipboard.writeText(code), text);
    await editor.keyboard.press('Control+V');
    await empty.waitFor({ state: 'detached' });
  }
  const [id, content] = await editor.evaluate(async ({ data } = globalThis.wp) => {
    data.dispatch('core/editor').editPost({ status: 'publish' });
    await data.dispatch('core/editor').savePost();
    const { getCurrentPostId, getEditedPostContent } = data.select('core/editor');
    return [getCurrentPostId(), getEditedPostContent()];
  });
  const stored = content.match(/\[melt-frosty .*\]/g);
  assert.deepEqual(
    stored.map((code) => code.includes('<em>')),
    [false, true],
  );

  const games = await (await read(`/?p=${id}`)).locator('melt-frosty').all();
  assert.deepEqual(await Promise.all(games.map((game) => game.getAttribute('puzzle'))), [token, token]);
  assert.equal(await games[0].getAttribute('storage-key'), storageKey);
  assert.deepEqual(await wordsIn(games[0]), AWKWARD.toSorted());
});

test('a setting reaches the page with no character that HTML forbids', () => {
  const html = site.php(String.raw`echo do_shortcode("[melt-frosty list-name='a\u{b}b\u{ffff}c' seed=0]");`);
  assert.match(html, / list-name="a b c"/);
  assert.match(html, / seed="0"/);
});

test('the block reaches the teaching settings, Penny Drop’s players and the lab', async () => {
  const editor = await openEditor();
  await editor.getByRole('textbox', { name: 'Add title' }).fill('Settings');
  const add = async (game) => {
    await editor.evaluate(({ data, blocks } = globalThis.wp) =>
      data.dispatch('core/block-editor').insertBlock(blocks.createBlock('frosty-games/game')),
    );
    await editor.getByLabel('Game', { exact: true }).selectOption(game);
    await button(editor, 'More settings').click();
  };
  await add('Melt Frosty');
  await editor.getByLabel('How to play').selectOption('daily');
  await editor.getByLabel('Words', { exact: true }).fill('chata');
  await editor.getByLabel('What the player does').selectOption('recall');
  await editor.getByLabel('Teams').fill('R&D, <Blue>');
  await editor.getByLabel('Your own keys').fill('a c ch t z');
  await editor.getByLabel('Leave out “Hint”').check();
  await add('Penny Drop');
  await editor.getByLabel('Several players').fill('Ann, Ben, computer');
  await add('Penny Lab');
  await editor
    .getByRole('region', { name: 'Editor settings' })
    .getByLabel('Second strategy')
    .selectOption('perfect');
  await button(editor, 'Publish').click();
  await button(editor.locator('.editor-post-publish-panel'), 'Publish').click();
  await editor.getByText('is now live').waitFor();
  const id = await editor.evaluate(() => globalThis.wp.data.select('core/editor').getCurrentPostId());

  const page = await read(`/?p=${id}`);
  const { teams, keys, showing } = await stateOf(page, 'melt-frosty');
  assert.deepEqual(
    [teams.map(({ name }) => name), keys, showing],
    [['R&D', '<Blue>'], ['A', 'C', 'CH', 'T', 'Z'], true],
  );
  assert.equal(await button(page, 'Hint').count(), 0);
  assert.match(await page.locator('melt-frosty').getAttribute('storage-key'), /^daily-/);
  assert.equal(await page.locator('penny-drop').getAttribute('players'), 'Ann, Ben, computer');
  assert.ok((await stateOf(page, 'penny-lab')).exact < 0.5);
});

/** Plays a post's word search, pairs and unscramble, each of which has the one word "walrus". */
async function assertPlaysMoreGames(id) {
  await assertNoAnswers(id);
  const page = await read(`/?p=${id}`);
  await page.addScriptTag({ content: BOARD_PLAYERS });
  const tags = ['word-search', 'word-pairs', 'melt-frosty'];
  const [{ words }, { cards }, { keys }] = await Promise.all(tags.map((tag) => stateOf(page, tag)));
  assert.deepEqual(
    [words, cards.map(({ text }) => text).sort(), keys.toSorted().join('')],
    [[{ clue: 'Tusks', found: false }], ['Tusks', 'walrus'], 'ALRSUW'],
  );
  await page.locator('word-search').evaluate((game) => globalThis.findAll(game, ['walrus']));
  await page.locator('word-pairs').evaluate((game) => globalThis.pairAll(game));
  await pick(page.locator('melt-frosty'), 'walrus');
  for (const tag of tags) assert.equal((await stateOf(page, tag)).status, 'won', tag);
}

test('the block plays a word search, pairs and unscramble', async () => {
  const editor = await openEditor();
  await editor.getByRole('textbox', { name: 'Add title' }).fill('Spelling');
  for (const [game, tag, label, choice] of [
    ['Word Search', 'word-search', 'Beside the grid', 'clues'],
    ['Word Pairs', 'word-pairs', 'The cards lie', 'up'],
    ['Melt Frosty', 'melt-frosty', 'What the player does', 'unscramble'],
  ]) {
    await editor.evaluate(({ data, blocks } = globalThis.wp) =>
      data.dispatch('core/block-editor').insertBlock(blocks.createBlock('frosty-games/game')),
    );
    await editor.getByLabel('Game', { exact: true }).selectOption(game);
    await editor.getByRole('textbox', { name: 'Words', exact: true }).fill('walrus - Tusks');
    await editor.getByLabel(label).selectOption(choice);
    await editor.locator(`${tag}[puzzle]`).getByText('Tusks').first().waitFor();
  }
  const keysAfter = async (activity) => {
    await editor.getByLabel('What the player does').selectOption(activity);
    return editor.evaluate(
      () => globalThis.wp.data.select('core/block-editor').getSelectedBlock().attributes.keyCase,
    );
  };
  assert.deepEqual([await keysAfter('spell'), await keysAfter('unscramble')], ['upper', 'lower']);
  await button(editor, 'Publish').click();
  await button(editor.locator('.editor-post-publish-panel'), 'Publish').click();
  await editor.getByText('is now live').waitFor();
  await assertPlaysMoreGames(
    await editor.evaluate(() => globalThis.wp.data.select('core/editor').getCurrentPostId()),
  );
});

test('so do shortcodes, typed or from the builder', async () => {
  const [typed, built] = [[], []];
  for (const [game, name, value] of [
    ['word-search', 'show', 'clues'],
    ['word-pairs', 'face', 'up'],
    ['melt-frosty', 'activity', 'unscramble'],
  ]) {
    typed.push(`[${game} words="walrus - Tusks" ${name}="${value}"]`);
    const token = await encodePuzzle({ game, words: [{ word: 'walrus', clue: 'Tusks' }], [name]: value });
    built.push(shortcode({ game, token }));
  }
  for (const codes of [typed, built]) await assertPlaysMoreGames(await publish(codes.join('\n\n')));
});

test('a block that is made a term keeps its players', async () => {
  const editor = await openEditor();
  await editor.getByRole('textbox', { name: 'Add title' }).fill('Spring');
  await editor.evaluate(({ data, blocks } = globalThis.wp) =>
    data.dispatch('core/block-editor').insertBlock(blocks.createBlock('frosty-games/game')),
  );
  await editor.getByLabel('Game', { exact: true }).selectOption('Word Week');
  await editor.getByRole('textbox', { name: 'Words', exact: true }).fill('Week 1:\nwalrus\nWeek 2:\notter');
  await button(editor, 'Publish').click();
  await button(editor.locator('.editor-post-publish-panel'), 'Publish').click();
  await editor.getByText('is now live').waitFor();
  const id = await editor.evaluate(() => globalThis.wp.data.select('core/editor').getCurrentPostId());
  const page = await read(`/?p=${id}`);
  assert.equal((await stateOf(page, 'word-week')).sets.length, 2);
  await page.locator('word-week').evaluate((term) => term.choosePlayer('Ada'));
  await page.reload();
  await button(page, 'Ada').waitFor();
});

const SHORTCODES = {
  'in a paragraph': `<!-- wp:paragraph --><p>[melt-frosty mode="list" words="${AWKWARD.join(', ')}"]</p><!-- /wp:paragraph -->`,
  'on several lines': `<!-- wp:shortcode -->[melt-frosty mode=list words="${AWKWARD.join('\n')}"]<!-- /wp:shortcode -->`,
  'in curly quotes': `Before\n\n[melt-frosty words=“${AWKWARD.join('\n')}” Mode='list']\n\nAfter`,
  'with a bare token': `[melt-frosty puzzle="${await emphaticToken()}"]`,
};

for (const [how, content] of Object.entries(SHORTCODES)) {
  test(`a shortcode ${how} plays every word, and shows none`, async () => {
    await assertPlaysAwkwardWords(await publish(content));
  });

  test(`a shortcode ${how} does the same in a synced pattern`, async () => {
    const pattern = store({
      post_type: 'wp_block',
      post_content: `<!-- wp:group --><div>${content}</div><!-- /wp:group -->`,
    });
    await assertPlaysAwkwardWords(store({ post_content: `<!-- wp:block {"ref":${pattern}} /-->` }));
  });
}

const BLOCK = `<!-- wp:frosty-games/game ${JSON.stringify({ words: AWKWARD.join('\n').replace('&', '%26') })} /-->`;

test('games in a template, a template part and a pattern in either show no answer', async () => {
  const code = SHORTCODES['on several lines'];
  const both = `${code}<!-- wp:block {"ref":${store({ post_type: 'wp_block', post_content: code })}} /-->`;
  const theme = { tax_input: { wp_theme: ['twentytwentythree'] } };
  store({ ...theme, post_type: 'wp_template_part', post_name: 'games', post_content: both });
  const part = '<!-- wp:template-part {"slug":"games","theme":"twentytwentythree"} /-->';
  store({ ...theme, post_type: 'wp_template', post_name: 'page-games', post_content: both + part });
  const path = `/?page_id=${store({ post_type: 'page', post_name: 'games' })}`;
  assert.equal(ANSWERS.exec(await textAt(path))?.[0], undefined);
  const games = await (await read(path)).locator('melt-frosty:defined').all();
  assert.equal(games.length, 4);
  for (const game of games) assert.deepEqual(await wordsIn(game), AWKWARD.toSorted());
});

test('the Latest Posts block shows a whole post’s games, and no answer', async () => {
  store({ post_content: BLOCK + SHORTCODES['in a paragraph'] });
  const latest = { postsToShow: 1, displayPostContent: true, displayPostContentRadio: 'full_post' };
  const id = store({
    post_type: 'page',
    post_content: `<!-- wp:latest-posts ${JSON.stringify(latest)} /-->`,
  });
  const text = await textAt(`/?page_id=${id}`);
  assert.equal(ANSWERS.exec(text)?.[0], undefined);
  assert.equal(text.match(/<melt-frosty /g).length, 2);
});

test('search finds a post by its text, and tells nothing of its answers', async () => {
  const games = `<!-- wp:frosty-games/game {"words":"narwhal"} /-->[hang-man words="[x], 50% o'clock, beluga, añejo"]`;
  const id = store({ post_title: 'Arctic', post_content: `<p>Icebergs 雪</p>${games}<p>Penguins</p>` });
  const prose = store({ post_title: 'Whales', post_content: 'A beluga is white.' });
  const found = async (terms, route = 'search') =>
    JSON.parse(await textAt(`/?rest_route=/wp/v2/${route}&search=${encodeURIComponent(terms)}`)).map(
      (post) => post.id,
    );
  for (const route of ['search', 'posts']) {
    for (const terms of ['narwhal', 'NARW', 'anejo', 'icebergs beluga', "o'clock", '50% o']) {
      assert.deepEqual(await found(terms, route), [], terms);
    }
    for (const terms of ['icebergs', 'penguins 雪', 'arctic -narwhal', 'arctic -unicorn']) {
      assert.deepEqual(await found(terms, route), [id], terms);
    }
  }
  assert.deepEqual(await found('beluga'), [prose]);
  for (const page of ['/?s=', '/?feed=rss2&s=']) {
    assert.doesNotMatch(await textAt(`${page}narwhal`), /Arctic/);
    assert.match(await textAt(`${page}penguins`), /Arctic/);
  }
  assert.equal(await (await signIn('admin', 'edit.php?s=narwhal')).locator(`#post-${id}`).count(), 1);
});

test('the editor takes its texts from a language pack', async () => {
  const folder = `${site.root}/wp-content/languages/plugins`;
  const messages = { '': { domain: 'messages' }, Words: ['Wörter'] };
  await mkdir(folder, { recursive: true });
  await writeFile(
    `${folder}/frosty-games-de_DE-${createHash('md5').update('editor.js').digest('hex')}.json`,
    JSON.stringify({ locale_data: { messages } }),
  );
  const id = store({ post_content: BLOCK });
  site.php(`update_user_meta(1, 'locale', 'de_DE');`);
  const editor = await openEditor(`post.php?post=${id}&action=edit`, 'admin');
  await editor.locator('[data-type="frosty-games/game"]').click();
  assert.equal(await editor.getByLabel('Wörter').inputValue(), AWKWARD.join('\n'));
});

test('a page imports the loader, with no script file for an optimiser to move', async () => {
  const path = `/?p=${store({ post_content: BLOCK })}`;
  assert.doesNotMatch(await textAt(path), /<script[^>]* src=[^>]*frosty-games/);
  const scripts = (await read(path)).requested.join();
  assert.match(scripts, /cdn\/[\da-f]{8}\/melt-frosty\.js/);
  assert.doesNotMatch(scripts, /frosty-games\.min\.js/);

  const before = (page) => page.route('**/loader.js', (route) => route.abort());
  const withoutModules = await visit(site.origin + path, { before, expected: /404|ERR_FAILED/ });
  assert.equal((await stateOf(withoutModules)).status, 'playing');
});

test('a feed, and a page without scripts, have each game’s title and a link to play', async () => {
  const token = await encodePuzzle({ game: 'hang-man', words: AWKWARD, listName: 'Week <3>' });
  const damaged = `[hang-man puzzle="${token.slice(0, -1)}"]`;
  const id = store({ post_content: BLOCK + shortcode({ game: 'hang-man', token }) + damaged });
  for (const path of [`/?p=${id}`, '/?feed=rss2', '/?feed=atom']) {
    const text = await textAt(path);
    for (const title of ['Melt Frosty', 'Week &lt;3&gt;', 'HangMan'])
      assert.ok(text.includes(`<a href="${site.origin}/?p=${id}">Play “${title}”</a>`), `${path}: ${title}`);
  }
});

test('all three shortcodes take settings, and print nothing else', async () => {
  const id =
    await publish(`[melt-frosty word="ox" clue='"><img src=x onerror=alert(1)>' max_misses=3 onclick="alert(1)"]
    [hang-man word="123"] [hang-man src="javascript:alert(1)"] [penny-drop pennies="5" coach player-name='" onfocus="alert(1)']`);
  const page = await read(`/?p=${id}`);
  await pick(page.locator('melt-frosty'), 'OX');
  const { status, maxMisses } = await stateOf(page);
  assert.deepEqual([status, maxMisses], ['won', 3]);
  assert.match(await page.locator('hang-man [part=error]').textContent(), /"word" must be/);
  const penny = await page
    .locator('penny-drop')
    .evaluate(({ coach, pennies, playerName }) => [coach, pennies, playerName]);
  assert.deepEqual(penny, [true, 5, '" onfocus="alert(1)']);
  assert.equal(await page.locator('[onclick], [onfocus], [onerror], [src^=javascript]').count(), 0);
});

test('the manual’s shortcodes play', async () => {
  const { code } = SNIPPETS.find(({ language }) => language === 'shortcode');
  const page = await read(`/?p=${await publish(code)}`);
  const statuses = [];
  for (const tag of ['melt-frosty', 'hang-man', 'penny-drop'])
    statuses.push((await stateOf(page, tag)).status);
  assert.deepEqual(statuses, ['playing', 'playing', 'welcome']);
});

test('a block saved by the first release still plays', async () => {
  const id = await publish(await readFile('test/fixtures/wordpress-block-v1.html', 'utf8'));
  const page = await read(`/?p=${id}`);
  assert.equal((await stateOf(page)).maxMisses, 5);
  assert.deepEqual(await wordsOf(page.locator('hang-man')), [{ word: 'R&D', clue: '100% <new>' }]);
});

test('a page with no game loads nothing, and PHP has no complaint', async () => {
  assert.doesNotMatch(await textAt('/?p=1'), /frosty/i);
  assert.doesNotMatch(
    await readFile(site.log, 'utf8').catch(() => ''),
    /plugins\/frosty-games|database error/,
  );
});

test('deleting the plugin deletes its copies', async () => {
  const folder = `${site.root}/wp-content/uploads/frosty-games`;
  assert.ok((await readdir(folder)).length);
  site.php(
    `require ABSPATH . 'wp-admin/includes/plugin.php'; uninstall_plugin('frosty-games/frosty-games.php');`,
  );
  assert.deepEqual(await readdir(folder), []);
});
