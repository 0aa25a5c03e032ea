// A draft names its pictures and recordings by word, apart from its tables, so that they outlast a new paste of the list.
import { type Entry, ENTRY_MEDIA } from '../../core/word/entries.js';
import type { Media } from '../../formats/entry.js';

/** Its `image` and `audio` are the ids of stored files. An empty one hides what the word's table gives it. */
export type Attachment = Media & { readonly word: string };

const keyOf = (word: string) => word.toLowerCase();

export function attachmentFinder(
  attachments: readonly Attachment[],
): (word: string) => Attachment | undefined {
  const byWord = new Map(attachments.map((attachment) => [keyOf(attachment.word), attachment]));
  return (word) => byWord.get(keyOf(word));
}

export function withAttached(attachments: readonly Attachment[], added: readonly Attachment[]): Attachment[] {
  const byWord = new Map<string, Attachment>();
  for (const attachment of [...attachments, ...added]) {
    const key = keyOf(attachment.word);
    byWord.set(key, { ...byWord.get(key), ...attachment });
  }
  return [...byWord.values()];
}

export const idsIn = (attachments: readonly Attachment[]): string[] =>
  attachments.flatMap((attachment) => ENTRY_MEDIA.map((kind) => attachment[kind] ?? '')).filter(Boolean);

/** Where one word of a list has been corrected, its picture and recording go with it. */
export function afterCorrection(
  attachments: readonly Attachment[],
  before: readonly Entry[],
  after: readonly Entry[],
): readonly Attachment[] {
  const changed =
    before.length === after.length
      ? [...before.keys()].filter((place) => before[place]?.word !== after[place]?.word)
      : [];
  const [place = -1, another] = changed;
  const [was, word] = [before[place]?.word, after[place]?.word];
  const find = attachmentFinder(attachments);
  const moved = was && find(was);
  if (!moved || !word || another !== undefined || find(word)) return attachments;
  return attachments.map((attachment) => (attachment === moved ? { ...moved, word } : attachment));
}
