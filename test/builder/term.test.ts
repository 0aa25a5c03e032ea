import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import readWorkbook from 'read-excel-file/universal';
import { findCodes } from '../../src/builder/results/find-codes.js';
import { hardWordsIn } from '../../src/builder/results/term/hard-words.js';
import { codesOf, historySplitOff, pupilsMerged } from '../../src/builder/results/term/pupils.js';
import { termSpreadsheetOf } from '../../src/builder/results/term/spreadsheet.js';
import { listedSlipsOf, missingIn, termsOf, weekLabelsOf } from '../../src/builder/results/term/term.js';
import { rightIn, starCountIn } from '../../src/builder/results/term/work.js';
import { chosenList, chosenTerm, resultTerms } from '../../src/builder/state/results.js';
import { textsIn } from '../../src/builder/texts.js';
import released from '../fixtures/result-codes-v1.json';
import { TestBuilder } from '../support/builder.js';
import { holds } from '../support/common.js';
import { child, weeksOf } from '../support/children.js';

const t = textsIn('en');
const [ONE, TWO, THREE] = [
  'because friend said people',
  'island answer knight write',
  'cough dough rough though',
];
const WEEKS = { 'Week 1': ONE, 'Week 2': TWO, 'Week 3': THREE };

const add = (builder, ...codes) => builder.do('add-results', { heaps: [{ text: codes.join('\n') }] });
const given = (...children) => add(new TestBuilder(), ...children.map((own) => own.code()));
const termOf = ({ state }) => chosenTerm(state);

/** Each pupil's weeks with work in them. A later attempt is in brackets. */
function tableOf(builder) {
  const term = termOf(builder);
  const labels = weekLabelsOf(term, t);
  const cellOf = (work) =>
    [
      ...work.tests.map((test) => (test.attempt > 1 ? `(${rightIn(test)})` : rightIn(test))),
      ...(starCountIn(work) === undefined ? [] : [`★${starCountIn(work)}`]),
    ].join(' ');
  const rowOf = ({ work }) =>
    Object.fromEntries(
      work.flatMap((own, week) => (own && cellOf(own) ? [[labels[week], cellOf(own)]] : [])),
    );
  return Object.fromEntries(term.pupils.map((pupil) => [pupil.name, rowOf(pupil)]));
}

