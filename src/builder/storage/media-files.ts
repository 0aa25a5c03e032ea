// Pictures and recordings, as `data:` URLs in IndexedDB. A file never changes, so drafts, tabs and undo share it by id.
import { createStore, delMany, getMany, keys, setMany } from 'idb-keyval';
import { randomId } from '../random-id.js';
import { attempt, shared } from './browser.js';

/** When each file was first seen to be in no draft. */
const UNUSED = 'unused-files';
/** Another tab's undo may still bring such a file back. */
const GRACE_MILLISECONDS = 24 * 60 * 60 * 1000;

const store = createStore('frosty-games-builder', 'files');
const atHand = new Map<string, string>();

export const newFileId = (): string => `file-${randomId()}`;

/** The file, if it has been stored or loaded by this tab. */
export const fileOf = (id: string): string | undefined => atHand.get(id);

/** IndexedDB may be blocked or full, and says so either by throwing or by rejecting. */
const tryTo = async <Result>(work: () => Promise<Result>) => attempt(work)?.catch(() => undefined);

/** Gives whether the files will outlive the tab. */
export async function storeFiles(files: [id: string, url: string][]): Promise<boolean> {
  for (const [id, url] of files) atHand.set(id, url);
  return !!(await tryTo(() => setMany(files, store).then(() => true)));
}

export async function loadFiles(ids: readonly string[]): Promise<void> {
  const missing = ids.filter((id) => !atHand.has(id));
  const urls = missing.length ? await tryTo(() => getMany<string | undefined>(missing, store)) : [];
  for (const [place, id] of missing.entries()) if (urls?.[place]) atHand.set(id, urls[place]);
}

/** Deletes the files that no draft has named for a day. Drafts are searched as text, so a later release's count too. */
export async function sweepFiles(): Promise<void> {
  const ids = (await tryTo(() => keys<string>(store))) ?? [];
  if (!ids.length) return;
  const drafts = shared.keys('').filter((key) => key !== UNUSED);
  const used = new Set(drafts.flatMap((key) => shared.get(key)?.match(/file-\d+-\d+/g) ?? []));
  const since = attempt(() => new Map(JSON.parse(shared.get(UNUSED) ?? '') as [string, number][]));
  const now = Date.now();
  const unused = ids.filter((id) => !used.has(id)).map((id) => [id, since?.get(id) ?? now] as const);
  shared.set(UNUSED, JSON.stringify(unused));
  const expired = unused.filter(([, time]) => now - time > GRACE_MILLISECONDS).map(([id]) => id);
  await tryTo(() => delMany(expired, store));
}
