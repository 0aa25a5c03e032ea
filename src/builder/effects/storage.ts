// Keeps the state and the browser's storage in step.
import { isCount } from '../../core/shape.js';
import { preferredLanguage } from '../../locales/index.js';
import { type Files, idsIn } from '../draft/attachments.js';
import { newDraft } from '../draft/draft.js';
import { resultText, type StoredResult } from '../results/stored-result.js';
import { isOnlyCopy, listNamed } from '../shelf/shelf.js';
import { fieldsIn } from '../shelf/stored-draft.js';
import { unkeptFilesOf } from '../state/media.js';
import type { Builder, Effects, State } from '../state/state.js';
import { shared } from '../storage/browser.js';
import { contentsOf, copiesIn, settingAside } from '../storage/contents.js';
import {
  adding,
  type Change,
  noRecords,
  onChangeElsewhere,
  readTables,
  type Records,
  replacing,
  update,
} from '../storage/database.js';
import { addingFiles, loadFiles, sweepFiles } from '../storage/media-files.js';
import { deleteOldRecord, moveOldFiles, moveOldRecords, withOldRecords } from '../storage/migration.js';
import { discardCopies, Workspace } from '../storage/workspace.js';

export { randomId } from '../storage/browser.js';
export { newFileId } from '../storage/media-files.js';

/** The stamps of the lists and results that a backup holds. */
const BACKED_UP = 'backed-up';

const workspace = new Workspace();
/** The records as they were last read. They stay on the page while the database fails. */
let lastRead = noRecords();
/** The changes to results that are not stored yet, by code. They are tried again with each later one. */
const unkeptResults = new Map<string, Change>();
let hasAskedToPersist = false;

/** Without it, a browser may erase a site's storage. Firefox asks the teacher, so it waits until she keeps something. */
export function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist().catch(() => undefined);
  hasAskedToPersist = true;
}

export const keepBackedUp = (stamps: Iterable<number>) => shared.set(BACKED_UP, JSON.stringify([...stamps]));

/** What is stored, with what is still on its way there. */
function recordsInHand(): Records {
  const records = withOldRecords(structuredClone(lastRead));
  for (const [code, change] of unkeptResults) {
    const text = change.next(records.results.get(code));
    if (text === undefined) records.results.delete(code);
    else records.results.set(code, text);
  }
  return records;
}

async function readFacts() {
  const read = await readTables();
  lastRead = read ?? lastRead;
  const records = recordsInHand();
  const backedUp = new Set(Object.values(fieldsIn(shared.get(BACKED_UP))).filter(isCount));
  return { copies: copiesIn(records), facts: { ...contentsOf(records), backedUp, isStorageUnread: !read } };
}

/** What the page starts with. */
export async function resume() {
  await moveOldRecords();
  const { copies, facts } = await readFacts();
  const language = preferredLanguage([shared.get('language') ?? [], navigator.languages].flat());
  const { draft, basis } = workspace.resume(copies, facts.shelf, { draft: newDraft(language) });
  return {
    ...facts,
    draft,
    basis,
    language,
    address: shared.get('address') ?? '',
    otherTabs: workspace.others(copies),
  };
}

export async function readStorage(builder: Builder): Promise<void> {
  const { copies, facts } = await readFacts();
  builder.dispatch({ type: 'update', facts: { ...facts, otherTabs: workspace.others(copies) } });
  // Another tab may have cleared this one's copy away while it was the same as a saved list.
  if (workspace.lacksCopy(copies) && isOnlyCopy(facts.shelf, builder.state)) await keepWork(builder);
}

async function readOtherTabs({ dispatch }: Builder): Promise<void> {
  const records = await readTables(['work']);
  if (records)
    dispatch({ type: 'update', facts: { otherTabs: workspace.others(copiesIn(withOldRecords(records))) } });
}

export async function listenToStorage(builder: Builder): Promise<void> {
  onChangeElsewhere((isOnlyWork) => void (isOnlyWork ? readOtherTabs : readStorage)(builder));
  await update(builder.state.damaged.filter(({ store }) => store !== 'damaged').flatMap(settingAside));
  await readStorage(builder);
  await moveOldFiles();
  await sweepFiles(idsIn(builder.state.draft.attachments));
}

const filesAtHand = ({ files }: State, ids: readonly string[]): Files => {
  const wanted = new Set(ids);
  return new Map([...files].filter(([id]) => wanted.has(id)));
};

function noteFilesKept({ state, dispatch }: Builder, files: Files): void {
  const unkeptFiles = state.unkeptFiles.filter((id) => !files.has(id));
  if (unkeptFiles.length < state.unkeptFiles.length) dispatch({ type: 'update', facts: { unkeptFiles } });
}

