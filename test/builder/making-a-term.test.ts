import { expect, fixture } from '@open-wc/testing';
import { render } from 'lit';
import { todaysWord } from '../../src/builder/draft/daily.js';
import { draftOfLink } from '../../src/builder/draft/from-link.js';
import { purposeOf } from '../../src/builder/draft/purposes.js';
import {
  breaksWith,
  gamesWith,
  menuGamesOf,
  nextMonday,
  timetableOf,
  weeksOf,
  wordsToDictate,
} from '../../src/builder/draft/term.js';
import { DESTINATIONS, textFor } from '../../src/builder/share/destinations.js';
import { pack } from '../../src/builder/share/pack.js';
import { isTooLongForPaper, printoutOf, sheetKindOf } from '../../src/builder/share/paper.js';
import { readDraft, storedDraft } from '../../src/builder/shelf/stored-draft.js';
import { textsIn } from '../../src/builder/texts.js';
import { DATE, isoDate } from '../../src/core/calendar.js';
import { createWordGame } from '../../src/core/index.js';
import { fitsQrCode } from '../../src/export/qr-code.js';
import { decodePuzzle } from '../../src/formats/index.js';
import { INTERFACE_LANGUAGES } from '../../src/locales/index.js';
import { builderWith, puzzleOf, TestBuilder } from '../support/builder.js';
import { BARE_TERM, CLUED_TERM, WEEKS } from '../support/statutory.js';

const SITE = new URL('https://www.st-marys-primary.example/year-3/games/');
const THREE =
  'Week 1:\ncat - It purrs\nowl\nWeek 2:\nfox - It is red\ncat - It purrs\nWeek 3:\nhen - It clucks';

const choose = (builder, purpose) => builder.do('choose-purpose', { purpose });
const termOf = (text = THREE) => choose(builderWith(text), 'word-week');
const at = (builder, moment) => Object.assign(builder, { moment: { ...builder.moment, ...moment } });
const packedOf = ({ state }) => pack(state.draft, 'en');
const rowsOf = ({ state }) =>
  timetableOf(state.draft).map(({ day, set, testDay }) =>
    [isoDate(day), set?.name, testDay && isoDate(testDay)].filter(Boolean).join(' '),
  );

