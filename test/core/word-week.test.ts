import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { isWeekSnapshot } from '../../src/core/games/word-week/history.js';
import { menuOf } from '../../src/core/games/word-week/menu.js';
import { recordsOf } from '../../src/core/games/word-week/records.js';
import { reportOf } from '../../src/core/games/word-week/report.js';
import { holds, thrown } from '../support/common.js';
import { entriesOf, MONDAY, openTerm } from '../support/term.js';

const WEEKS = { 'Week 1': 'cat dog hen', 'Week 2': 'owl fox bee', 'Week 3': 'ant elk yak' };
const ONE_WEEK = { '': 'cat dog hen' };

const openCount = (device) => device.state.sets.filter(({ open }) => open).length;
const item = (device, game) => menuOf(device.term).find((each) => each.game === game);
const savedBy = ({ term: { players, removedTests } }) =>
  JSON.parse(JSON.stringify({ players, removedTests }));

describe('a term’s calendar', () => {
  it('opens a set each week, and turns to the latest', () => {
    const device = openTerm(WEEKS).as('Ada');
    expect([-1, 0, 6, 7, 13, 14, 400].map((day) => openCount(device.on(day)))).to.eql([0, 1, 1, 2, 2, 3, 3]);
    expect([-1, 0, 7, 400].map((day) => device.on(day).state.set)).to.eql([-1, 0, 1, 2]);
  });

  it('opens none in a break, whichever of its days is named', () => {
    for (const breaks of ['2027-01-11', '2027-01-17', '2027-01-13, 2027-01-14 2020-01-01']) {
      const device = openTerm(WEEKS, { breaks });
      expect([7, 13, 14, 21].map((day) => openCount(device.on(day)))).to.eql([1, 1, 2, 3]);
    }
  });

  it('opens all without a start date, and takes a list with no sets as one week', () => {
    expect(openCount(openTerm(WEEKS, { startDate: '' }))).to.equal(3);
    expect(openTerm(ONE_WEEK).state.sets).to.eql([{ name: '', open: true }]);
  });

  it('keeps the list’s order of weeks, unless its rows are mixed', () => {
    const names = (entries) => openTerm(entries).state.sets.map(({ name }) => name);
    expect(names(entriesOf({ 'Week 52': 'a', 'Week 1': 'b' }))).to.eql(['Week 52', 'Week 1']);
    const sorted = ['10', '2', '10', '1'].map((set, place) => ({ word: 'abcd'[place], set }));
    expect(names(sorted)).to.eql(['1', '2', '10']);
  });

  it('lets a player turn back, and not ahead', () => {
    const device = openTerm(WEEKS).as('Ada').on(7);
    const turned = [0, 2, -1, 0.5, 1].map((index) => device.act({ type: 'choose-set', index }).state.set);
    expect(turned).to.eql([0, 0, 0, 0, 1]);
  });

  it('waits for a name when its menu is picked up on another day, but lets a game go on', () => {
    const device = openTerm(WEEKS).as('Ada').play('write', { cat: 'kat' });
    const pickUp = (day) => device.on(day).act({ type: 'return' }).state;
    expect(pickUp(0)).to.include({ status: 'menu', player: 'Ada' });
    expect(pickUp(1)).to.deep.include({ status: 'waiting', player: '', due: [] });
    expect(device.act({ type: 'play', game: 'write' }).state.status).to.equal('waiting');
    expect(device.as('Ada').state.due).to.eql(['cat']);
    device.act({ type: 'play', game: 'write' });
    expect(pickUp(2)).to.include({ status: 'playing', player: 'Ada' });
  });

  it('matches a history to the sets once, and again when the list or its language changes', () => {
    const device = openTerm({ A: 'cat', B: 'IRMAK' }).as('Ada').on(7).play('guess');
    const played = (term) => recordsOf(term).map((record) => !!record);
    expect(recordsOf(device.term)).to.equal(recordsOf(device.on(8).term));
    expect(played({ ...device.term, lang: 'tr' })).to.eql([false, false]);
    expect(played(device.term)).to.eql([false, true]);
    device.act({ type: 'open', list: { entries: entriesOf({ B: 'IRMAK', A: 'cat' }) } });
    expect(played(device.term)).to.eql([true, false]);
  });

  it('opens a test on its day, and leaves it open', () => {
    const device = openTerm(WEEKS, { testDay: 'Friday' }).as('Ada');
    const opens = (day) => item(device.on(day), 'test').opensOn - MONDAY;
    expect([0, 3, 4, 6, 7].map(opens)).to.eql([4, 4, NaN, NaN, 11]);
    expect(device.act({ type: 'play', game: 'test' }).state.status).to.equal('menu');
    device.act({ type: 'choose-set', index: 0 });
    expect(device.act({ type: 'play', game: 'test' }).state.status).to.equal('playing');
  });

  it('names the cause of a bad setting', () => {
    expect(thrown(() => openTerm(WEEKS, { breaks: '2027-02-30' })).message).to.contain('"breaks" must be');
    expect(thrown(() => openTerm(WEEKS, { games: 'guess darts' })).message).to.contain('"games" must be');
  });
});

