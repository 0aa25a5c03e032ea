import { expect } from '@open-wc/testing';
import { newDraft, wordsOf } from '../../src/builder/draft/draft.js';
import { readArchive, writeArchive } from '../../src/builder/shelf/archive.js';
import { draftNamed, isUnsaved } from '../../src/builder/shelf/shelf.js';
import { readDraft } from '../../src/builder/shelf/stored-draft.js';
import { unsavedElsewhere } from '../../src/builder/state/shelf.js';
import { builderWith, TestBuilder } from '../support/builder.js';

const unsaved = ({ state }) => isUnsaved(state.shelf, state);
const startNew = (builder) => builder.do('open', { work: { draft: newDraft() } });
const savedWords = ({ state }, name) => wordsOf(draftNamed(state.shelf, name)).join('|');
/** Hears of what another tab has saved. */
const hearing = (builder, other) => builder.do('update', { facts: { shelf: other.state.shelf } });

describe('saving in the builder', () => {
  it('needs a name and room, and says which it lacks', () => {
    const builder = builderWith('ox').saveAs(' ');
    expect(builder.state.notes.shelf).to.equal('Give the list a name first.');
    builder.hasRoom = false;
    expect(builder.saveAs('Week 1').state.notes.shelf).to.match(/would not save it/);
    expect(unsaved(builder)).to.equal(true);
  });

  it('replaces a tab’s own list without asking, and knows of it in every step of undo', () => {
    const builder = builderWith('ox').saveAs('Week 1').paste('elk').do('save');
    expect([builder.questions, savedWords(builder, 'Week 1'), unsaved(builder)]).to.eql([[], 'elk', false]);
    expect([unsaved(builder.do('undo')), unsaved(builder.do('redo'))]).to.eql([true, false]);
  });

  it('asks before it replaces words that the tab has not seen', () => {
    const one = builderWith('ox').saveAs('Week 1');
    const other = hearing(builderWith('bee'), one).saveAs('Week 1');
    expect(other.questions).to.eql(['Replace the saved “Week 1”?']);
    expect(unsaved(hearing(one, other))).to.equal(true);
    one.answer = false;
    expect(savedWords(one.do('save'), 'Week 1')).to.equal('bee');
    expect(`${one.questions} ${one.state.notes.shelf}`).to.match(/changed in another tab.*It was not saved/);
  });

  it('leaves a later release’s list alone', () => {
    const shelf = [{ name: 'Week 1', text: '{"version":99}' }];
    const builder = builderWith('ox').do('update', { facts: { shelf } }).saveAs('Week 1');
    expect(builder.state.shelf).to.eql(shelf);
    expect(builder.do('open-list', { name: 'Week 1' }).state.notes.shelf).to.match(/newer builder/);
  });

  it('shelves whatever is handed out as it was, beside the earlier ones and only once', () => {
    const builder = new TestBuilder().do('handed-out').paste('crab').do('handed-out');
    builder.do('rename', { name: 'Sea' }).do('handed-out');
    expect(unsaved(builder)).to.equal(false);
    builder.paste('crab - Claws').do('handed-out').do('handed-out');
    const textOf = (name) => `${name}: ${draftNamed(builder.state.shelf, name).sources[0].text}`;
    expect(builder.saved.map(textOf)).to.eql(['Sea: crab - Claws', 'Sea (2): crab', 'crab…: crab']);
    expect(unsaved(builder)).to.equal(false);
  });

  it('gives the plain name to the latest correction, and keeps each earlier one', () => {
    const builder = builderWith('crab').saveAs('Sea');
    const texts = () => builder.saved.map((name) => draftNamed(builder.state.shelf, name).sources[0].text);
    for (const text of ['crab\neel', 'crab\nray']) builder.paste(text).do('handed-out');
    expect(texts()).to.eql(['crab\nray', 'crab', 'crab\neel']);
    expect(builder.do('undo').do('handed-out').questions).to.eql([]);
    expect(texts()).to.eql(['crab\neel', 'crab', 'crab\neel', 'crab\nray']);
  });

  it('leaves its name to another list, and to a list that can’t be corrected for lack of room', () => {
    const builder = startNew(builderWith('crab').saveAs('Sea'));
    builder.paste('eel').do('rename', { name: 'Sea' }).do('handed-out');
    const texts = () => builder.saved.map((name) => draftNamed(builder.state.shelf, name).sources[0].text);
    expect(texts()).to.eql(['crab', 'eel']);
    builder.hasRoom = false;
    builder.do('open-list', { name: 'Sea' }).paste('ray').do('handed-out');
    expect([texts(), unsaved(builder)]).to.eql([['crab', 'eel'], true]);
  });

  it('counts a list with no name as saved once it is handed out, until it changes or its copy is deleted', () => {
    const builder = builderWith('crab').do('handed-out');
    expect([unsaved(builder), unsaved(builder.paste('crab - Claws'))]).to.eql([false, true]);
    expect(unsaved(builder.do('handed-out'))).to.equal(false);
    expect(unsaved(builder.do('delete-list', { name: 'crab…' }))).to.equal(true);
  });

  it('opens such a list with no name, since pupils would read its answers there', () => {
    const builder = startNew(builderWith('crab\neel').do('handed-out'));
    builder.do('open-list', { name: 'crab, eel…' }).do('handed-out');
    expect([builder.words, builder.state.draft.name, unsaved(builder)]).to.eql(['crab|eel', '', false]);
    expect([builder.saved, builder.questions]).to.eql([['crab, eel…'], []]);
  });

  it('asks whose a word of the day is when it is saved under a new name, and not for an automatic copy', () => {
    for (const [readers, listId] of Object.entries({ same: '1-2', new: '3-4' })) {
      const builder = builderWith('ox\nelk').do('choose-purpose', { purpose: 'daily' }).saveAs('Class 1');
      const idOf = (name) => draftNamed(builder.state.shelf, name).settings.listId;
      builder.moment = { ...builder.moment, randomId: '3-4' };
      builder.paste('ox\nelk\nowl').do('handed-out').do('save');
      expect([idOf('Class 1 (2)'), builder.state.sharesStreaksWith]).to.eql(['1-2', undefined]);
      builder.saveAs('Class 2');
      expect([builder.saved.length, builder.state.sharesStreaksWith]).to.eql([2, 'Class 1 (2)']);
      builder.do('save', { readers }).do('save');
      expect([idOf('Class 1'), idOf('Class 2'), builder.state.sharesStreaksWith]).to.eql([
        '1-2',
        listId,
        undefined,
      ]);
    }
  });
});

