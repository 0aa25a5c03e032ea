// Tells which reader a text needs. It imports none of them, so that a typed list can do without.
import { findDelimiter, type Delimiter } from './delimiters.js';

export type Format =
  { reader: 'markup' | 'json' | 'anki' | 'markdown' | 'typed' } | ({ reader: 'delimited' } & Delimiter);

export interface Origin {
  /** The file's extension, in lower case. */
  extension?: string;
  isFile?: boolean;
  lang?: string;
}

export const HTML_PAGE = /<(?:!doctype html|html|head|body|meta)[\s>]/i;
export const XML_FILE = /<(?:\?xml|!doctype|kvtml|glossary|svg\s+xmlns)/i;
const SAMPLE_CHARACTERS = 2000;

export const startOf = (text: string): string => text.trimStart().slice(0, SAMPLE_CHARACTERS);

/** Typed words may start with a tag and stay text. A file that also ends with one is markup. */
function isMarkup(text: string, isFile = false): boolean {
  const start = startOf(text);
  if (/^<!doctype html/im.test(start)) return true;
  return (
    /^<[a-z!?]/i.test(start) &&
    (HTML_PAGE.test(start) || XML_FILE.test(start) || (isFile && text.trimEnd().endsWith('>')))
  );
}

/** Also true of broken JSON, which must not be played as words; false of a list that starts "[x] …". */
function isJson(written: string): boolean {
  const text = written.trim();
  const inside = text.slice(1).trimStart();
  if (text.startsWith('{')) return /^(?:["'“}]|\w+\s*:)/.test(inside);
  const closing = text.indexOf(']');
  return text.startsWith('[') && (/^["'“[{]/.test(inside) || closing < 0 || closing === text.length - 1);
}

/** Anki's settings may come in any order, and older exports have none. */
function isAnki(text: string): boolean {
  const start = startOf(text);
  const hasSettings =
    /^"?#(?:separator:|html:(?:true|false)|\w+ column:\d|(?:deck|notetype|columns):\S)/im.test(start);
  return (hasSettings && /^"?#/.test(start)) || /\{\{c\d[\d,]*::|\[sound:|\t"?<img\s/.test(start);
}

/** The line of dashes under a Markdown table's header. */
export const isTableRule = (line: string): boolean =>
  /^[\s|:-]{3,}$/.test(line) && line.includes('|') && line.includes('-');

const hasMarkdownTable = (text: string) =>
  text.includes('|') && text.includes('-') && text.split('\n').some(isTableRule);

export function formatOf(text: string, { extension, isFile, lang }: Origin): Format {
  if (isMarkup(text, isFile)) return { reader: 'markup' };
  if (isJson(text) || (extension === 'json' && text.trim())) return { reader: 'json' };
  if (isAnki(text)) return { reader: 'anki' };
  if (hasMarkdownTable(text)) return { reader: 'markdown' };
  const delimiter = findDelimiter(text, extension, lang);
  return delimiter ? { reader: 'delimited', ...delimiter } : { reader: 'typed' };
}