describe('a term in class results', () => {
  it('has each pupil’s first test, later attempt and stars, by week', () => {
    const ann = child('Ann', WEEKS)
      .on(1)
      .plays('guess')
      .plays('pairs')
      .plays('test', { said: 'sed' })
      .plays('test');
    const ben = child('Ben', WEEKS).on(2).plays('test');
    expect(tableOf(given(ben, ann))).to.eql({ Ann: { 'Week 1': '3 (4) ★6' }, Ben: { 'Week 2': '4' } });
  });

  it('is found in a wrapped mail, beside released codes and another term', () => {
    const ann = child('Ann', WEEKS).on(1).plays('test').code();
    const spring = child('Ann', WEEKS, { storageKey: 'link-spring', listName: 'Spring' }).on(1).code();
    const mail = `Hello\n> ${ann.replace(/.{30}/g, '$&\r\n> ')}\nBye`;
    expect(findCodes(mail)[0].code).to.equal(ann);
    const builder = add(new TestBuilder(), mail, released[0].code, spring, ann.slice(0, -20));
    expect(builder.state.codesRead.news).to.equal(
      'New results: 3. They are for several lists. Choose the others under “List”.',
    );
    expect(builder.state.codesRead.problems.join()).to.include('The code from Ann');
    expect(resultTerms(builder.state).map(({ name }) => name)).to.have.members(['Autumn', 'Spring']);
    expect(termOf(builder).name).to.equal('Autumn');
    expect(termOf(add(builder, released[0].code))).to.equal(undefined);
    expect(chosenList(builder.state).pupils).to.eql([released[0].handIn.name]);
  });

  it('keeps only the latest code of a history, and says that the same or an older one changes nothing', () => {
    const ann = child('Ann', WEEKS);
    const codes = [1, 2, 3].map((week) => ann.on(week).plays('test').code());
    const builder = add(add(new TestBuilder(), codes[0]), codes[2]);
    expect(builder.tasks.at(-1)).to.deep.include({ type: 'store-results', removed: [codes[0]] });
    add(builder, ...codes);
    expect(builder.state.results.map(({ code }) => code)).to.eql([codes[2]]);
    expect(builder.tasks.at(-1)).to.deep.include({ added: [], removed: [] });
    expect(builder.state.codesRead.news).to.equal(
      'New results: 0. No newer than what is here, so they changed nothing: 3.',
    );
  });

  it('comes to the same in whatever order and batches the codes are pasted', () => {
    const renamed = { Tricky: ONE, New: 'one two three', Silent: TWO, Ough: THREE };
    const children = [child('Ann', WEEKS), child('ann', WEEKS, { device: 2 }), child('Ben', renamed)];
    const codes = children.flatMap((own, number) =>
      [1, 2, 3].flatMap((week) => [
        own.on(week, 1).code(),
        own
          .on(week)
          .plays('test', { said: `sed${number}`, island: 'iland' })
          .code(),
        own.on(week, 6).code(),
      ]),
    );
    const expected = termOf(add(new TestBuilder(), ...codes));
    const orders = fc.shuffledSubarray([...codes, ...codes], { minLength: codes.length * 2 });
    holds(
      fc.property(orders, fc.integer({ min: 1, max: 20 }), (order, size) => {
        const builder = new TestBuilder();
        for (let start = 0; start < order.length; start += size)
          add(builder, ...order.slice(start, start + size));
        expect(termOf(builder)).to.eql(expected);
        expect(builder.state.results).to.have.length(3);
      }),
      20,
    );
  });

  it('shows one history where two tabs have stored a code each, and deletes both', () => {
    const ann = child('Ann', WEEKS);
    const [older, newer] = [1, 2].map((week) => ann.on(week).plays('test').code());
    const [{ pupils }] = termsOf([{ code: newer }, { code: older, pupil: 'Annie' }], 'en');
    expect(pupils.map(({ name, work }) => [name, work.length])).to.eql([['Annie', 2]]);
    expect(codesOf(pupils)).to.have.members([older, newer]);
  });

  it('says who has not handed in a week, with the class list, and who has no test', () => {
    const builder = given(
      child('Ann', WEEKS).on(2).plays('test'),
      child('Ben', WEEKS).on(1).plays('test'),
      child('Cy', WEEKS).on(2).plays('guess'),
    ).do('expect-pupils', { names: 'ann\n\n Dee \r\nDee\nEve' });
    const names = (week) =>
      Object.values(missingIn(termOf(builder), week)).map((pupils) => pupils.map(({ name }) => name));
    expect(names(1)).to.eql([['Ben', 'Dee', 'Eve'], ['Cy']]);
    add(builder, child('dee', WEEKS).on(2).plays('test').code());
    expect(names(1)).to.eql([['Ben', 'Eve'], ['Cy']]);
    expect(names(0)).to.eql([['Eve'], ['Ann', 'Cy', 'Dee']]);
    expect(termOf(builder).name).to.equal('Autumn');
  });

  it('counts the pupils who missed each word, and what they wrote', () => {
    const builder = given(
      child('Ann', WEEKS).on(1).plays('write', { said: 'sed' }).plays('test', { said: 'sed', friend: '' }),
      child('Ann', WEEKS, { device: 2 }).on(1).plays('write', { said: 'sayd' }),
      child('Ben', WEEKS).on(1).plays('test', { said: 'sed' }).on(2).plays('test', { island: 'iland' }),
    );
    const [first, ...others] = hardWordsIn(termOf(builder));
    expect(first).to.eql({
      word: 'said',
      missed: 2,
      misspellings: [
        ['sed', 2],
        ['sayd', 1],
      ],
    });
    expect(others.map(({ word }) => word)).to.have.members(['friend', 'island']);
    expect(hardWordsIn(termOf(builder), 1)).to.eql([
      { word: 'island', missed: 1, misspellings: [['iland', 1]] },
    ]);
  });

  describe('with two histories under one name', () => {
    const school = () => child('Sam', WEEKS).on(1, 5).plays('guess').plays('test');
    const home = () =>
      child('sam', WEEKS, { device: 2 }).on(1, 3).plays('guess').plays('test', { said: 'sed' });

    it('counts the earliest test, and each game’s stars once', () => {
      expect(tableOf(given(school(), home()))).to.eql({ Sam: { 'Week 1': '3 (4) ★3' } });
    });

    it('marks a test after a removed history as later, even if the first never came', () => {
      const sam = home();
      const first = sam.code();
      const builder = given(sam.startsAfresh().plays('test'));
      expect(tableOf(builder)).to.eql({ sam: { 'Week 1': '(4)' } });
      expect(tableOf(add(builder, first))).to.eql({ sam: { 'Week 1': '3 (4) ★3' } });
    });

    it('counts the first test though the clock was set back', () => {
      const sam = child('Sam', WEEKS).on(1, 5).plays('test', { said: 'sed' }).on(1, 2).plays('test');
      expect(tableOf(given(sam))).to.eql({ Sam: { 'Week 1': '3 (4)' } });
    });

    it('splits, merges and removes them for all weeks, and for later codes', () => {
      const other = home();
      const builder = given(school(), other);
      const [{ histories }] = termOf(builder).pupils;
      builder.do('assign-results', { results: historySplitOff(termOf(builder), histories[1]) });
      add(builder, other.on(2).plays('test').code());
      expect(tableOf(builder)).to.eql({
        Sam: { 'Week 1': '4 ★3' },
        'sam (2)': { 'Week 1': '3 ★3', 'Week 2': '4' },
      });
      builder.do('assign-results', { results: pupilsMerged(termOf(builder), 'sam (2)', 'Sam') });
      expect(tableOf(builder)).to.eql({ Sam: { 'Week 1': '3 (4) ★3', 'Week 2': '4' } });
      builder.do('remove-results', { codes: codesOf(termOf(builder).pupils) });
      expect(builder.state.results).to.eql([]);
    });
  });

  describe('whose list is edited', () => {
    it('follows a week that is renumbered by an insertion, and keeps the new name', () => {
      const inserted = { 'Week 1': ONE, 'Week 2': 'one two three', 'Week 3': TWO };
      const [ann, ben] = ['Ann', 'Ben'].map((name) =>
        child(name, inserted).on(2).plays('test').on(3).plays('test'),
      );
      const stale = child('Cy', WEEKS).on(2).plays('test', { island: '' }).on(3, 7).plays('guess');
      expect(tableOf(given(ann, ben, stale))).to.eql({
        Ann: { 'Week 2': '3', 'Week 3': '4' },
        Ben: { 'Week 2': '3', 'Week 3': '4' },
        Cy: { 'Week 3': '3', 'Week 3 (2)': '★3' },
      });
    });

    it('keeps the results of a week that is taken out, and the slips of a word that is', () => {
      const ann = child('Ann', WEEKS)
        .on(1)
        .plays('write', { said: 'sed' })
        .on(2)
        .plays('test', { island: 'iland' });
      const builder = given(ann);
      add(builder, ann.opens({ 'Week 1': 'because friend people', 'Week 2': THREE }).plays('test').code());
      expect(tableOf(builder)).to.eql({ Ann: { 'Week 2 (taken out)': '3', 'Week 1': '★2', 'Week 2': '4' } });
      expect(hardWordsIn(termOf(builder)).map(({ word }) => word)).to.have.members(['said', 'island']);
      expect(listedSlipsOf(termOf(builder).pupils[0]).map(({ word }) => word)).to.eql(['island']);
    });

    it('keeps a week apart from a later one with the same words', () => {
      const repeated = { 'Week 1': ONE, 'Week 2': TWO, Again: ONE };
      const builder = given(
        child('Ann', repeated).on(3).plays('test'),
        child('Ben', repeated).on(1).plays('test'),
      );
      expect(tableOf(builder)).to.eql({ Ann: { Again: '4' }, Ben: { 'Week 1': '4' } });
    });

    it('puts every test in a column with only that week’s, whoever has which version', () => {
      const pool = Object.values(weeksOf(8));
      const versions = fc.record({
        order: fc.shuffledSubarray([...pool.keys()], { minLength: 2 }),
        edits: fc.nat(2),
      });
      holds(
        fc.property(fc.array(versions, { minLength: 2, maxLength: 4 }), (lists) => {
          const children = lists.map(({ order, edits }, number) => {
            const wordsOf = (id) =>
              pool[id].split(' ').map((word, place) => (place < edits ? `${word}x` : word));
            const own = child(
              `Pupil ${number}`,
              Object.fromEntries(order.map((id, place) => [`Week ${place + 1}`, wordsOf(id).join(' ')])),
            );
            // What is written for the last word says which week it was.
            order.forEach((id, place) => own.on(place + 1).plays('test', { [wordsOf(id).at(-1)]: `${id}` }));
            return own;
          });
          const { weeks, pupils } = termOf(given(...children));
          const idsIn = (work) =>
            work.flatMap((own) => own?.tests.map(({ wrong }) => Number(wrong[0].written)) ?? []);
          for (const week of weeks.keys())
            expect(new Set(idsIn(pupils.map(({ work }) => work[week]))).size).to.equal(1);
          pupils.forEach(({ work }, number) => expect(idsIn(work)).to.have.members(lists[number].order));
          expect(weeks).to.have.length(new Set(lists.flatMap(({ order }) => order)).size);
        }),
        25,
      );
    });
  });

  it('is exported whole, with pupils’ text as text', async () => {
    const ann = child('=1+1', WEEKS)
      .on(1)
      .plays('guess')
      .plays('test', { said: '=A1' })
      .on(2, 1)
      .plays('test', {}, 0);
    const sheets = await readWorkbook(await termSpreadsheetOf(termOf(given(ann)), t));
    expect(sheets.map(({ sheet, data }) => [sheet, ...data.slice(1)])).to.eql([
      ['Class results', ['=1+1', '2026-09-14', 3, 4, 3]],
      [
        'Tests',
        ['=1+1', 'Week 1', '2026-09-11', 1, 3, 4, 'said (=A1)'],
        ['=1+1', 'Week 1', '2026-09-14', 2, 4, 4, null],
      ],
      ['Stars', ['=1+1', 'Week 1', 3, null, null, null, null, null, null]],
      ['Mistakes', ['=1+1', 'said', 1, null, '=A1']],
      ['The hardest words', ['said', 1, '=A1']],
    ]);
  });
});
