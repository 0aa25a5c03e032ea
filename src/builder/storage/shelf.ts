// The saved lists. Each has a key of its own, so that two tabs don't overwrite each other's.
import type { Draft } from '../draft.js';
import { t } from '../locales/index.js';
import { attempt, shared } from './browser.js';
import { fingerprintOf, isFromLaterRelease, readDraft, storedDraft } from './stored-draft.js';

const NAMED = 'list:';

/** A list as it is stored, whether or not this release can read it. */
export const storedNamed = (name: string): unknown =>
  attempt(() => JSON.parse(shared.get(NAMED + name) ?? '') as unknown);

export const loadNamed = (name: string): Draft | undefined => readDraft(storedNamed(name));

/** Gives whether it worked. A later release's list is left alone. */
export function storeNamed(draft: Draft): boolean {
  const name = draft.name.trim();
  return (
    !isFromLaterRelease(storedNamed(name)) && shared.set(NAMED + name, JSON.stringify(storedDraft(draft)))
  );
}

/** Shelves a list under the first name that is free, so that nothing is replaced. */
export function shelve(draft: Draft): 'added' | 'known' | 'failed' {
  const wanted = draft.name.trim() || t('untitled');
  const taken = new Set(savedNames());
  for (let copy = 1; ; copy++) {
    const named = { ...draft, name: copy === 1 ? wanted : `${wanted} (${copy})` };
    if (!taken.has(named.name)) return storeNamed(named) ? 'added' : 'failed';
    const other = loadNamed(named.name);
    if (other && fingerprintOf(other) === fingerprintOf(named)) return 'known';
  }
}

/** Gives a function that puts the list back, unless its name has been taken since. */
export function removeNamed(name: string): () => boolean {
  const text = shared.get(NAMED + name) ?? '';
  shared.remove(NAMED + name);
  return () => !shared.get(NAMED + name) && shared.set(NAMED + name, text);
}

export const savedNames = (): string[] =>
  shared
    .keys(NAMED)
    .map((key) => key.slice(NAMED.length))
    .sort(new Intl.Collator(undefined, { numeric: true }).compare);

export const loadAddress = (): string => shared.get('address') ?? '';
export const storeAddress = (address: string): boolean => shared.set('address', address);
