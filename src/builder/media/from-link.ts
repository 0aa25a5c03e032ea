import { type Entry, ENTRY_MEDIA, entryOf } from '../../core/word/entries.js';
import { hasMedia, withoutWords } from '../../formats/entry.js';
import { isWordPuzzle } from '../../formats/games.js';
import type { Puzzle } from '../../formats/index.js';
import { type Draft, draftOf } from '../draft.js';
import { newFileId, storeFiles } from '../storage/media-files.js';
import type { Attachment } from './attachments.js';

/** A link's puzzle as a draft. Its pictures and recordings become stored files, and stay out of the paste box. */
export async function draftOfLink(puzzle: Puzzle): Promise<Draft> {
  if (!isWordPuzzle(puzzle) || (typeof puzzle.words === 'string' && !puzzle.word)) return draftOf(puzzle);
  const { word, clue, image, audio, words = [] } = puzzle;
  const items = word
    ? [{ word: `${word}`, clue: clue && `${clue}`, image, audio }]
    : (words as Exclude<typeof words, string>);
  const entries = items.map(entryOf);
  const files: [string, string][] = [];
  const attachmentOf = (entry: Entry) => {
    const attachment: Attachment = { word: entry.word };
    for (const kind of ENTRY_MEDIA.filter((other) => entry[other])) {
      attachment[kind] = newFileId();
      files.push([attachment[kind], entry[kind] ?? '']);
    }
    return attachment;
  };
  const attachments = entries.filter(hasMedia).map(attachmentOf);
  if (files.length) await storeFiles(files);
  const bare = entries.map((entry) => ({ word: entry.word, clue: entry.clue }));
  return { ...draftOf({ ...withoutWords(puzzle), words: bare }), attachments };
}