describe('leaving a list in the builder', () => {
  it('asks only where a word, an option or a colour would be lost, and can be undone', () => {
    expect(startNew(startNew(new TestBuilder()).paste('ox').saveAs('Week 1')).questions).to.eql([]);
    for (const settings of [{ keyCase: 'lower' }, { theme: { '--frosty-scarf': '#123456' } }]) {
      const builder = builderWith('ox').saveAs('Week 1').set(settings);
      builder.answer = false;
      expect(startNew(builder).words).to.equal('ox');
      builder.answer = true;
      expect([startNew(builder).words, builder.questions.length]).to.eql(['', 2]);
      expect(builder.do('undo').settings).to.deep.include(settings);
    }
  });

  it('lists the work of other tabs that is neither saved nor the same as this one’s', () => {
    const saved = builderWith('ox').saveAs('Week 1');
    const tabs = [saved, builderWith('elk'), builderWith('owl'), new TestBuilder({ language: 'de' })];
    const otherTabs = tabs.map(({ state }) => state);
    const { state } = hearing(builderWith('owl'), saved).do('update', { facts: { otherTabs } });
    expect(unsavedElsewhere(state).map(({ draft }) => wordsOf(draft))).to.eql([['elk']]);
  });
});

describe('a deleted list', () => {
  it('comes back, unless its name has been taken since', () => {
    const builder = builderWith('ox').saveAs('Week 1');
    const [list] = builder.state.shelf;
    expect([builder.do('delete-list', { name: 'Week 1' }).saved, unsaved(builder)]).to.eql([[], true]);
    expect(savedWords(builder.paste('elk').do('save').do('restore-list', { list }), 'Week 1')).to.equal(
      'elk',
    );
    builder.do('delete-list', { name: 'Week 1' }).do('restore-list', { list });
    expect([savedWords(builder, 'Week 1'), builder.state.deleted.length]).to.eql(['ox', 1]);
  });
});

describe('what the builder stores', () => {
  it('keeps the words of a damaged draft', () => {
    const draft = { entries: [null, { word: 'ox' }], settings: { lang: 5, theme: 1 } };
    expect(wordsOf(readDraft({ version: 1, draft }))).to.eql(['ox']);
    expect(readDraft({ version: 1, draft: { entries: 3 } })).to.equal(undefined);
  });

  it('is exported whole, with the lists that this release can’t read', async () => {
    const shelf = [
      ...builderWith('ox').saveAs('Week 1').state.shelf,
      { name: 'Later', text: '{"version":99}' },
    ];
    const { drafts, unreadable } = await readArchive(
      (await writeArchive(shelf, [], async () => new Map())).file,
    );
    expect([drafts.map(({ name }) => name), unreadable]).to.eql([['Week 1'], 1]);
  });

  it('is not imported from a damaged or a newer file', async () => {
    const problemOf = async (rest) =>
      (await readArchive(new Blob([`{"format":"frosty-games-lists"${rest}`]))).problem;
    expect([await problemOf(',"li'), await problemOf(',"version":3}')]).to.eql([
      'archiveDamaged',
      'archiveNewer',
    ]);
  });
});
