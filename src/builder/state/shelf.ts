// What saves and opens whole lists.
import { idsIn } from '../draft/attachments.js';
import { pinned } from '../draft/daily.js';
import { hasWords, isLasting, wordsOf } from '../draft/draft.js';
import {
  basisOf,
  copyMaker,
  draftIn,
  draftNamed,
  isNamedByWords,
  isOnlyCopy,
  isSameContent,
  isUnsaved,
  type KeptWork,
  listNamed,
  savedListOf,
  titleOfDraft,
  type Work,
} from '../shelf/shelf.js';
import { fieldsIn, fingerprintOf, isFromLaterRelease } from '../shelf/stored-draft.js';
import { type Key, textsIn } from '../texts.js';
import { unkeptFilesOf } from './media.js';
import type { Action, Reducers, State } from './state.js';
import { revised, saying, withEdit, withNotes, withOpened, withTask } from './steps.js';

/** The unsaved work of other tabs, open or closed, where it differs from this one's. */
export const unsavedElsewhere = ({ otherTabs, shelf, draft }: State): KeptWork[] =>
  otherTabs.filter((work) => isOnlyCopy(shelf, work) && fingerprintOf(work.draft) !== fingerprintOf(draft));

/** Whether the tab has work that is neither saved nor stored, and would end with it. */
export const isWorkAtRisk = (state: State): boolean =>
  (!!state.isWorkUnkept || unkeptFilesOf(state).length > 0) && isUnsaved(state.shelf, state);

const noteOn = ({ language }: State, key: Key): Action => ({
  type: 'say',
  notes: { shelf: textsIn(language)(key) },
});

/** Opens other work, though not in place of unsaved changes until the teacher has agreed. */
export function opening(state: State, work: Work, notes: State['notes'] = {}, isSure = false): State {
  if (!isSure && isUnsaved(state.shelf, state)) {
    const question = textsIn(state.language)('askLeave');
    return withTask(state, { type: 'ask', question, yes: { type: 'open', work, notes, isSure: true } });
  }
  const opened = withNotes(withOpened(state, work), notes);
  return state.isOnResults ? withTask(opened, { type: 'go-to-words' }) : opened;
}

/** Whether saving would replace words that this tab has not seen. */
function wouldReplace({ shelf, draft, basis }: State, name: string): boolean {
  const saved = draftNamed(shelf, name);
  const seen = [fingerprintOf(draft), basis?.name === name && basis.fingerprint];
  return saved ? !seen.includes(fingerprintOf(saved)) : !!listNamed(shelf, name);
}

/** Another saved list whose streaks or histories a word of the day or a term would go on with, if it were saved under this name. */
function streaksSharedBy({ shelf, draft, basis }: State, name: string): string | undefined {
  const { listId } = draft.settings;
  if (!isLasting(draft) || !listId || basis?.name === name) return undefined;
  return shelf.find((list) => list.name !== name && draftIn(list)?.settings.listId === listId)?.name;
}

function saving(state: State, readers?: 'same' | 'new', isSure = false): State {
  const { draft, basis, shelf, language, visit } = state;
  const name = draft.name.trim();
  if (!name) return saying(state, 'shelf', 'needsName');
  const was = listNamed(shelf, name)?.text;
  if (isFromLaterRelease(fieldsIn(was))) return saying(state, 'shelf', 'wouldNotSave');
  const sharesStreaksWith = readers ? undefined : streaksSharedBy(state, name);
  if (sharesStreaksWith !== undefined) return { ...state, sharesStreaksWith };
  // Where there are new readers, the draft has their id by now.
  const again = { type: 'save', readers: 'same' } as const;
  if (!isSure && wouldReplace(state, name)) {
    const question = textsIn(language)(basis?.name === name ? 'askReplaceChanged' : 'askReplace', { name });
    const no = noteOn(state, 'notReplaced');
    return withTask(state, { type: 'ask', question, yes: { ...again, isSure: true }, no });
  }
  return withTask(withNotes(state, { shelf: undefined }), {
    type: 'store-list',
    ...savedListOf(draft),
    was,
    fileIds: idsIn(draft.attachments),
    done: { type: 'saved', draft, visit },
    failed: noteOn(state, 'wouldNotSave'),
    outdated: again,
  });
}

