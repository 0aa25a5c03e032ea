import { dsvFormat } from 'd3-dsv';
import type { Found } from '../collect.js';
import { namesBothColumns } from '../headers.js';
import { readTable, SAMPLE_ROWS, type TableRow } from './table.js';

/** Where two fit equally, the earlier is less likely to be part of a clue. */
const DELIMITERS = ['\t', ';', '|', ',', '，', '،'];
const SAMPLE_CHARACTERS = 8000;

/** Mends the quotes that people type, which a strict parser would let swallow the rows below. */
function mendQuotes(text: string, delimiter: string): string {
  const end = `\\n${delimiter}`;
  const quotedCell = new RegExp(
    `(?<=^|[${end}])[ \\xa0]*(?:("[^"]*(?:""[^"]*)*")[ \\xa0]*(?=$|[${end}])|("[^${end}]*))`,
    'g',
  );
  return text.replace(
    quotedCell,
    (_, whole?: string, stray?: string) => whole ?? `"${stray?.replaceAll('"', '""')}"`,
  );
}

export function splitRows(text: string, delimiter: string): TableRow[] {
  let next = 1;
  return dsvFormat(delimiter).parseRows(mendQuotes(text, delimiter), (cells) => {
    const line = next++;
    for (const cell of cells) if (cell.includes('\n')) next += cell.split('\n').length - 1;
    return { line, cells };
  });
}

/** The delimiter with which the text has a header naming both columns, and a row below it. */
function headerDelimiter(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  return DELIMITERS.filter((delimiter) => sample.includes(delimiter)).find((delimiter) =>
    splitRows(sample, delimiter)
      .filter(({ cells }) => cells.join('').trim())
      .slice(0, SAMPLE_ROWS)
      .slice(0, -1)
      .some(({ cells }) => namesBothColumns(cells)),
  );
}

export const hasFullHeader = (text: string): boolean => headerDelimiter(text) !== undefined;

/** The delimiter that most lines have outside quotes. */
function commonDelimiter(text: string): string {
  const lines = text
    .slice(0, SAMPLE_CHARACTERS)
    .replace(/"[^"]*"/g, '')
    .split('\n');
  const counts = DELIMITERS.map((delimiter) => lines.filter((line) => line.includes(delimiter)).length);
  const most = Math.max(...counts);
  return (most && DELIMITERS[counts.indexOf(most)]) || ',';
}

export function readDelimited(written: string, known?: string): Found {
  // Excel may name the delimiter on a line of its own.
  const [declaration = '', declared] = /^"?sep=([\t;|,])"?$/im.exec(written.slice(0, 9)) ?? [];
  const text = written.slice(declaration.length);
  const delimiter = declared ?? known ?? headerDelimiter(text) ?? commonDelimiter(text);
  return { rows: readTable(splitRows(text, delimiter), delimiter) };
}