/** The words go first, since they may fit where their media doesn't. */
async function keepWork(builder: Builder): Promise<void> {
  const { state, dispatch } = builder;
  const isFirst = !workspace.hasChanged;
  const isWorkUnkept = !(await workspace.keep(state, state.shelf, state.visit === 0));
  if (isWorkUnkept !== !!builder.state.isWorkUnkept) dispatch({ type: 'update', facts: { isWorkUnkept } });
  if (isFirst) await readOtherTabs(builder);
  const unkept = filesAtHand(state, unkeptFilesOf(state));
  if (await update(addingFiles(unkept))) noteFilesKept(builder, unkept);
}

export function followStorage(builder: Builder, before: State, after: State): void {
  for (const name of ['language', 'address'] as const)
    if (after[name] !== before[name]) shared.set(name, builder.state[name]);
  if (after.draft !== before.draft || after.basis !== before.basis) void keepWork(builder);
}

const addFiles = ({ state, dispatch }: Builder, files: Files) =>
  files.size && dispatch({ type: 'update', facts: { files: new Map([...state.files, ...files]) } });

/** Those of the files that there are. They are then at hand in the state. */
export async function filesOf(builder: Builder, ids: readonly string[]): Promise<Files> {
  addFiles(builder, await loadFiles(ids.filter((id) => !builder.state.files.has(id))));
  return filesAtHand(builder.state, ids);
}

/** New files are at hand in the state even where they can't be stored. */
export async function keepFiles(builder: Builder, files: Files): Promise<void> {
  addFiles(builder, files);
  if (await update(addingFiles(files))) return;
  builder.dispatch({
    type: 'update',
    facts: { unkeptFiles: [...builder.state.unkeptFiles, ...files.keys()] },
  });
}

export const addingResult = (result: StoredResult): Change =>
  adding({ store: 'results', key: result.code }, resultText(result));

export const removingResult = (code: string): Change => ({
  store: 'results',
  key: code,
  next: () => undefined,
});

async function storeResults(changes: readonly Change[]): Promise<boolean> {
  if (!(await update(changes))) return false;
  for (const change of changes)
    if (unkeptResults.get(change.key) === change) unkeptResults.delete(change.key);
  return true;
}

export const STORAGE = {
  /** A list is stored with its media or not at all. */
  async 'store-list'(builder, { name, text, was, earlier, fileIds = [], done, failed, outdated = failed }) {
    const place = { store: 'lists', key: name } as const;
    const files = filesAtHand(builder.state, fileIds);
    const copies = earlier ? [replacing({ ...place, key: earlier.name }, undefined, earlier.text)] : [];
    const isStored = await update([replacing(place, was, text), ...copies, ...addingFiles(files)]);
    if (isStored && was) deleteOldRecord({ ...place, text: was });
    await readStorage(builder);
    if (isStored) noteFilesKept(builder, files);
    if (isStored && text) askToPersist();
    const { shelf } = builder.state;
    const isOutdated = listNamed(shelf, name)?.text !== was || (earlier && listNamed(shelf, earlier.name));
    const refusal = isOutdated ? outdated : failed;
    builder.dispatch(isStored ? done : refusal);
  },

  /** Only the results that are named are written, so no other tab's are touched. */
  async 'store-results'(builder, { added = [], changed = [], removed = [] }) {
    const changes: Change[] = [
      ...added.map(addingResult),
      ...changed.map((result) => ({
        ...addingResult(result),
        next: (text?: string) => text && resultText(result),
      })),
      ...removed.map(removingResult),
    ].map((change) => {
      const earlier = unkeptResults.get(change.key);
      return earlier ? { ...change, next: (text) => change.next(earlier.next(text)) } : change;
    });
    for (const change of changes) unkeptResults.set(change.key, change);
    // These go first, since a deletion may make room for those that are waiting.
    const areKept = (await storeResults(changes)) && (await storeResults([...unkeptResults.values()]));
    builder.dispatch({ type: 'update', facts: { areResultsUnkept: !areKept } });
    await readStorage(builder);
    if (added.length) askToPersist();
  },

  async 'discard-work'(builder, { work }) {
    await discardCopies([work]);
    await readStorage(builder);
  },

  async 'discard-damaged'(builder, { records }) {
    if (await update(records.map((record) => replacing(record, record.text))))
      records.forEach(deleteOldRecord);
    await readStorage(builder);
  },
} satisfies Partial<Effects>;
