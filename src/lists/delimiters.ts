// Tells whether a text is a spreadsheet's rows, and what stands between their cells.
import { share, wordCount } from './cells.js';
import { findNamedHeader, findTop } from './columns/header.js';
import type { Note } from './notes/note.js';
import type { Warning } from './table.js';
import {
  CLUE_START,
  ENDS_IN_COMMA,
  isShared,
  LOOSE_DASH,
  sharedSigns,
  splitBrackets,
} from './typed/clues.js';
import { linesOf, sampleOf } from './typed/lines.js';
import { dropMarker } from './typed/markers.js';
import { arePhrases, areWordsInRows } from './typed/style.js';

export interface Delimiter {
  delimiter: string;
  warnings?: Warning[];
}

/** Where two fit equally, the earlier is less likely to be part of a clue. */
const DELIMITERS = ['\t', ';', '|', ',', '，', '،'];
const SAMPLE_CHARACTERS = 8000;

/** Excel may name the delimiter on a line of its own. */
export const DECLARATION = /^"?sep=([\t;|,])"?[\t;|,]*(?=\n|$)/i;
/** A spreadsheet quotes a cell that has several lines, or a tab. */
const TALL_CELL = /(?:^|\t)"[^"\t\n]*(?:\n[^"\t]*(?:""[^"\t]*)*|\t[^"\n]*)"(?:\t|$)/m;

function headerDelimiter(sample: string, lang?: string): string | undefined {
  const lines = [...linesOf(sample.replaceAll('"', ''))];
  return DELIMITERS.filter((delimiter) => sample.includes(delimiter)).find((delimiter) => {
    const rows = lines
      .map(({ line, text }) => ({ line, cells: text.split(delimiter) }))
      .filter(({ cells }) => cells.join('').trim() && (cells.length > 1 || !cells[0]?.startsWith('#')));
    return findNamedHeader(rows, 'spreadsheet', lang) >= 0;
  });
}

/** The delimiter that most lines have outside quotes. */
function commonDelimiter(unquoted: string): string | undefined {
  const lines = unquoted.split('\n').map((line) => line.trim());
  const counts = DELIMITERS.map((delimiter) => lines.filter((line) => line.includes(delimiter)).length);
  const most = Math.max(...counts);
  return most ? DELIMITERS[counts.indexOf(most)] : undefined;
}

/** A delimiter that every line of a pasted list has. A comma is also punctuation, so it needs more than that. */
function sharedDelimiter(unquoted: string): Delimiter | undefined {
  const lines = sampleOf(unquoted);
  const texts = lines.map(({ text }) => dropMarker(text));
  const [first] = lines;
  const isTyped = (text: string) => text.includes('\t') || !!splitBrackets(text);
  if (!first || share(texts, isTyped) >= 0.5 || (sharedSigns(texts) ?? '|') !== '|') return undefined;
  if (isShared('|', texts)) return { delimiter: '|' };
  if (texts.slice(texts.length > 2 ? 1 : 0, -1).every((text) => ENDS_IN_COMMA.test(text))) return undefined;
  const delimiter = DELIMITERS.find((candidate) => isShared(candidate, texts));
  if (!delimiter) return undefined;
  const heads = texts.map((text) => text.split(delimiter, 1)[0] ?? '');
  if (share(heads, (head) => CLUE_START.test(head) || LOOSE_DASH.test(head)) > 0.5) return undefined;

  const top = findTop(
    lines.map(({ line, text }) => ({ line, cells: text.split(delimiter) })),
    'cells',
  );
  if (top.hasHeader && !top.doubt) return { delimiter };

  const isTight =
    share(texts, (text) => text[text.indexOf(delimiter) + 1] === ' ') < 0.5 && /[,;]/.test(delimiter);
  if (!isTight && (arePhrases(texts) || areWordsInRows(texts))) return undefined;
  const hasSentences = share(texts, (text) => wordCount(text) > 2 || text.includes('"')) >= 0.5;
  if (isTight && (delimiter === ';' || hasSentences)) return { delimiter };
  const message: Note = { key: 'delimiter', values: { text: delimiter } };
  return { delimiter, warnings: [{ line: first.line, message }] };
}

export function findDelimiter(text: string, extension?: string, lang?: string): Delimiter | undefined {
  const end = text.lastIndexOf('\n', SAMPLE_CHARACTERS);
  const sample = text.slice(0, text.length > SAMPLE_CHARACTERS && end > 0 ? end : SAMPLE_CHARACTERS);
  const unquoted = sample.replace(/"[^"]*"/g, '""');
  const hasTabs = sample.includes('\t');
  const known =
    DECLARATION.exec(sample)?.[1] ??
    (extension === 'tsv' && hasTabs ? '\t' : undefined) ??
    headerDelimiter(sample, lang) ??
    (hasTabs && TALL_CELL.test(sample) ? '\t' : undefined);
  if (known) return { delimiter: known };
  if (extension === 'csv' || extension === 'tsv') return { delimiter: commonDelimiter(unquoted) ?? ',' };
  return sharedDelimiter(unquoted);
}
