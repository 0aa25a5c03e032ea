// The steps that the reducers are made of. Undo is the lists of work before and after the present.
import type { MessageValues } from '../../locales/format.js';
import { pinned } from '../draft/daily.js';
import { keepingDays } from '../draft/days.js';
import type { Draft } from '../draft/draft.js';
import { followingClues } from '../draft/purposes.js';
import { draftIn, type Work } from '../shelf/shelf.js';
import { type Key, textsIn } from '../texts.js';
import type { Part, State, Task } from './state.js';

const MOST_STEPS = 200;
const BURST_MILLISECONDS = 2000;

export const withTask = (state: State, task: Task): State => ({ ...state, tasks: [...state.tasks, task] });

export const withNotes = (state: State, notes: State['notes']): State => ({
  ...state,
  notes: { ...state.notes, ...notes },
});

export const saying = (state: State, part: Part, key: Key, values?: MessageValues): State =>
  withNotes(state, { [part]: textsIn(state.language)(key, values) });

/** The first few of some names, for a note. */
export const firstFew = (names: readonly string[], count: number): string =>
  names.slice(0, count).join(', ') + (names.length > count ? ', …' : '');

const workOf = ({ draft, basis }: Work): Work => ({ draft, basis });

/** Changes that follow each other quickly under one `burst` name, as keystrokes do, are undone together. */
function withStep(state: State, work: Work, burst?: string): State {
  const { milliseconds } = state.moment;
  const last = state.burst;
  const goesOn = !!last && last.name === burst && milliseconds - last.milliseconds < BURST_MILLISECONDS;
  return {
    ...state,
    ...workOf(work),
    past: goesOn ? state.past : [...state.past, workOf(state)].slice(-MOST_STEPS),
    future: [],
    burst: burst ? { name: burst, milliseconds } : undefined,
  };
}

/** The state after an edit of the draft, less the notes that were about the draft as it was. */
export function withEdit(state: State, changes: Partial<Draft>, burst?: string): State {
  const { draft: before, basis, moment } = state;
  const edited = followingClues(before, { ...before, ...changes });
  const saved = () => state.shelf.flatMap((list) => draftIn(list) ?? []);
  const draft = keepingDays(before, edited, moment.date, moment.randomId, saved);
  const outdated = { pictures: undefined, media: undefined, paper: undefined, share: undefined };
  // The word that is being recorded may have gone.
  const recording =
    draft.sources === before.sources && draft.game === before.game ? state.recording : undefined;
  return withNotes(withStep({ ...state, recording }, { draft, basis }, burst), outdated);
}

/** Leaves behind the notes, the recording and the media that were for the work before. */
const arriving = (state: State): State => ({
  ...state,
  visit: state.visit + 1,
  burst: undefined,
  recording: undefined,
  notes: {},
});

export const withOpened = (state: State, { draft, basis }: Work): State =>
  arriving(withStep(state, { draft: pinned(draft, state.moment.date), basis }));

export function undone(state: State): State {
  const { past, future } = state;
  const work = past.at(-1);
  if (!work) return state;
  return arriving({ ...state, ...work, past: past.slice(0, -1), future: [workOf(state), ...future] });
}

export function redone(state: State): State {
  const [work, ...future] = state.future;
  return work ? arriving({ ...state, ...work, past: [...state.past, workOf(state)], future }) : state;
}

/** Corrects every step, without being one. */
export const revised = (state: State, correct: (work: Work) => Work): State => ({
  ...state,
  ...correct(workOf(state)),
  past: state.past.map(correct),
  future: state.future.map(correct),
  burst: undefined,
});
