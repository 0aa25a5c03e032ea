// The file that carries every list to another computer: `{format, version, lists, files}`. Each list is as it is
// stored, and each of their pictures and recordings is an `[id, url]`.
import { isText, listOf } from '../../core/shape.js';
import type { Draft } from '../draft.js';
import { type Key, t } from '../locales/index.js';
import { idsIn } from '../media/attachments.js';
import { attempt } from './browser.js';
import { fileOf, loadFiles, storeFiles } from './media-files.js';
import { savedNames, shelve, storedNamed } from './shelf.js';
import { readDraft, storedDraft } from './stored-draft.js';

const FORMAT = 'frosty-games-lists';
const VERSION = 1;
const SIGNATURE_LENGTH = 100;
/** Well below the longest text that a browser can hold. */
const MAX_BYTES = 400 * 1024 * 1024;

export const ARCHIVE_NAME = `${FORMAT}.json`;

export async function writeArchive(unsaved: readonly Draft[]): Promise<string> {
  const lists = [...savedNames().map(storedNamed).filter(Boolean), ...unsaved.map(storedDraft)];
  const ids = [...new Set(lists.flatMap((list) => idsIn(readDraft(list)?.attachments ?? [])))];
  await loadFiles(ids);
  const files = ids.filter(fileOf).map((id) => [id, fileOf(id)]);
  return JSON.stringify({ format: FORMAT, version: VERSION, lists, files });
}

export const isArchive = async (file: Blob): Promise<boolean> =>
  (await file.slice(0, SIGNATURE_LENGTH).text()).includes(`"${FORMAT}"`);

const isFile = (file: unknown): file is [string, string] =>
  listOf(isText)(file) && /^data:(?:image|audio)\//.test(file[1] ?? '');

/** Adds the file's lists to the shelf, and says how that went. */
export async function importArchive(file: Blob): Promise<string> {
  if (file.size > MAX_BYTES) return t('archiveTooLarge');
  const text = (await isArchive(file)) ? await file.text() : '';
  const { version, lists, files } = attempt(() => JSON.parse(text) as Record<string, unknown> | null) ?? {};
  if (Number(version) > VERSION) return t('archiveNewer');
  if (!Array.isArray(lists)) return t('archiveDamaged');
  const media = Array.isArray(files) ? files.filter(isFile) : [];
  if (media.length && !(await storeFiles(media))) return t('archiveNoRoom');
  const outcomes = lists.map(readDraft).map((draft) => (draft ? shelve(draft) : 'damaged'));
  const countSentence = (outcome: (typeof outcomes)[number], key: Key) => {
    const { length } = outcomes.filter((other) => other === outcome);
    return length || outcome === 'added' ? [t(key, { count: length })] : [];
  };
  return [
    ...countSentence('added', 'importAdded'),
    ...countSentence('known', 'importKnown'),
    ...countSentence('damaged', 'importDamaged'),
    ...countSentence('failed', 'importFailed'),
  ].join(' ');
}
