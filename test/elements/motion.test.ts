import { aTimeout, expect, fixture, waitUntil } from '@open-wc/testing';
import { skipTails } from '../../src/elements/common/skip-tails.js';
import { GLIDE_MS } from '../../src/elements/frosty-seven/styles.js';
import { TUMBLE_MS } from '../../src/elements/penny-drop/styles.js';
import { POP_MS } from '../../src/elements/word-game/styles.js';
import { buttonOf, create, find, scripted, textOf } from '../support/elements.js';

const lengthOf = (element, kind) => parseFloat(getComputedStyle(element)[`${kind}Duration`]) * 1000;

async function table(faces) {
  const game = await create('penny-drop', { players: 'Ann, Ben' }, { dice: scripted([6, 1, ...faces]) });
  game.start();
  await game.ready;
  return game;
}

describe('ending animations early', () => {
  it('ends one that is all but over, and leaves one that has longer to go', async () => {
    const host = await fixture('<div></div>');
    const box = host.attachShadow({ mode: 'open' }).appendChild(document.createElement('p'));
    const [ending, later] = [960, 800].map((currentTime) => {
      const animation = box.animate({ opacity: [0, 1] }, 1000);
      animation.pause();
      return Object.assign(animation, { currentTime });
    });
    skipTails(host, 0);
    await aTimeout(10);
    expect([ending.playState, later.playState]).to.eql(['finished', 'paused']);
  });

  it('knows how long the styles make each one', async () => {
    const game = await create('melt-frosty', { word: 'ox' });
    game.guess('o');
    await game.ready;
    expect(lengthOf(find(game, '.found'), 'animation')).to.be.closeTo(POP_MS, 1);
    expect(lengthOf(find(find(game, 'frosty-seven'), '.glides'), 'transition')).to.be.closeTo(GLIDE_MS, 1);
    const penny = await table([2]);
    penny.roll();
    await penny.ready;
    expect(lengthOf(find(penny, '.tumble'), 'animation')).to.be.closeTo(TUMBLE_MS, 1);
  });
});

describe('a roll', () => {
  const shown = (game) => [textOf(game, '[part=message] p'), textOf(game, '[part~=seat]')];

  function pressRoll(game) {
    (buttonOf(game, 'Roll') ?? buttonOf(game, 'Roll again')).click();
    game.performUpdate();
  }

  it('that is pressed shows its die first, and then the rest of the table by itself', async () => {
    const game = await table([2]);
    pressRoll(game);
    expect(shown(game)).to.eql(['A penny goes in slot 2.', 'Ann 12 pennies']);
    await waitUntil(() => textOf(game, '[part~=seat]') === 'Ann 11 pennies');
  });

  it('is drawn whole for a page that waits for it, however quick the presses', async () => {
    const game = await table([2, 3]);
    pressRoll(game);
    pressRoll(game);
    await game.updateComplete;
    expect(shown(game)).to.eql(['A penny goes in slot 3.', 'Ann 10 pennies']);
  });

  it('by the method is drawn whole at once', async () => {
    const game = await table([2]);
    game.roll();
    game.performUpdate();
    expect(shown(game)).to.eql(['A penny goes in slot 2.', 'Ann 11 pennies']);
  });
});
