import { expect } from '@open-wc/testing';
import { encodePuzzle } from '../../src/formats/index.js';
import { findAll as findWords, pairAll } from '../support/boards.js';
import {
  announced,
  at,
  buttonOf,
  create,
  find,
  findAll,
  memoryStorage,
  press,
  record,
  textOf,
} from '../support/elements.js';

const WORDS = 'Week 1:\ncat - It purrs\ndog - It barks\nWeek 2:\nowl - It hoots\nbee - It hums';
const TERM = { words: WORDS, 'start-date': '2027-01-04', order: 'given', 'storage-key': 'term' };
const choice = (week, game) => find(week, `[part~=choice][part~=${game}]`);
const starsOf = (week, game) => choice(week, game).querySelector('[part=stars]').ariaLabel;
const inWeekOne = (action) => () => at('2027-01-05T10:00', action);

async function menuFor(name, storage = memoryStorage(), attributes = {}) {
  const week = await create('word-week', { ...TERM, ...attributes }, { storage });
  week.choosePlayer(name);
  await week.ready;
  return week;
}

describe('<word-week>', () => {
  it(
    'asks for a name, and then shows the week and its games',
    inWeekOne(async () => {
      const week = await create('word-week', TERM, { storage: memoryStorage() });
      week.play('guess');
      await press(week, 'Start');
      expect([week.state.status, week.game]).to.eql(['waiting', undefined]);
      find(week, 'input').value = ' <b>Ada</b> ';
      await press(week, 'Start');
      expect(week.state).to.eql({
        status: 'menu',
        player: '<b>Ada</b>',
        sets: [
          { name: 'Week 1', open: true },
          { name: 'Week 2', open: false },
        ],
        set: 0,
        due: [],
      });
      expect(findAll(week, '[part=words] li').map((word) => word.textContent)).to.eql(['cat', 'dog']);
      expect(findAll(week, '[part~=choice] svg.drawing')).to.have.length(8);
      expect([textOf(week).includes('<b>Ada</b>'), announced(week)]).to.eql([true, 'Week 1.']);
    }),
  );

  const solve = (game) =>
    ['cat', 'dog'].forEach((word, place) => (place && game.newGame(), game.solve(word)));
  for (const [game, tag, finish] of [
    ['guess', 'melt-frosty', solve],
    ['write', 'melt-frosty', solve],
    ['search', 'word-search', findWords],
    ['pairs', 'word-pairs', pairAll],
  ]) {
    it(
      `plays ${game}, lets its events out, gives its stars, and then starts it afresh`,
      inWeekOne(async () => {
        const week = await menuFor('Ada');
        const ends = record(week, 'list-end');
        week.play(game);
        expect([week.state.status, week.game.localName]).to.eql(['playing', tag]);
        finish(week.game);
        await week.ready;
        await press(week, 'Games');
        expect([ends.length, week.game]).to.eql([1, undefined]);
        expect(starsOf(week, game)).to.match(/^[1-3] of 3 stars$/);
        choice(week, game).click();
        expect(week.game.state.progress.results).to.eql([]);
      }),
    );
  }

  it('makes a slip on the keys due the next day, and revises it by writing', async () => {
    const storage = memoryStorage();
    await at('2027-01-05T23:30', async () => {
      const week = await menuFor('Ada', storage);
      week.play('spell');
      for (const letter of 'kcat') week.game.guess(letter);
      expect(week.state.due).to.eql([]);
    });
    await at('2027-01-06T00:10', async () => {
      const week = await menuFor('Ada', storage);
      expect(week.state.due).to.eql(['cat']);
      choice(week, 'revise').click();
      expect([week.game.activity, week.game.solve('cat')]).to.eql(['write', 'hit']);
      week.back();
      await week.ready;
      expect([week.state.due, choice(week, 'revise')]).to.eql([[], null]);
    });
  });

  it(
    'carries a test over a reload and another child’s turn, with no second try',
    inWeekOne(async () => {
      const storage = memoryStorage();
      const week = await menuFor('Ada', storage);
      week.play('test');
      expect(week.game.solve('kat')).to.equal('accepted');
      week.choosePlayer('Bo');
      week.play('test');
      expect(week.game.state.progress.number).to.equal(1);
      week.remove();

      const again = await create('word-week', TERM, { storage });
      expect(again.state.status).to.equal('waiting');
      findAll(again, '[part=players] button')[0].click();
      again.play('test');
      again.game.solve('dog');
      expect(again.game.state.progress.results.map(({ written }) => written)).to.eql(['kat', 'dog']);
      again.back();
      await again.ready;
      expect(choice(again, 'test').textContent).to.contain('1 of 2');
    }),
  );

  it(
    'gives nothing from a game that was left to the next player',
    inWeekOne(async () => {
      const week = await menuFor('Ada');
      week.play('write');
      const left = week.game;
      week.choosePlayer('Bo');
      week.play('write');
      solve(left);
      week.back();
      await week.ready;
      expect(starsOf(week, 'write')).to.equal('0 of 3 stars');
    }),
  );

  it(
    'keeps what two tabs do',
    inWeekOne(async () => {
      const storage = memoryStorage();
      const [one, other] = [await menuFor('Ada', storage), await menuFor('Bo', storage)];
      for (const week of [one, other]) week.play('write');
      for (const week of [one, other]) solve(week.game);
      for (const name of ['Ada', 'Bo'])
        expect(starsOf(await menuFor(name, storage), 'write')).to.equal('3 of 3 stars');
    }),
  );

  it(
    'asks before it removes a history, and leaves the others',
    inWeekOne(async () => {
      const week = await menuFor('Bo');
      week.choosePlayer('Ada');
      await week.ready;
      await press(week, 'Remove Ada');
      await press(week, 'Keep playing');
      expect(week.state.player).to.equal('Ada');
      await press(week, 'Remove Ada');
      await press(week, 'Remove Ada');
      expect(findAll(week, '[part=players] bdi').map((name) => name.textContent)).to.eql(['Bo']);
    }),
  );

  it(
    'says where the history is kept, and when it is not',
    inWeekOne(async () => {
      const full = { getItem: () => null, setItem: () => void new Array(-1) };
      const note = async (...options) => textOf(await menuFor('Ada', ...options), '[part=note]');
      expect(await note()).to.contain('by this site');
      expect(await note(full)).to.contain('not saved');
      expect(await note(undefined, { 'storage-key': '' })).to.contain('not saved');
      expect(await note(null)).to.contain('only in this browser');
      localStorage.removeItem('frosty-games:word-week:term');
    }),
  );

  it('asks for capitals by the whole term’s list, and not by one week’s', async () => {
    for (const [other, answer] of [
      ['cat', 'miss'],
      ['Cat', 'hit'],
    ]) {
      const words = `Week 1:\n${other} - It purrs\nWeek 2:\nMonday - It follows the weekend`;
      const week = await menuFor('Ada', undefined, { words, 'start-date': '' });
      week.play('write');
      expect(week.game.solve('monday')).to.equal(answer);
    }
  });

  it('asks who is playing when it is picked up on another day, and offers an unfinished test', async () => {
    const comeBack = (week) => (dispatchEvent(new Event('visibilitychange')), week.ready);
    const week = await at('2027-01-08T10:00', async () => {
      const week = await menuFor('Ada');
      week.play('test');
      week.game.solve('kat');
      week.back();
      await comeBack(week);
      expect(choice(week, 'test').querySelector('[aria-label="not finished"]')).not.to.equal(null);
      return week;
    });
    await at('2027-01-11T10:00', async () => {
      await comeBack(week);
      expect(textOf(week)).to.contain('Who is playing?');
      expect(week.state).to.include({ status: 'waiting', player: '' });
      find(week, '[part=players] button').click();
      await week.ready;
      findAll(week, '[part~=choice]').at(-1).click();
      expect([week.state.set, week.game.mode, week.game.state.progress.number]).to.eql([0, 'test', 2]);
    });
  });

  it(
    'makes the way home the main button once a game has ended',
    inWeekOne(async () => {
      const week = await menuFor('Ada');
      const isMain = async () => (await week.ready, buttonOf(week, 'Games').matches('.accented'));
      week.play('write');
      expect(await isMain()).to.equal(false);
      solve(week.game);
      expect(await isMain()).to.equal(true);
      week.game.startOver();
      expect(await isMain()).to.equal(false);
    }),
  );

  it('says when a term or a test will open', async () => {
    await at('2027-01-01T10:00', async () =>
      expect(textOf(await menuFor('Ada'))).to.match(/Come back on Monday/),
    );
    await at('2027-01-05T10:00', async () => {
      const week = await menuFor('Ada', undefined, { 'test-day': 'friday' });
      choice(week, 'test').click();
      expect(week.state.status).to.equal('menu');
      expect(choice(week, 'test').textContent).to.contain('It opens on Friday.');
    });
  });

  it('plays a puzzle, in the language of its words and of its reader', async () => {
    const puzzle = await encodePuzzle({ game: 'word-week', words: 'été', wordLang: 'fr', lang: 'de' });
    const week = await create('word-week', { puzzle });
    week.choosePlayer('Ada');
    week.play('guess');
    await week.ready;
    expect([week.game.wordLang, week.game.lang]).to.eql(['fr', 'de']);
  });
});