describe('a term in the builder', () => {
  it('starts on the next Monday, with a test on Friday, a voice and a hand-in', async () => {
    const builder = choose(at(builderWith(THREE), { date: '2026-12-30' }), 'word-week');
    const { words, ...settings } = await puzzleOf(builder);
    expect(settings).to.eql({
      game: 'word-week',
      startDate: '2027-01-04',
      testDay: 'friday',
      speak: true,
      handIn: true,
      listId: '1-2',
    });
    expect(words.map(({ word, set }) => `${word} ${set.at(-1)}`).join()).to.equal(
      'cat 1,owl 1,fox 2,cat 2,hen 3',
    );
    expect(await puzzleOf(builder.set({ handIn: undefined }))).not.to.have.property('handIn');
    expect(['2027-01-03', '2027-01-04', '2027-01-05'].map(nextMonday)).to.eql([
      '2027-01-04',
      '2027-01-04',
      '2027-01-11',
    ]);
  });

  it('has a timetable, in which a holiday keeps its date when the first day moves', () => {
    const builder = termOf();
    const holiday = (date, isOn) =>
      builder.set({ breaks: breaksWith(builder.state.draft, DATE.read(date), isOn) });
    expect(rowsOf(holiday('2027-01-11', true))).to.eql([
      '2027-01-04 Week 1 2027-01-08',
      '2027-01-11',
      '2027-01-18 Week 2 2027-01-22',
      '2027-01-25 Week 3 2027-01-29',
    ]);
    builder.set({ startDate: '2026-12-30', games: 'write' });
    expect(rowsOf(builder)).to.eql([
      '2026-12-30 Week 1',
      '2027-01-06',
      '2027-01-13 Week 2',
      '2027-01-20 Week 3',
    ]);
    expect(holiday('2027-01-06', false).settings).not.to.have.property('breaks');
    expect(rowsOf(builder.set({ startDate: undefined }))).to.eql([]);
    expect(rowsOf(builder.set({ startDate: '2027-01-04', breaks: 'soon' }))).to.have.length(3);
  });

  it('ticks the games that suit the words, keeps their order, and never leaves the menu empty', () => {
    const builder = termOf('cat\nowl').set({ speak: undefined });
    const tick = (game, isOn) =>
      builder.set({ games: gamesWith(builder.state.draft, game, isOn) }).settings.games;
    expect(menuGamesOf(builder.state.draft)).not.to.include('spell');
    expect(tick('guess', false)).to.equal('unscramble recall write search pairs test');
    expect(tick('spell', true)).to.equal('unscramble spell recall write search pairs test');
    builder.set({ games: 'write' });
    expect(tick('write', false)).to.equal('write');
  });

  it('keeps its key and its first day through edits, on any day, wherever it goes', async () => {
    const builder = termOf();
    at(builder, { date: '2027-01-20', randomId: 'other' })
      .paste(`${THREE}\nduck`)
      .do('rename', { name: 'Spring' });
    expect(await puzzleOf(builder)).to.include({ listId: '1-2', startDate: '2027-01-04' });
    const packed = await packedOf(builder);
    const code = JSON.stringify({ './word-week': { code: '', needs: [] } });
    await fixture(`<script id="games" type="application/json">${code}</script>`);
    for (const way of ['wordpress', 'script', 'inline'])
      expect(textFor(way, packed, SITE), way).to.include(' storage-key="link-1-2"');
    const file = await DESTINATIONS.file.file.make(packed, builder.state.draft);
    expect(file).to.include(' storage-key="link-1-2"').and.not.include('sessionStorage');
  });

  it('and a word of the day of the same list each keep their own days', async () => {
    const builder = choose(builderWith(THREE), 'daily');
    const word = todaysWord(builder.state.draft, '2027-01-06');
    choose(at(builder, { date: '2027-01-06', randomId: 'term' }), 'word-week');
    at(builder, { randomId: 'other' }).paste(THREE.replace('owl', 'owl\nbee\nant'));
    const reloaded = new TestBuilder({
      draft: readDraft(JSON.parse(JSON.stringify(storedDraft(builder.state.draft)))),
    });
    choose(at(reloaded, builder.moment), 'daily');
    expect(reloaded.settings.listId).to.equal('1-2');
    expect(todaysWord(reloaded.state.draft, '2027-01-06')).to.equal(word);
    expect(await puzzleOf(choose(reloaded, 'word-week'))).to.include({
      listId: 'term',
      startDate: '2027-01-11',
    });
  });

  it('asks whether it is for a new class when it is saved under another name', () => {
    const builder = at(termOf().saveAs('Owls'), { randomId: 'foxes' }).saveAs('Foxes');
    expect(builder.state.sharesStreaksWith).to.equal('Owls');
    builder.do('save', { readers: 'new' });
    expect(builder.saved).to.eql(['Foxes', 'Owls']);
    expect(builder.settings).to.include({ listId: 'foxes', startDate: '2027-01-04' });
  });

  it('is another term once it starts after the saved one, and the same again if that date was a slip', () => {
    const builder = termOf().set({ startDate: '2027-01-04' }).saveAs('Spring');
    const idFrom = (startDate) => builder.set({ startDate }).settings.listId;
    const [later, slip, mended, summer] = ['2027-01-18', '2028-01-04', '2027-01-04', '2027-04-19'].map(
      idFrom,
    );
    expect([later, mended, new Set(['1-2', slip, summer]).size]).to.eql(['1-2', '1-2', 3]);
    expect(builder.saveAs('Summer').state.sharesStreaksWith).to.equal(undefined);
    expect([idFrom('2027-04-26'), idFrom('2027-01-11')]).to.eql([summer, '1-2']);
  });

  it('comes back whole from its link', async () => {
    for (const text of [THREE, BARE_TERM, CLUED_TERM]) {
      const made = termOf(text)
        .set({ breaks: '2027-01-11', games: 'write test' })
        .do('rename', { name: 'Spring' });
      const puzzle = await puzzleOf(made);
      const opened = at(new TestBuilder(), { date: '2027-02-02', randomId: 'other' });
      opened.do('open', { work: draftOfLink(puzzle, undefined, () => '') });
      expect(await puzzleOf(opened)).to.eql(puzzle);
      expect(await puzzleOf(opened.paste(opened.text))).to.eql(puzzle);
    }
  });

  it('that has no id takes the hash of its token, and stays open', () => {
    const builder = new TestBuilder(draftOfLink({ game: 'word-week', words: THREE }, undefined, () => ''));
    builder.do('old-daily-hashed', { draft: builder.state.draft, tokenHash: 77 }).paste(`${THREE}\nduck`);
    expect(builder.settings.listId).to.equal('77');
    expect(builder.settings).not.to.have.any.keys('startDate', 'order');
  });

  it('is previewed with no calendar, and is no SCORM package', async () => {
    const builder = termOf().set({ startDate: '2030-01-07', breaks: '2030-01-14' });
    const packed = await packedOf(builder);
    expect(await decodePuzzle(packed.previewToken)).not.to.have.any.keys('startDate', 'breaks', 'testDay');
    document.documentElement.lang = 'en';
    const refusal = await DESTINATIONS.scorm.file.make(packed, builder.state.draft).catch(String);
    expect(refusal).to.include('one score for one sitting');
  });

  it('of twelve real weeks fits a link with its clues, and a QR code without', async () => {
    const linkOf = async (text) => {
      const builder = termOf(text)
        .set({ breaks: '2027-02-15' })
        .do('rename', { name: 'Year 3 spelling, spring term' });
      expect(weeksOf(builder.state.draft).map(({ entries }) => entries.length)).to.eql(Array(12).fill(15));
      return textFor('link', await packedOf(builder), SITE);
    };
    expect((await linkOf(CLUED_TERM)).length).to.be.below(8000);
    expect(fitsQrCode(await linkOf(BARE_TERM))).to.equal(true);
  });

  it('is read from the heading that each language’s hint suggests', () => {
    for (const language of Object.keys(INTERFACE_LANGUAGES)) {
      const [, heading] = /[“„«]\s?([^“„«»”]*1[^“»”]*?)\s?[”“»]/.exec(textsIn(language)('termNeedsWeeks'));
      const { draft } = builderWith(`${heading}\ncat\nowl\n${heading.replace('1', '2')}\nfox\nhen`, {
        language,
      }).state;
      expect(
        weeksOf(draft).map(({ entries }) => entries.length),
        language,
      ).to.eql([2, 2]);
    }
  });
});

