import { newDraft, playableEntries, wordsOf } from '../../src/builder/draft/draft.js';
import { pack } from '../../src/builder/share/pack.js';
import { initialState, reduce } from '../../src/builder/state/reducer.js';
import { decodePuzzle } from '../../src/formats/index.js';

const READY_LISTS = {
  credit: '',
  languages: {
    en: { animals: { cat: '🐈', frog: '🐸' } },
    fr: { animals: { chat: '🐈', chien: '🐕', éléphant: '🐘' } },
  },
};

/** The builder's reducer, with a clock, a shelf and a teacher that the test controls. Other tasks are only noted. */
export class TestBuilder {
  moment = { date: '2027-01-04', milliseconds: 0, randomId: '1-2' };
  answer = true;
  hasRoom = true;
  questions = [];
  tasks = [];
  state;

  constructor(start = {}) {
    this.state = initialState({
      draft: newDraft(start.language),
      language: 'en',
      here: 'https://school.example/builder.html',
      address: '',
      readyLists: READY_LISTS,
      moment: this.moment,
      ...start,
    });
  }

  get words() {
    return wordsOf(this.state.draft).join('|');
  }

  get entries() {
    return playableEntries(this.state.draft).map(({ word, clue }) => (clue ? `${word}=${clue}` : word));
  }

  get text() {
    return this.state.draft.sources[0].text;
  }

  /** Those that are set. */
  get settings() {
    return JSON.parse(JSON.stringify(this.state.draft.settings));
  }

  get saved() {
    return this.state.shelf.map(({ name }) => name).sort();
  }

  do(type, fields = {}) {
    // Frozen, so that a reducer that changed the state in place would throw.
    const { state, events } = reduce(Object.freeze(this.state), {
      action: { type, ...fields },
      moment: this.moment,
    });
    this.state = state;
    for (const task of events) this.#perform(task);
    return this;
  }

  /** Pastes into the box, a while after the last change. */
  paste(text) {
    this.moment = { ...this.moment, milliseconds: this.moment.milliseconds + 10_000 };
    return this.do('type-text', { text }).do('stop-typing');
  }

  set(settings) {
    return this.do('set', { settings });
  }

  saveAs(name) {
    return this.do('rename', { name }).do('save');
  }

  #perform(task) {
    let answer;
    if (task.type === 'ask') {
      this.questions.push(task.question);
      answer = this.answer ? task.yes : task.no;
    } else if (task.type === 'store-list') {
      const { name, text, earlier = [] } = task;
      const others = this.state.shelf.filter((list) => list.name !== name).concat(earlier);
      if (this.hasRoom) this.do('update', { facts: { shelf: text ? [...others, { name, text }] : others } });
      answer = this.hasRoom ? task.done : task.failed;
    } else this.tasks.push(task);
    if (answer) this.do(answer.type, answer);
  }
}

export const builderWith = (text, start?) => new TestBuilder(start).paste(text);

export const pictureNamed = (name) => new File([], name, { type: 'image/png' });

/** What a link to the builder's draft holds. */
export const puzzleOf = async ({ state }) => decodePuzzle((await pack(state.draft, 'en')).token);
