import { expect, fixture, oneEvent } from '@open-wc/testing';
import { buttonOf, create, find, findAll, mount, record, textOf } from '../support/elements.js';

describe('the parts of a word game', () => {
  it('change on a hit only where it shows', async () => {
    const game = await create('melt-frosty', { words: 'otter - It floats', mode: 'list' });
    game.guess('z');
    await game.ready;
    const changed = new Set();
    const observer = new MutationObserver((changes) => changes.forEach(({ target }) => changed.add(target)));
    for (const { shadowRoot } of findAll(game, '*').filter(({ shadowRoot }) => shadowRoot))
      observer.observe(shadowRoot, { subtree: true, childList: true, attributes: true, characterData: true });
    game.guess('t');
    await game.ready;
    observer.disconnect();
    const parts = new Set([...changed].map((node) => node.getRootNode().host?.localName).filter(Boolean));
    const textsOf = (selector) =>
      findAll(game, selector)
        .filter((node) => changed.has(node))
        .map(({ textContent }) => textContent);
    expect([...parts]).to.have.members(['word-tiles', 'word-message', 'letter-picker']);
    expect([textsOf('[part~=tile]'), textsOf('[part~=key]')]).to.eql([['t', 't'], ['T']]);
  });

  it('follow the game from anywhere inside it, whenever they are added', async () => {
    const game = await create('melt-frosty', { words: 'ox - Strong', mode: 'list', teams: 'A, B' });
    game.guess('o');
    game.innerHTML = `<div slot="figure"><word-tiles></word-tiles><word-clue></word-clue><word-message></word-message>
      <word-progress></word-progress><letter-picker key-case="lower"></letter-picker></div>`;
    const [tiles, clue, message, progress, keys] = game.firstChild.children;
    await Promise.all([game.ready, progress.updateComplete, keys.ready]);
    buttonOf(keys, 'z').click();
    await Promise.all([game.ready, message.updateComplete]);
    expect([
      textOf(tiles, '[part=word]'),
      textOf(clue, '[part=clue]'),
      textOf(message, '[part=counter]'),
      textOf(message, '[part=tried]'),
      textOf(progress, '[part~=current]'),
      textOf(progress, '[part=progress]'),
    ]).to.eql(['o*', 'Clue: Strong', 'Wrong guesses: 1 of 7', 'Letters tried: OZ', 'B0', 'Word 1 of 1']);
  });

  it('show nothing outside a game', async () => {
    await create('hang-man');
    for (const name of ['tiles', 'clue', 'message', 'progress', 'ending', 'field']) {
      const part = await fixture(`<word-${name}></word-${name}>`);
      expect(findAll(part, '*').length, name).to.equal(0);
    }
  });

  it('leave a snowman in a page’s own figure to the page', async () => {
    const game = await mount(
      '<melt-frosty word="ox"><div slot="figure"><frosty-seven steps="3" step="2"></frosty-seven></div></melt-frosty>',
    );
    game.guess('z');
    await game.ready;
    expect(game.querySelector('frosty-seven').state).to.include({ step: 2, steps: 3 });
  });
});

describe('a game in another document', () => {
  const lookOf = (game) =>
    findAll(game, '*').map((element) => {
      const style = element.ownerDocument.defaultView.getComputedStyle(element);
      return [element.localName, style.display, style.backgroundColor, style.fill].join();
    });

  async function frameBody() {
    const frame = Object.assign(document.createElement('iframe'), {
      srcdoc: '<!doctype html>',
      width: innerWidth,
      height: innerHeight,
    });
    const loaded = oneEvent(frame, 'load');
    (await fixture('<div></div>')).append(frame);
    await loaded;
    return frame.contentDocument.body;
  }

  for (const [tag, attributes, move] of [
    [
      'melt-frosty',
      { word: 'ox', mode: 'list', figure: 'flower', 'hand-in': '' },
      (game) => game.solve('ox'),
    ],
    ['hang-man', { mode: 'friend', input: 'picker', teams: 'A, B' }, (game) => game.newGame('ox')],
    ['penny-drop', { seed: '1', players: 'A, B' }, (game) => game.start()],
    ['penny-lab', { seed: '1' }, (game) => game.run(1)],
    ['frosty-seven', {}, (game) => (game.figure = 'balloons')],
    ['letter-picker', {}, (game) => (game.layout = 'keyboard')],
  ]) {
    it(`keeps the styles of <${tag}>, also for what is drawn after the move, and on its return`, async () => {
      const [moved, stayed] = [await create(tag, attributes), await create(tag, attributes)];
      (await frameBody()).append(moved);
      for (const game of [moved, stayed]) await move(game);
      await Promise.all([moved.ready, stayed.ready]);
      expect(lookOf(moved)).to.eql(lookOf(stayed));
      stayed.after(moved);
      await moved.ready;
      expect(lookOf(moved)).to.eql(lookOf(stayed));
    });
  }

  it('plays on, by its keys and its field', async () => {
    const game = await create('melt-frosty', { word: 'elk' });
    game.guess('e');
    (await frameBody()).append(game);
    await game.ready;
    buttonOf(game, 'L').click();
    game.input = 'text';
    await game.ready;
    const field = Object.assign(find(game, '#guess'), { value: 'k' });
    field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, composed: true }));
    expect(game.state).to.include({ status: 'won', guesses: 3 });
  });
});

describe('an error', () => {
  it('that a program has made reaches the console as itself, and is no game-error', async () => {
    const game = await create('hang-man', { word: 'ox' });
    const fault = new TypeError('A fault of the page’s');
    const [errors, reported] = [record(game, 'game-error'), []];
    const { onerror } = window;
    window.onerror = (...details) => !!reported.push(details.at(-1));
    try {
      game.words = [
        Object.defineProperty({}, 'word', {
          get: () => {
            throw fault;
          },
        }),
      ];
      await game.ready;
    } finally {
      window.onerror = onerror;
    }
    expect([reported.length, reported[0] === fault, errors, game.state.status]).to.eql([
      1,
      true,
      [],
      'error',
    ]);
    game.words = undefined;
    expect(game.state.status).to.equal('playing');
  });

  for (const name of ['storageKey', 'puzzle', 'seed', 'words', 'teams', 'alphabet']) {
    it(`from a value of the wrong type in ${name} is bad-setting`, async () => {
      const game = await create('melt-frosty');
      const errors = record(game, 'game-error');
      game[name] = Object.create(null);
      await game.ready;
      expect(errors.map(({ code }) => code)).to.eql(['bad-setting']);
    });
  }
});