describe('writing and the test in the builder', () => {
  it('gives a test that is handed in, and leaves it for another purpose', async () => {
    const builder = choose(builderWith('cat\nowl'), 'test');
    expect(await puzzleOf(builder)).to.include({ game: 'melt-frosty', mode: 'test', handIn: true });
    expect(purposeOf(builder.state.draft)).to.equal('test');
    expect(await puzzleOf(choose(builder, 'spelling'))).to.include({ mode: 'list', activity: 'recall' });
  });

  it('stays with writing when the list gains clues', () => {
    const builder = choose(builderWith('cat\nowl'), 'spelling').set({ activity: 'write' });
    expect(builder.paste('cat - It purrs\nowl - It hoots').settings.activity).to.equal('write');
  });

  it('names the words to dictate only where there is a test', () => {
    const toDictate = ({ state }) => wordsToDictate(state.draft);
    expect(toDictate(choose(builderWith(THREE), 'test'))).to.eql(['owl']);
    expect(toDictate(termOf())).to.eql(['owl']);
    expect(toDictate(termOf().set({ games: 'write' }))).to.eql([]);
    expect(toDictate(choose(builderWith(THREE), 'spelling'))).to.eql([]);
    const { draft } = termOf().state;
    expect(wordsToDictate({ ...draft, attachments: [{ word: 'owl', audio: 'id' }] })).to.eql([]);
  });
});

