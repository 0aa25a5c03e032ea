import type { Found } from '../collect.js';
import { htmlText } from '../html-text.js';
import { splitRows } from './delimited.js';

const SEPARATORS: Record<string, string> = { comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' };
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g;

export const isAnki = (text: string): boolean => /^#(separator:|html:(true|false)|\w+ column:\d)/i.test(text);

/** Anki's "Notes in plain text": `#key:value` lines, then a note a row. */
export function readAnki(text: string): Found {
  const [head = ''] = /^(?:#[\w ]+:.*\n?)+/.exec(text) ?? [];
  const named = /^#separator:(.+)/im.exec(head)?.[1]?.toLowerCase() ?? '';
  const separator =
    Object.entries(SEPARATORS).find((pair) => pair.includes(named.trim() || named))?.[1] ?? '\t';
  const notFields = Array.from(head.matchAll(/^#\w+ column:(\d+)/gim), (match) => Number(match[1]) - 1);
  const isHtml = !/^#html:false/im.test(head);

  // The head's lines stay, emptied, so that line numbers are the file's.
  const rows = splitRows(head.replace(/.+/g, '') + text.slice(head.length), separator)
    .filter(({ cells }) => cells.some(Boolean) && !cells[0]?.startsWith('# '))
    .map(({ line, cells }) => {
      const [front = '', back] = cells
        .filter((_, column) => !notFields.includes(column))
        .map((field) => (isHtml ? htmlText(field) : field).replace(/\[sound:[^[\]]*\]/g, ''));
      const [cloze] = front.matchAll(CLOZE);
      return cloze
        ? { line, word: cloze[1] ?? '', clue: front.replace(CLOZE, '…') }
        : { line, word: front, clue: back };
    });
  return { rows };
}
