// What adds to, assigns and removes the results that pupils have handed in.
import { MAX_BYTES } from '../../lists/refusals.js';
import { activityOfDraft, type Draft, newDraft, remembered } from '../draft/draft.js';
import { type ListResults, listsOf, titleOf, withActivity } from '../results/class-results.js';
import { findCodes, type Found } from '../results/find-codes.js';
import { revisionOf } from '../results/revision.js';
import { newAmong } from '../results/stored-result.js';
import { termChanges } from '../results/term/histories.js';
import { newPupils } from '../results/term/pupils.js';
import { termIdOf, type TermResults, termsOf } from '../results/term/term.js';
import { separateActivity, versionIdOf } from '../results/versions.js';
import { draftWithWords } from '../shelf/shelf.js';
import { type Texts, textsIn } from '../texts.js';
import { opening } from './shelf.js';
import type { Reducers, State } from './state.js';
import { withTask } from './steps.js';

const listsIn = remembered((results: State['results'], language = 'en') => listsOf(results, language));

export const resultLists = ({ results, language }: State): ListResults[] => listsIn(results, language);

const termsIn = remembered((results: State['results'], language = 'en') => termsOf(results, language));

export const resultTerms = ({ results, language }: State): TermResults[] => termsIn(results, language);

/** The term that is shown in place of a list. With no choice made, it is whichever was handed in last. */
export function chosenTerm(state: State): TermResults | undefined {
  const [terms, lists, chosen = ''] = [resultTerms(state), resultLists(state), state.chosenResults];
  if (lists.some(({ ids }) => ids.includes(chosen))) return undefined;
  return (
    terms.find(({ id }) => id === chosen) ?? terms.find(({ date }) => date >= (lists[0]?.last.date ?? ''))
  );
}

/** The list that was handed out for these results, if it is here. */
const originalOf = ({ shelf, draft }: State, list: ListResults): Draft | undefined =>
  draftWithWords(
    shelf,
    draft,
    list.words,
    titleOf(list),
    (copy) => separateActivity(activityOfDraft(copy)) === list.activity,
  );

export function chosenList(state: State): ListResults | undefined {
  const lists = resultLists(state);
  const list = lists.find(({ ids }) => ids.includes(state.chosenResults ?? '')) ?? lists[0];
  const saved = list && originalOf(state, list)?.settings.activity;
  // No version 1 code is of a later activity, whatever its list has since become.
  return list && withActivity(list, separateActivity(saved) ? undefined : saved);
}

function problemWith(found: Found, t: Texts): string[] {
  if (!('problem' in found)) return [];
  const { problem, name = '', line } = found;
  const key = problem === 'newer' ? 'codeNewer' : name ? 'namedCodeDamaged' : 'codeDamaged';
  return [t(key, { name, line })];
}

/** The codes in some text, and what is wrong with it. A file that is too large comes with no text. */
function readHeap(text: string | undefined, t: Texts): { found: Found[]; problems: string[] } {
  if (text === undefined || text.length > MAX_BYTES) return { found: [], problems: [t('heapTooLarge')] };
  const found = findCodes(text);
  const problems = found.flatMap((code) => problemWith(code, t));
  return { found, problems: found.length ? problems : [t('noCodes')] };
}

/** Only one list or term is shown at a time. A list has an id for each of its versions. */
function areOfSeveralLists(
  [first = '', ...others]: readonly string[],
  lists: readonly ListResults[],
): boolean {
  const shown = lists.find(({ ids }) => ids.includes(first))?.ids ?? [first];
  return others.some((id) => !shown.includes(id));
}

export const RESULTS = {
  'add-results'(state, { heaps }) {
    const t = textsIn(state.language);
    const readings = heaps.map(({ text, fileName }) => ({ fileName, ...readHeap(text, t) }));
    const readable = readings.flatMap(({ found }) => found.filter((code) => 'code' in code));
    const incoming = readable.map(({ code }) => ({ code }));
    const [passes, terms] = [newAmong(incoming, state.results), termChanges(incoming, state.results)];
    const added = [...passes, ...terms.added];
    const termCount = readable.filter((code) => 'report' in code).length;
    const [repeats, outdated] = [readable.length - termCount - passes.length, termCount - terms.added.length];
    const replaced = new Set(terms.removed);
    const results = [...state.results.filter(({ code }) => !replaced.has(code)), ...added];
    const ids = readable.map((code) =>
      'report' in code ? termIdOf(code.report.term) : versionIdOf(code.handIn),
    );
    const news = [
      readable.length && t('codesNew', { count: added.length }),
      areOfSeveralLists(ids, resultLists({ ...state, results })) && t('codesOfSeveral'),
      repeats && t('codesRepeated', { count: repeats }),
      outdated && t('codesOutdated', { count: outdated }),
    ]
      .filter(Boolean)
      .join(' ');
    const problems = readings.flatMap(({ fileName, problems: own }) =>
      own.map((problem) => (fileName ? `${fileName}: ${problem}` : problem)),
    );
    const next = {
      ...state,
      results,
      chosenResults: ids[0] ?? state.chosenResults,
      inTerm: undefined,
      codesRead: { news, problems },
    };
    return withTask(next, { type: 'store-results', added, removed: terms.removed });
  },

  'expect-pupils'(state, { names }) {
    const term = chosenTerm(state);
    const added = term ? newPupils(term, names) : [];
    return withTask({ ...state, results: [...state.results, ...added] }, { type: 'store-results', added });
  },

  'assign-results'(state, { results: changed }) {
    const byCode = new Map(changed.map((result) => [result.code, result]));
    const results = state.results.map((result) => byCode.get(result.code) ?? result);
    return withTask({ ...state, results }, { type: 'store-results', changed });
  },

  'remove-results'(state, { codes }) {
    const removed = new Set(codes);
    const results = state.results.filter(({ code }) => !removed.has(code));
    return withTask({ ...state, results, codesRead: undefined }, { type: 'store-results', removed: codes });
  },

  'open-revision'(state) {
    const t = textsIn(state.language);
    const list = chosenList(state);
    if (!list) return state;
    const original = originalOf(state, list);
    // Pupils see this name, so a list with none goes by a date, and not by its answers.
    const origin = list.name || (list.attempts[0]?.handIn.date ?? '');
    const name = t('revisionName', { name: origin }).replace(/[\u2068\u2069]/g, '');
    const draft = revisionOf(list, original ?? newDraft(state.language), name);
    return opening(state, { draft }, original ? {} : { words: t('originalGone') });
  },
} satisfies Partial<Reducers>;
