// All that a typed list needs. dist/cdn loads it apart from the file readers.
import { collect } from './collect.js';
import { layOut } from './columns/lay-out.js';
import { formatOf } from './format.js';
import { checkText, cleanText } from './text.js';
import { readTyped } from './typed/read.js';
import type { WordList } from './word-list.js';

/** Reads a typed list as `readWordList` does. Gives nothing for text that needs another reader. */
export async function readPlain(written: string, lang?: string): Promise<WordList | undefined> {
  const text = cleanText(checkText(written));
  if (formatOf(text, { lang }).reader !== 'typed') return undefined;
  return collect(layOut(readTyped(text), {}, lang), lang);
}
