import { codedError } from '../core/errors.js';
import { collect, type CollectOptions, type Found, type WordList } from './collect.js';
import { decode } from './decode.js';
import { isAnki, readAnki } from './formats/anki.js';
import { hasFullHeader, readDelimited } from './formats/delimited.js';
import { isJson, readJson } from './formats/json.js';
import { readTyped } from './formats/typed.js';
import { isMarkup, readXml } from './formats/xml.js';
import { MAX_BYTES, notAList, refuseOtherFiles, tooLarge } from './refusals.js';

export interface ReadOptions extends CollectOptions {
  /** The file's name. */
  name?: string;
  /** Overrules the guess at what commas are for. */
  commas?: 'words' | 'clues' | 'text';
}

const SIGNATURE_LENGTH = 32;
// eslint-disable-next-line no-control-regex -- Word breaks lines with \v, and DOS ended files with \x1a
const LINE_END = /\r\n?|[\v\f\x1a\x85\u2028\u2029]/g;
/** Comes along with a list copied from a chat or a Markdown file. */
const CODE_FENCE = /^```\w*$/gm;

function textOf(input: string | Uint8Array, lang?: string): string {
  const isText = typeof input === 'string';
  if (!isText && !ArrayBuffer.isView(input)) {
    throw codedError('bad-argument', 'A word list must be a string or a Uint8Array.');
  }
  if (input.length > MAX_BYTES) throw tooLarge();
  refuseOtherFiles(isText ? input : String.fromCharCode(...input.subarray(0, SIGNATURE_LENGTH)));
  const text = isText ? input : decode(input, lang);
  if (text.includes('\0'))
    throw notAList('binary data, or UTF-16 without its mark', 'Save the words as UTF-8 text.');
  return text
    .replace(/^\ufeff+/, '')
    .replace(LINE_END, '\n')
    .replace(CODE_FENCE, '');
}

function find(text: string, isFile: boolean, { name = '', commas }: ReadOptions): Found {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase();
  if (isMarkup(text, isFile)) return readXml(text);
  if (isJson(text) || (extension === 'json' && text.trim())) return readJson(text);
  if (isAnki(text)) return readAnki(text);
  const isTable = commas
    ? commas === 'clues'
    : extension === 'csv' || extension === 'tsv' || hasFullHeader(text);
  if (!isTable) return { rows: readTyped(text, commas && commas === 'words') };
  return readDelimited(text, extension === 'tsv' && text.includes('\t') ? '\t' : undefined);
}

/** `readWordList`, with the options that only the builder needs. */
export async function read(input: string | Uint8Array, options: ReadOptions): Promise<WordList> {
  return collect(find(textOf(input, options.lang), typeof input !== 'string', options), options);
}
