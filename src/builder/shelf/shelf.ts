// The saved lists, and how the work in a tab stands to them.
import { gameOf } from '../../core/games/index.js';
import { isCount, isText, shaped } from '../../core/shape.js';
import { type Draft, hasWords, newDraft, remembered, unheldEntries, wordsOf } from '../draft/draft.js';
import { fieldsIn, fingerprintOf, readDraft, storedDraft } from './stored-draft.js';

/** A list as it is stored, whether or not this release can read it. */
export interface SavedList {
  readonly name: string;
  readonly text: string;
}

export type Shelf = readonly SavedList[];

/** The saved list that a draft was opened from, as it was then. */
export interface Basis {
  readonly name: string;
  readonly fingerprint: number;
}

export interface Work {
  readonly draft: Draft;
  readonly basis?: Basis;
}

/** The copy of a tab's work that every tab can see. */
export interface KeptWork extends Work {
  readonly key: string;
  readonly time: number;
}

const isBasis = shaped<Basis>({ name: isText, fingerprint: isCount });

export const workText = ({ draft, basis, key, time }: KeptWork): string =>
  JSON.stringify({ ...storedDraft(draft), basis, key, time });

export function readWork(text: string | undefined, key?: string): KeptWork | undefined {
  const stored = fieldsIn(text);
  const draft = readDraft(stored);
  if (!draft) return undefined;
  const basis = isBasis(stored.basis) ? stored.basis : undefined;
  const time = isCount(stored.time) ? stored.time : 0;
  return { draft, basis, key: key ?? (isText(stored.key) ? stored.key : ''), time };
}

/** A list with no name goes by its first words. */
export const titleOfWords = (words: readonly string[]): string => `${words.slice(0, 3).join(', ')}…`;

export const titleOfDraft = (draft: Draft): string =>
  draft.name.trim() ||
  (hasWords(draft) && wordsOf(draft).length ? titleOfWords(wordsOf(draft)) : gameOf(draft.game).title);

export const savedListOf = (draft: Draft): SavedList => ({
  name: draft.name.trim(),
  text: JSON.stringify(storedDraft(draft)),
});

export const basisOf = (draft: Draft): Basis => ({
  name: draft.name.trim(),
  fingerprint: fingerprintOf(draft),
});

/** Nothing if it can't be read. */
export const draftIn = remembered(({ text }: SavedList) => readDraft(fieldsIn(text)));

export const listNamed = (shelf: Shelf, wanted: string): SavedList | undefined =>
  shelf.find(({ name }) => name === wanted);

/** Nothing if there is no such list, or if it can't be read. */
export function draftNamed(shelf: Shelf, name: string): Draft | undefined {
  const list = listNamed(shelf, name);
  return list && draftIn(list);
}

const copyName = (name: string, copy: number) => (copy === 1 ? name : `${name} (${copy})`);

/** Which copy of the list called `wanted` a name is, or 0. */
function copyNumberOf(name: string, wanted: string): number {
  const copy = name === wanted ? 1 : parseInt(name.slice(wanted.length + 2));
  return name === copyName(wanted, copy) ? copy : 0;
}

/**
 * The likeliest draft to have given a list its words: a copy of that name, the one in hand, or any other. Of the copies,
 * it is the latest that `isLikely`, or else the latest.
 */
export function draftWithWords(
  shelf: Shelf,
  inHand: Draft,
  words: readonly string[],
  name: string,
  isLikely: (copy: Draft) => boolean,
): Draft | undefined {
  // The plain name is the latest, and after it the highest number.
  const recencyOf = (list: SavedList) =>
    list.name === name ? Number.MAX_SAFE_INTEGER : copyNumberOf(list.name, name);
  const copies = shelf
    .filter((list) => copyNumberOf(list.name, name))
    .sort((one, other) => recencyOf(other) - recencyOf(one))
    .flatMap((list) => draftIn(list) ?? [])
    .sort((one, other) => Number(isLikely(other)) - Number(isLikely(one)));
  const hasAll = (draft?: Draft) => {
    const own = new Set(draft && wordsOf(draft));
    return words.every((word) => own.has(word));
  };
  const hasNoOthers = (draft: Draft) =>
    wordsOf(draft).length - unheldEntries(draft).length === words.length && hasAll(draft);
  return (
    copies.find(hasNoOthers) ??
    [...copies, inHand].find(hasAll) ??
    shelf.map((list) => draftIn(list)).find(hasAll)
  );
}

const contentOf = remembered((draft: Draft) => fingerprintOf({ ...draft, name: '' }));

export const isSameContent = (one: Draft, other: Draft): boolean => contentOf(one) === contentOf(other);

/** Whether a list's name is only its first words, which pupils must not be shown. */
export const isNamedByWords = (draft: Draft): boolean =>
  copyNumberOf(draft.name, titleOfWords(wordsOf(draft))) > 0;

/** Whether a draft with no name is on the shelf as it is, as it would be after it was handed out. */
export function isShelvedUnnamed(shelf: Shelf, draft: Draft): boolean {
  if (draft.name.trim()) return false;
  const title = titleOfDraft(draft);
  return shelf.some((list) => {
    const copy = copyNumberOf(list.name, title) > 0 && draftIn(list);
    return !!copy && isSameContent(copy, draft);
  });
}

/**
 * Gives a function that makes a draft a list under the first name that is free, so that it replaces none. That gives
 * nothing for a draft that the shelf, or an earlier call, has under one of those names already.
 */
export function copyMaker(shelf: Shelf): (draft: Draft, name: string) => SavedList | undefined {
  const lists = new Map(shelf.map((list) => [list.name, list]));
  const families = new Map<string, { copy: number; contents: Set<number> }>();
  return (draft, name) => {
    const family = families.get(name) ?? { copy: 1, contents: new Set() };
    families.set(name, family);
    for (let taken; (taken = lists.get(copyName(name, family.copy))); family.copy++) {
      const other = draftIn(taken);
      if (other) family.contents.add(contentOf(other));
    }
    if (family.contents.has(contentOf(draft))) return undefined;
    const list = savedListOf({ ...draft, name: copyName(name, family.copy) });
    lists.set(list.name, list);
    return list;
  };
}

const isChanged = ({ draft, basis }: Work): boolean =>
  ![basis?.fingerprint, fingerprintOf(newDraft(draft.settings.wordLang))].includes(fingerprintOf(draft));

/** Whether work has changed since it was saved, or another tab has saved other words under its name. */
export function isOnlyCopy(shelf: Shelf, work: Work): boolean {
  if (isShelvedUnnamed(shelf, work.draft)) return false;
  const saved = work.basis && draftNamed(shelf, work.basis.name);
  return isChanged(work) || (!!saved && fingerprintOf(saved) !== work.basis?.fingerprint);
}

/** The same, or whether its list has been deleted. */
export const isUnsaved = (shelf: Shelf, work: Work): boolean =>
  isOnlyCopy(shelf, work) || (!!work.basis && !listNamed(shelf, work.basis.name));