/** A corrected list keeps its name, and what it was becomes a numbered copy. Another list of that name is left alone. */
function correctionOf(state: State) {
  const { shelf, draft } = state;
  const name = titleOfDraft(draft);
  const saved = draftNamed(shelf, name);
  const isOwn = !draft.name.trim() || !wouldReplace(state, name);
  if (!saved || !isOwn || isSameContent(saved, draft)) return undefined;
  const list = savedListOf({ ...draft, name });
  const earlier = copyMaker([...shelf.filter((other) => other.name !== name), list])(saved, name);
  return { ...list, was: listNamed(shelf, name)?.text, earlier };
}

export const SHELF = {
  open: (state, { work, notes, isSure }) => opening(state, work, notes, isSure),
  'open-list'(state, { name }) {
    const draft = draftNamed(state.shelf, name);
    if (!draft) return saying(state, 'shelf', 'damagedList', { name });
    const shelf = textsIn(state.language)('opened', { name });
    const work = isNamedByWords(draft) ? { draft: { ...draft, name: '' } } : { draft, basis: basisOf(draft) };
    return opening(state, work, { shelf });
  },

  save(before, { readers, isSure }) {
    const state = { ...before, sharesStreaksWith: undefined };
    const settings = { ...state.draft.settings, listId: state.moment.randomId };
    return saving(readers === 'new' ? withEdit(state, { settings }) : state, readers, isSure);
  },
  /** The teacher may have typed on meanwhile. */
  saved(state, { draft, visit }) {
    const basis = basisOf(draft);
    const rebased = (work: Work) =>
      [draft, visit === state.visit && state.draft].includes(work.draft) || work.basis?.name === basis.name
        ? { ...work, basis }
        : work;
    return saying(revised(state, rebased), 'shelf', 'savedAs', { name: basis.name });
  },

  /** Whatever is handed out is shelved as it is, for its results. What was handed out before is never lost. */
  'handed-out'(before) {
    const state = { ...before, draft: pinned(before.draft, before.moment.date) };
    const { draft, shelf, visit } = state;
    const name = draft.name.trim();
    const isBlank = hasWords(draft) && !wordsOf(draft).length;
    const list = isBlank ? undefined : (correctionOf(state) ?? copyMaker(shelf)(draft, titleOfDraft(draft)));
    if (!list) return state;
    // A word of the day or a term with a new name counts as saved only once the teacher has said whose it is.
    const isSaved = list.name === name && streaksSharedBy(state, name) === undefined;
    const copied = textsIn(state.language)('savedAs', { name: list.name });
    return withTask(state, {
      type: 'store-list',
      ...list,
      fileIds: idsIn(draft.attachments),
      done: isSaved ? { type: 'saved', draft, visit } : { type: 'say', notes: { shelf: copied } },
      failed: noteOn(state, 'wouldNotSave'),
      outdated: { type: 'handed-out' },
    });
  },

  'delete-list'(state, { name }) {
    const list = listNamed(state.shelf, name);
    const failed = noteOn(state, 'notDeleted');
    return list
      ? withTask(state, { type: 'store-list', name, was: list.text, done: { type: 'deleted', list }, failed })
      : state;
  },
  deleted: (state, { list }) =>
    saying({ ...state, deleted: [...state.deleted, list] }, 'shelf', 'deleted', { name: list.name }),
  'restore-list'(state, { list }) {
    if (listNamed(state.shelf, list.name)) return saying(state, 'shelf', 'cannotComeBack');
    const failed = noteOn(state, 'cannotComeBack');
    return withTask(state, { type: 'store-list', ...list, done: { type: 'restored', list }, failed });
  },
  restored(state, { list }) {
    const deleted = state.deleted.filter((other) => other !== list);
    return saying({ ...state, deleted }, 'shelf', 'isBack', { name: list.name });
  },
} satisfies Partial<Reducers>;