describe('a term’s menu', () => {
  const games = (weeks, inputs) => menuOf(openTerm(weeks, inputs).as('Ada').term).map(({ game }) => game);

  it('has the games that suit the words, or those that are asked for, in that order', () => {
    expect(games(WEEKS).join(' ')).to.equal('guess unscramble recall write search pairs test');
    expect(games(WEEKS, { speak: true })).to.include('spell');
    expect(games([{ word: '水', clue: 'water' }]))
      .to.include('spell')
      .and.not.include('unscramble');
    expect(games(WEEKS, { games: 'test pairs guess' })).to.eql(['test', 'pairs', 'guess']);
    expect(games({ '': 'pneumonoultramicroscopic' }, { games: 'search guess' })).to.eql(['guess']);
  });

  it('keeps the best stars of each game, for each week and each player', () => {
    const device = openTerm(WEEKS).as('Ada').play('write', { cat: 'kat' });
    expect(item(device, 'write').stars).to.equal(2);
    expect(item(device.play('write').play('write', { cat: '', dog: '' }), 'write').stars).to.equal(3);
    expect(item(device.as('Bo'), 'write').stars).to.equal(undefined);
    expect(item(device.as(' ADA '), 'write').stars).to.equal(3);
    expect(item(device.on(7), 'write').stars).to.equal(undefined);
  });
});

describe('revision', () => {
  /** The days on which a word is due, for a child who comes every day and is always right. */
  function daysDue(device, word, from, to) {
    const days = [];
    for (let day = from; day <= to; day++) {
      if (device.on(day).state.due.includes(word)) days.push(day);
      device.play('revise');
    }
    return days;
  }

  for (const game of ['spell', 'recall', 'write', 'test']) {
    it(`brings back a slip in ${game} after 1, 3 and 7 days`, () => {
      const device = openTerm(ONE_WEEK, { speak: true }).as('Ada').play(game, { dog: 'dug' });
      expect(daysDue(device, 'dog', 0, 60)).to.eql([1, 4, 11]);
    });
  }

  it('takes no miss in the other games for a slip', () => {
    const device = openTerm(ONE_WEEK).as('Ada');
    for (const game of ['guess', 'unscramble', 'search', 'pairs']) device.play(game, { dog: '' });
    expect(device.on(1).state.due).to.eql([]);
  });

  it('starts again at a slip, and moves on only when a word is written while it is due', () => {
    const device = openTerm(ONE_WEEK).as('Ada').play('write', { dog: 'dug' }).play('write');
    expect(device.on(1).play('recall').state.due).to.eql(['dog']);
    device.play('revise').on(4).play('revise', { dog: 'dog!' });
    expect(daysDue(device, 'dog', 4, 60)).to.eql([5, 8, 15]);
  });

  it('brings back every word of a set once, a week after the next set opens', () => {
    expect(daysDue(openTerm(WEEKS).as('Ada').play('write'), 'cat', 0, 60)).to.eql([14]);
    expect(daysDue(openTerm(WEEKS, { breaks: '2027-01-12' }).as('Ada'), 'cat', 0, 60)).to.eql([21]);
  });

  it('offers ten words at a time, oldest first', () => {
    const weeks = { A: 'a b c d e f g', B: 'h i j k l m n', C: 'o p' };
    const device = openTerm(weeks).as('Ada').on(15).play('write', { p: '' }).on(100);
    expect(device.state.due.join('')).to.equal('abcdefgphijklmn');
    expect(device.play('revise').state.due.join('')).to.equal('jklmn');
  });

  const visits = fc.array(
    fc.record({
      wait: fc.integer({ min: 0, max: 9 }),
      game: fc.constantFrom('guess', 'recall', 'write', 'test', 'revise'),
      wrong: fc.subarray(entriesOf(WEEKS).map(({ word }) => word)),
    }),
    { maxLength: 20 },
  );

  function lived(plan, afterEach = () => {}) {
    const device = openTerm(WEEKS).as('Ada');
    let day = 0;
    for (const { wait, game, wrong } of plan) {
      const played = device.on((day += wait)).act({ type: 'play', game }).term.visit?.entries ?? [];
      device.play(game, Object.fromEntries(wrong.map((word) => [word, 'x'])));
      afterEach(device, day, game === 'guess' ? [] : played.filter(({ word }) => wrong.includes(word)));
    }
    return { device, day };
  }

  it('has every slip due the next day, and no word twice or before its week, in any term', () =>
    holds(
      fc.property(visits, (plan) => {
        lived(plan, (device, day, slips) => {
          const { due } = device.on(day + 1).state;
          const taught = entriesOf(WEEKS).slice(0, openCount(device) * 3);
          expect(due).to.include.members(slips.map(({ word }) => word));
          expect(taught.map(({ word }) => word)).to.include.members(due);
          expect(new Set(due).size).to.equal(due.length);
        });
      }),
    ));

  it('comes to an end for a child who is then always right', () =>
    holds(
      fc.property(visits, (plan) => {
        const { device, day } = lived(plan);
        for (let later = 1; later <= 22; later++) device.on(day + later).play('revise');
        expect(device.on(day + 1000).state.due).to.eql([]);
      }),
      60,
    ));

  it('is the same after any term is saved and opened, and after the clock has been set back', () =>
    holds(
      fc.property(visits, fc.integer({ min: -900, max: 0 }), (plan, back) => {
        const { device, day } = lived(plan);
        expect(isWeekSnapshot(savedBy(device))).to.equal(true);
        const again = openTerm(WEEKS, {}, savedBy(device))
          .on(back)
          .as('Ada')
          .on(day + 3);
        expect(again.state).to.eql(device.on(day + 3).state);
        expect(reportOf(again.term)).to.eql(reportOf(device.term));
      }),
      60,
    ));

  it('keeps a played week and its slips in reach of a clock that is behind', () => {
    const device = openTerm(WEEKS).as('Ada').on(8).play('write', { owl: 'oul' }).on(-300);
    expect(device.state).to.deep.include({ set: 1, due: ['owl'] });
  });
});

