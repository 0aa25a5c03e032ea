import { expect } from '@open-wc/testing';
import { render } from 'lit';
import { draftToScan, paperMisfitsOf, printoutOf, sheetKindOf } from '../../src/builder/share/paper.js';
import { textsIn } from '../../src/builder/texts.js';
import { createWordGame, createWordSearch } from '../../src/core/index.js';
import { builderWith, puzzleOf } from '../support/builder.js';

const choose = (builder, purpose) => builder.do('choose-purpose', { purpose });
const onSheet = (builder, sheetKind) => builder.do('update', { facts: { sheetKind } });
const all = (scope, selector) => [...scope.querySelectorAll(selector)];
const textsOf = (scope, selector) => all(scope, selector).map(({ textContent }) => textContent.trim());

function printed({ state }, isKey = false) {
  const paper = document.createElement('div');
  render(printoutOf(state, { title: 'Week 1', isKey, hasBank: false, t: textsIn('en') }), paper);
  return paper;
}

const ANIMALS = 'otter badger fox heron stoat weasel mole vole shrew hare deer owl wren'.split(' ');
const CLUED = ANIMALS.map((word, place) => `${word} - Clue ${place}`).join('\n');

describe('a printed word search', () => {
  const gridsOn = (paper) => all(paper, '.letter-grid').map((grid) => textsOf(grid, 'text').join(' '));

  async function gridsInLink(builder) {
    const game = createWordSearch(await puzzleOf(builder));
    const isLast = ({ progress, words }) => progress.results.length + words.length === progress.total;
    const grids = [game.state.grid];
    while (!isLast(game.state)) {
      game.newGame();
      grids.push(game.state.grid);
    }
    return grids.map((grid) => grid.flat().join(' '));
  }

  it('has each grid of its link, and so has its key', async () => {
    const seen = new Set();
    for (const [text, settings] of [
      [CLUED, {}],
      [CLUED, { seed: 'Friday' }],
      [CLUED, { directions: 'all', count: 5, order: 'given', show: 'clues' }],
      ['été\nélève\nforêt', { wordLang: 'fr', accents: 'strict' }],
      ['año\nniño', { lang: 'es' }],
      ['قطة\nزرافة\notter', { wordLang: 'ar' }],
    ]) {
      const builder = choose(builderWith(text), 'word-search').set(settings);
      const grids = await gridsInLink(builder);
      expect([gridsOn(printed(builder)), gridsOn(printed(builder, true))]).to.eql([grids, grids]);
      seen.add(grids[0]);
    }
    expect(seen.size).to.equal(6);
  });

  it('is that of the word search’s link while another game is chosen', async () => {
    const builder = choose(builderWith(CLUED), 'word-search').set({ seed: 'Friday', count: 7 });
    const grids = await gridsInLink(builder);
    expect(grids.length).to.equal(2);
    expect(gridsOn(printed(onSheet(choose(builder, 'spelling'), 'search')))).to.eql(grids);
  });

  it('gives the answers, and what was left out, only on its key', () => {
    const builder = choose(builderWith('otter - It swims\npneumonoultramicroscopic - Dusty'), 'word-search');
    const [sheet, key] = [false, true].map((isKey) => printed(builder.set({ show: 'clues' }), isKey));
    expect([all(sheet, '.loop').length, all(key, '.loop').length]).to.eql([0, 1]);
    expect([textsOf(sheet, 'li'), textsOf(key, 'li')]).to.eql([['It swims (5)'], ['It swims otter']]);
    expect([sheet, key].map(({ textContent }) => textContent.includes('pneumono'))).to.eql([false, true]);
  });
});

describe('the other sheets', () => {
  it('start at the chosen game’s, and follow the next choice of game', () => {
    const builder = builderWith(CLUED);
    const kindFor = (purpose, settings = {}) => sheetKindOf(choose(builder, purpose).set(settings).state);
    expect(['guess', 'unscramble', 'word-search', 'word-pairs'].map((each) => kindFor(each))).to.eql([
      'boxes',
      'scramble',
      'search',
      'cards',
    ]);
    onSheet(builder, 'boxes');
    expect(kindFor('word-pairs', { face: 'up' })).to.equal('matching');
  });

  it('scramble a word as its keys are in the link', async () => {
    const builder = choose(builderWith('because'), 'unscramble');
    const { keys } = createWordGame(await puzzleOf(builder)).state;
    const scramble = textsOf(printed(builder), '.scramble b').join('');
    expect(scramble).to.equal(keys.join('').toLowerCase()).and.not.to.equal('because');
  });

  it('never put a word beside its partner, and join the two on the key', () => {
    const pages = all(printed(onSheet(builderWith(CLUED), 'matching'), true), '.matching');
    const joined = pages.flatMap((page) => {
      const sides = textsOf(page, 'p');
      const rowAt = (line, end) => Math.floor((parseFloat(line.getAttribute(end)) * sides.length) / 200);
      return all(page, 'line').map((line) => {
        const [from, to] = [rowAt(line, 'y1'), rowAt(line, 'y2')];
        expect(to).not.to.equal(from);
        return `${sides[from * 2]} - ${sides[to * 2 + 1]}`;
      });
    });
    expect([pages.map((page) => all(page, 'line').length), joined.join('\n')]).to.eql([[7, 6], CLUED]);
  });

  it('have two cards for each word', () => {
    const paper = printed(onSheet(builderWith(`${CLUED}\nbat`), 'cards'));
    expect(all(paper, '.cut-outs').map(({ children }) => children.length)).to.eql([20, 8]);
    expect(textsOf(paper, 'li').slice(-4)).to.eql(['wren', 'Clue 12', 'bat', 'bat']);
  });

  it('name a word that has only a recording to be matched with', () => {
    const attachments = [{ word: 'fox', audio: 'file-1' }];
    const builder = builderWith('fox').do('media-converted', { visit: 0, attachments, problems: [] });
    expect(paperMisfitsOf(onSheet(builder, 'matching').state)).to.eql([
      { reason: 'matchedWithItself', words: ['fox'] },
    ]);
  });
});

describe('the QR code on a sheet', () => {
  const scanned = async (purpose, sheetKind) => {
    const { state } = builderWith('otter\nseal').do('choose-purpose', { purpose });
    const { game, activity } = await puzzleOf({ state: { draft: draftToScan({ ...state, sheetKind }) } });
    return [game, activity].join(' ').trim();
  };

  it('leads to the sheet’s own game', async () => {
    expect(await scanned('guess', 'search')).to.equal('word-search');
    expect(await scanned('daily', 'cards')).to.equal('word-pairs');
    expect(await scanned('word-search', 'scramble')).to.equal('melt-frosty unscramble');
  });

  it('leads to the chosen game from a term’s sheets, and from those that are no game', async () => {
    expect(await scanned('word-week', 'search')).to.equal('word-week');
    expect(await scanned('spelling', 'cover')).to.equal('melt-frosty recall');
    expect(await scanned('word-pairs', 'boxes')).to.equal('word-pairs');
  });
});
