import { expect } from '@open-wc/testing';
import { strFromU8, unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/universal';
import { mediaResolver, playableEntries } from '../../src/builder/draft/draft.js';
import { hardWordsOf, labelOf, weakWordsOf } from '../../src/builder/results/class-results.js';
import { merged, splitOff } from '../../src/builder/results/pupils.js';
import { spreadsheetOf } from '../../src/builder/results/spreadsheet.js';
import { chosenList, resultLists } from '../../src/builder/state/results.js';
import { textsIn } from '../../src/builder/texts.js';
import { writeResultCode } from '../../src/formats/result-code.js';
import { builderWith, TestBuilder } from '../support/builder.js';

const codeOf = (name, stars, { words = ['otter', 'walrus', 'seal'], ...more } = {}) =>
  writeResultCode({
    name,
    date: '2027-01-04',
    time: 1,
    pass: 1,
    listName: 'Sea',
    results: words.map((word, place) => ({
      word,
      won: stars[place] > 0,
      stars: stars[place],
      misses: [7, 4, 1, 0][stars[place]],
    })),
    ...more,
  });

const add = (builder, ...lines) => builder.do('add-results', { heaps: [{ text: lines.join('\n') }] });
const pupilsOf = ({ state }) => chosenList(state).attempts.map(({ pupil }) => pupil);

describe('class results in the builder', () => {
  it('count a pass once, however often it comes, and are then stored', () => {
    const builder = add(new TestBuilder(), codeOf('Ann', [3, 0, 1]));
    add(
      builder,
      'Hi!',
      codeOf('ann', [3, 0, 1], { time: 9 }),
      codeOf('Ben', [2, 2, 2]),
      codeOf('Ben', [2, 2, 2]),
    );
    expect(builder.state.codesRead).to.eql({
      news: 'New results: 1. Repeats, counted once: 2.',
      problems: [],
    });
    expect([pupilsOf(builder), builder.tasks.at(-1).type]).to.eql([['Ann', 'Ben'], 'store-results']);
  });

  it('name each problem by its file and line, and take the rest', () => {
    const text = [codeOf('Ann', [3, 3, 3]), codeOf('Dee', [3, 3, 3]).slice(0, -12), 'FROSTY9:abc'].join('\n');
    const heaps = [{ text, fileName: 'a.txt' }, { text: 'Sorry, I forgot.' }, { fileName: 'huge.txt' }];
    const builder = new TestBuilder().do('add-results', { heaps });
    expect(builder.state.codesRead.problems.join('\n')).to.match(
      /^a\.txt: The code from Dee, on line 2, .*\na\.txt: .* line 3 .* newer .*\nThere is no code .*\nhuge\.txt: .* 16 MB/,
    );
    expect(pupilsOf(builder)).to.eql(['Ann']);
  });

  it('show the list that was just added to, and another once that one is deleted', () => {
    const older = codeOf('Ben', [0, 0, 0], { listName: 'Other' });
    const builder = add(add(new TestBuilder(), codeOf('Ann', [3, 3, 3], { time: 9 })), older);
    expect([resultLists(builder.state).length, pupilsOf(builder)]).to.eql([2, ['Ben']]);
    expect(pupilsOf(builder.do('remove-results', { codes: [older] }))).to.eql(['Ann']);
  });

  it('say so when one paste is for several lists', () => {
    const other = codeOf('Ben', [0, 0, 0], { listName: 'Other' });
    expect(add(new TestBuilder(), codeOf('Ann', [3, 3, 3]), other).state.codesRead.news).to.equal(
      'New results: 2. They are for several lists. Choose the others under “List”.',
    );
  });

  it('mark a later attempt that is a pupil’s only one, and leave it out of the chart', () => {
    const codes = [2, 3].map((time) => codeOf('Ann', [0, 3, 3], { attempt: 2, time, pass: time }));
    const list = chosenList(add(new TestBuilder(), ...codes, codeOf('Ben', [3, 0, 3])).state);
    expect(list.attempts.map(({ number }) => number)).to.eql([2, 3, 1]);
    expect(hardWordsOf(list).map(({ word }) => word)).to.eql(['walrus']);
  });

  it('read a thousand codes', () => {
    const codes = Array.from({ length: 1000 }, (_, pupil) => codeOf(`Pupil ${pupil}`, [3, pupil % 4, 2]));
    const list = chosenList(add(new TestBuilder(), ...codes).state);
    expect([list.pupils.length, hardWordsOf(list)]).to.eql([
      1000,
      [{ word: 'walrus', column: 1, missed: 250, barely: 250 }],
    ]);
  });

  it('make a list of the words to practise, with the clues, pictures and settings of the saved list that has them', () => {
    const builder = builderWith('otter\nwalrus - Tusks\nseal').set({ maxMisses: 4 });
    const attachments = ['Walrus', 'seal'].map((word) => ({ word, image: `file-${word}` }));
    builder
      .do('media-converted', { visit: 0, attachments, problems: [] })
      .saveAs('Sea (2)')
      .paste('crab')
      .saveAs('Sea');
    add(builder, codeOf('Ann', [1, 0, 3]))
      .do('update', { facts: { isOnResults: true } })
      .do('open-revision');
    const { draft } = builder.state;
    expect([draft.name, builder.entries]).to.eql(['Sea: words to practise', ['walrus=Tusks', 'otter']]);
    expect(draft.attachments.map(({ image }) => image)).to.eql(['file-Walrus']);
    expect(builder.settings).to.include({ maxMisses: 4, handIn: true });
    expect(builder.tasks.at(-1).type).to.equal('go-to-words');
  });

  it('of a list with no name give a revision list whose name has no answer, and a workbook that names the list', async () => {
    const builder = add(new TestBuilder(), codeOf('Ann', [1, 0, 3], { listName: '' })).do('open-revision');
    expect(builder.state.draft.name).to.equal('2027-01-04: words to practise');
    const workbook = await spreadsheetOf(chosenList(builder.state), textsIn('en'));
    expect((await readSheet(await workbook.arrayBuffer()))[1][1]).to.equal('otter, walrus, seal…');
  });

  it('say when the list that the missed words came from has gone', () => {
    const builder = add(new TestBuilder(), codeOf('Ann', [0, 0, 3])).do('open-revision');
    expect(builder.words).to.equal('otter|walrus');
    expect(builder.state.notes.words).to.match(/is not saved here/);
  });
});

const hardOf = ({ state }) => hardWordsOf(chosenList(state)).map(({ word }) => word);

describe('what needs practice', () => {
  it('goes by how many pupils need it, in the chart, a pupil’s row and the new list alike', () => {
    const words = [...'abcdefghijklmno'].map((letter) => `${letter}at`).concat('rhythm');
    const starsOf = (pupil) => words.map((word) => (word === 'rhythm' ? 1 : pupil ? 3 : 0));
    const builder = add(
      new TestBuilder(),
      ...[0, 1, 2, 3, 4].map((pupil) => codeOf(`Pupil ${pupil}`, starsOf(pupil), { words })),
    );
    const list = chosenList(builder.state);
    expect([hardOf(builder)[0], weakWordsOf(list, list.attempts[1])]).to.eql(['rhythm', ['rhythm']]);
    expect(builder.do('open-revision').entries).to.eql(hardOf(builder));
  });

  it('is any miss in spelling, by the code, or for a version 1 code by its saved list', () => {
    const hardWith = (builder, more?) => hardOf(add(builder, codeOf('Ann', [2, 3, 3], more)));
    const saved = () =>
      builderWith('otter\nwalrus\nseal').set({ activity: 'recall' }).saveAs('Sea').paste('ox');
    expect([hardWith(new TestBuilder()), hardWith(new TestBuilder(), { activity: 'spell' })]).to.eql([
      [],
      ['otter'],
    ]);
    expect([hardWith(saved()), hardWith(saved(), { activity: 'guess' })]).to.eql([['otter'], []]);
  });

  it('is revised as it was handed out, even with no name: the one meaning, with its picture and other answers', () => {
    const builder = builderWith('bat - flies\nbat - hits\nsofa/couch - seat').do('handed-out');
    const attachments = ['bat', 'bat – hits'].map((word) => ({ word, image: word }));
    builder.do('media-converted', { visit: 0, attachments, problems: [] }).do('handed-out').paste('ox');
    add(builder, codeOf('Ann', [3, 0, 0], { words: ['bat', 'bat', 'sofa'], listName: '' }));
    expect(hardOf(builder)).to.eql(['bat (2)', 'sofa']);
    const { draft } = builder.do('open-revision').state;
    expect(JSON.parse(JSON.stringify(playableEntries(draft).map(mediaResolver(draft))))).to.eql([
      { word: 'bat', clue: 'hits', image: 'bat – hits' },
      { word: 'sofa', clue: 'seat', also: ['couch'] },
    ]);
  });
});

describe('results with one name', () => {
  const attemptsOf = ({ state }) =>
    chosenList(state).attempts.map(
      ({ pupil, number, isInDoubt }) => `${pupil} ${number}${isInDoubt ? '?' : ''}`,
    );

  it('are one pupil’s whatever its capitals, spaces and punctuation, as on the device, and none is lost', () => {
    const builder = add(
      new TestBuilder(),
      codeOf('Al Z.', [3, 3, 3], { time: 1, pass: 1 }),
      codeOf('alz', [3, 3, 3], { time: 2, pass: 2, attempt: 2 }),
      codeOf('Al-Z', [0, 0, 0], { time: 3, pass: 3 }),
      codeOf('Ala', [0, 0, 0], { time: 4, pass: 4 }),
    );
    expect(attemptsOf(builder)).to.eql(['Al Z. 1', 'alz 2', 'Al-Z 3?', 'Ala 1']);
  });

  it('are in doubt unless the code says that it is a later attempt, and can be split and merged', () => {
    const later = (time, attempt?) => ({ time, pass: time, attempt });
    const builder = add(
      new TestBuilder(),
      codeOf('sam', [0, 0, 0], later(3)),
      codeOf('Sam', [3, 3, 3], later(2, 2)),
      codeOf('Sam', [3, 3, 2]),
    );
    expect([attemptsOf(builder), hardOf(builder)]).to.eql([['Sam 1', 'Sam 2', 'sam 3?'], []]);
    const list = chosenList(builder.state);
    builder.do('assign-results', { results: splitOff(list, list.attempts[2]) });
    expect([attemptsOf(builder), hardOf(builder).length]).to.eql([['Sam 1', 'Sam 2', 'sam (2) 1'], 3]);
    builder.do('assign-results', { results: merged(chosenList(builder.state), 'sam (2)', 'Sam') });
    expect(attemptsOf(builder)).to.eql(['Sam 1', 'Sam 2', 'Sam 3']);
  });

  it('stay together when a word of their list is corrected or replaced, and apart from next week’s', () => {
    const builder = add(
      new TestBuilder(),
      codeOf('Ann', [3, 0, 3], { words: ['otter', 'walruss', 'seal'] }),
      codeOf('Ben', [3, 0, 3], { words: ['otter', 'crab', 'seal'], time: 2 }),
      codeOf('Cy', [3, 0, 3], { time: 3 }),
      codeOf('Dee', [3, 0, 3], { words: ['otter', 'walruss', 'seal'], time: 4 }),
      codeOf('Ann', [3, 3, 3], { words: ['otter', 'eel', 'cod'], time: 5 }),
    );
    const list = chosenList(builder.state);
    expect([resultLists(builder.state).length, list.pupils]).to.eql([2, ['Ann', 'Ben', 'Cy', 'Dee']]);
    expect(hardWordsOf(list).map(({ word, missed }) => `${word} ${missed}`)).to.eql(['walrus 3', 'crab 1']);
    expect(builder.do('open-revision').words).to.equal('walrus');
  });
});

describe('results in a workbook', () => {
  it('have text cells for whatever a person wrote, and numbers for the rest', async () => {
    const words = ['May 5', '=1+1', 'constructor'];
    const { state } = add(new TestBuilder(), codeOf('007', [3, 0, 1], { words, listName: '<1/2>' }));
    const bytes = await (await spreadsheetOf(chosenList(state), textsIn('en'))).arrayBuffer();
    const files = Object.values(unzipSync(new Uint8Array(bytes))).map((file) => strFromU8(file));
    expect(
      files.filter((xml) => new DOMParser().parseFromString(xml, 'text/xml').querySelector('parsererror')),
    ).to.eql([]);
    expect(await readSheet(bytes)).to.eql([
      ['Pupil', 'List', 'Date', 'Attempt', 'Found', 'Out of', 'Needs practice', ...words],
      ['007', '<1/2>', '2027-01-04', 1, 2, 3, '=1+1, constructor', 3, 0, 1],
    ]);
  });
});

describe('the results of one list in several games', () => {
  const played = (activity, time = 1, stars = [3, 3, 3]) => codeOf('Ann', stars, { activity, time });

  it('stay apart, each as a first attempt', () => {
    const codes = ['spell', 'unscramble', 'search', 'pairs'].map((activity, time) => played(activity, time));
    const lists = resultLists(add(new TestBuilder(), ...codes).state);
    expect(
      lists.map((list) => [labelOf(list, textsIn('en')), list.attempts.map(({ number }) => number)]),
    ).to.eql([
      ['Sea – Pairs', [1]],
      ['Sea – Word search', [1]],
      ['Sea – Unscramble', [1]],
      ['Sea', [1]],
    ]);
  });

  it('keep a version 1 code with spelling, and judge it by the list that was handed out for that', () => {
    const builder = builderWith('otter\nwalrus\nseal').do('rename', { name: 'Sea' });
    for (const purpose of ['spelling', 'word-search'])
      builder.do('choose-purpose', { purpose }).do('handed-out');
    add(builder, played('search'), played('recall'));
    add(builder, codeOf('Ben', [2, 3, 3]));
    expect([resultLists(builder.state).length, pupilsOf(builder)]).to.eql([2, ['Ann', 'Ben']]);
    expect(hardWordsOf(chosenList(builder.state)).map(({ word }) => word)).to.eql(['otter']);
  });

  it('are revised in the game that they came from', () => {
    const builder = builderWith('otter\nwalrus\nseal').do('rename', { name: 'Sea' });
    for (const purpose of ['word-pairs', 'spelling'])
      builder.do('choose-purpose', { purpose }).do('handed-out');
    add(builder, played('pairs', 1, [3, 1, 3])).do('open-revision');
    expect([builder.state.draft.game, builder.words]).to.eql(['word-pairs', 'walrus']);
  });
});