describe('a history', () => {
  const before = () => openTerm(WEEKS).as('Ada').on(7).play('test', { owl: 'oul', fox: 'foks' });
  const edited = (weeks) => openTerm(weeks, {}, savedBy(before())).as('Ada').on(60);
  const testedWeeks = (device) =>
    reportOf(device.term).weeks.flatMap(({ name, tests }) => (tests.length ? name : []));

  it('follows its week through an edit, a new name or a new number', () => {
    expect(testedWeeks(edited({ ...WEEKS, 'Week 2': 'owl emu eel' }))).to.eql(['Week 2']);
    expect(testedWeeks(edited({ 'Week 1': 'cat', Woods: 'Owl fox bee ram' }))).to.eql(['Woods']);
    const inserted = { 'Week 1': 'cat dog hen', 'Week 2': 'emu bee eel', 'Week 3': 'owl fox bee' };
    expect(testedWeeks(edited(inserted))).to.eql(['Week 3']);
  });

  it('gives other words under an old name a fresh start, and has its own back when they return', () => {
    const other = edited({ ...WEEKS, 'Week 2': 'emu eel ram bee' });
    expect([testedWeeks(other), other.state.due.includes('owl')]).to.eql([[], false]);
    const restored = openTerm(WEEKS, {}, savedBy(other.play('guess')))
      .as('Ada')
      .on(8);
    expect([testedWeeks(restored), restored.state.due]).to.eql([['Week 2'], ['owl', 'fox']]);
  });

  it('gives back a mark that was lost to the teacher’s own slip, once she has corrected it', () => {
    const device = openTerm({ '': 'erly late soon' }).as('Ada').play('test', { erly: 'early', late: 'soon' });
    const corrected = openTerm({ '': 'early late soon' }, {}, savedBy(device)).as('Ada').on(1);
    expect(reportOf(corrected.term).weeks[0].tests[0].wrong).to.eql([{ word: 'late', written: 'soon' }]);
    expect([corrected.state.due, reportOf(corrected.term).otherSlips]).to.eql([['late'], []]);
  });

  it('keeps the first test, and marks a later one, even after the name was removed', () => {
    const attempts = (device) =>
      reportOf(device.term).weeks[1].tests.map(({ attempt, wrong }) => [attempt, wrong.length]);
    expect(attempts(before().play('test').play('test', { bee: 'be' }))).to.eql([
      [1, 2],
      [3, 1],
    ]);
    const removed = before().act({ type: 'remove-player' });
    expect(JSON.stringify(savedBy(removed))).not.to.match(/Ada|oul/);
    expect(attempts(removed.as('ada').play('test'))).to.eql([[2, 0]]);
    expect(attempts(removed.as('Bo').play('test'))).to.eql([[1, 0]]);
  });

  it('is handed in whole, with what was written', () => {
    const earlier = reportOf(before().term);
    const report = reportOf(before().on(8).play('revise', { owl: 'owel' }).term);
    expect(report.changes).to.be.above(earlier.changes);
    expect(report.weeks[1].slips[0]).to.eql({
      word: 'owl',
      count: 2,
      misspellings: ['owel', 'oul'],
      isLearnt: false,
    });
  });
});