describe('spellings on paper', () => {
  const textsOf = (scope, selector) =>
    [...scope.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());

  function printed(builder, facts, isKey = false) {
    const paper = document.createElement('div');
    const { state } = builder.do('update', { facts });
    render(printoutOf(state, { title: 'Spring', link: SITE.href, isKey, t: textsIn('en') }), paper);
    return paper;
  }

  it('are the sheet of a term, of writing and of a test', () => {
    const writing = choose(builderWith(THREE), 'spelling').set({ activity: 'write' });
    const builders = [termOf(), writing, choose(builderWith(THREE), 'test')];
    expect(builders.map(({ state }) => sheetKindOf(state))).to.eql(['cover', 'cover', 'test']);
  });

  it('have a page for each week, or for the chosen one', () => {
    const pages = [...printed(termOf(CLUED_TERM), {}).querySelectorAll('.page')];
    expect(pages.map((page) => textsOf(page, 'tbody th'))).to.eql(
      WEEKS.map((week) => week.map(({ word }) => word)),
    );
    expect(textsOf(pages[11], 'h1')).to.eql(['Spring · Week 12']);
    expect(textsOf(printed(termOf(), { sheetWeek: 'Week 2' }), 'h1, tbody th')).to.eql([
      'Spring · Week 2',
      'fox',
      'cat',
    ]);
    expect(textsOf(printed(termOf(), { sheetWeek: 'Gone' }), 'h1')).to.have.length(3);
    expect(textsOf(printed(termOf(), { sheetWeek: 'Week 2', sheetKind: 'boxes' }), 'li')).to.have.length(2);
  });

  it('may be a whole year’s, and a long week goes on over its pages', () => {
    const year = termOf(`${BARE_TERM}\n${BARE_TERM.replaceAll('Week ', 'Week 10')}`);
    expect(isTooLongForPaper(year.state)).to.equal(false);
    expect(isTooLongForPaper({ ...year.state, sheetKind: 'boxes' })).to.equal(true);
    const long = builderWith(
      WEEKS.flat()
        .slice(0, 21)
        .map(({ word }) => word)
        .join('\n'),
    );
    const paper = printed(long, { sheetKind: 'test' });
    expect([...paper.querySelectorAll('ol')].map((list) => textsOf(list, 'li').at(-1))).to.eql(['11', '21']);
    expect(textsOf(paper, '.score')).to.eql(['Score / 21']);
  });

  it('keep the words and the link off the test sheet', () => {
    const paper = printed(termOf(), { sheetKind: 'test' });
    expect(paper.textContent).not.to.match(/cat|owl|purrs/);
    expect(paper.querySelector('img')).to.equal(null);
  });

  it('keep a single test whole and in order, even where its sets are mixed', () => {
    const builder = choose(builderWith('Word\tWeek\ncat\t1\nowl\t2\nfox\t1\nhen\t2'), 'test');
    expect(textsOf(printed(builder, {}, true), 'h1, th')).to.eql(['Spring', 'cat', 'owl', 'fox', 'hen']);
    expect(textsOf(printed(choose(builder, 'word-week'), { sheetKind: 'test' }, true), 'th')).to.eql([
      'cat',
      'fox',
      'owl',
      'hen',
    ]);
  });

  it('give the script in the order of the test on the screen, with whole sentences', async () => {
    const builder = choose(
      builderWith('otter - An otter swims.\nsofa/couch - Sit on it\nowl\nfox\nhen\nbee'),
      'test',
    );
    const paper = printed(builder, {}, true);
    const game = createWordGame(await puzzleOf(builder));
    for (const word of textsOf(paper, 'th')) game.solve(word);
    expect(game.state.progress.results.filter(({ won }) => won)).to.have.length(6);
    expect(textsOf(paper, 'td bdi, td small').filter(Boolean)).to.eql([
      'An otter swims.',
      'Sit on it',
      'Also right: couch',
    ]);
  });
});
