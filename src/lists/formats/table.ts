import { hasLetter, tidy } from '../../core/word/letters.js';
import type { Row } from '../collect.js';
import { namedColumns, namesBothColumns } from '../headers.js';
import { dropMarker } from './typed.js';

export interface TableRow {
  line: number;
  cells: readonly string[];
}

/** How many rows are searched for a header, and show what each column holds. */
export const SAMPLE_ROWS = 50;

const isFilled = (cell: string) => tidy(cell) !== '';
const filled = (row?: TableRow) => row?.cells.filter(isFilled) ?? [];
const isComment = (row: TableRow) => /^\s*#/.test(row.cells[0] ?? '');
const isCapitalised = (cell = '') => /^\s*\p{Lu}/u.test(cell);

/** A row that names only one column could be an entry ("term, part of a year"), so it must look the part. */
function isPartialHeader(rows: readonly TableRow[], index: number): boolean {
  const [row, below] = rows.slice(index);
  const { word, clue } = namedColumns(row?.cells ?? []);
  const named = Math.max(word, clue);
  if (!row || !below || named < 0) return false;
  const alone = filled(row).length === 1;
  const isTitle = (above: TableRow) =>
    filled(above).length === 1 && (!alone || /[\s\d]/.test(filled(above).join()));
  const standsOut = isCapitalised(row.cells[named]) && !isCapitalised(below.cells[named]);
  const isLabels = filled(row).every((cell) => !tidy(cell).includes(' '));
  return (word >= 0 || !alone) && rows.slice(0, index).every(isTitle) && (standsOut || isLabels);
}

/** The index of the first entry's row, and the header above it, if there is one. */
function findStart(rows: readonly TableRow[]): { start: number; header?: TableRow } {
  let index = rows.findIndex((row) => namesBothColumns(row.cells));
  if (index < 0) index = rows.findIndex((_, candidate) => isPartialHeader(rows, candidate));
  if (index >= 0) return { start: index + 1, header: rows[index] };
  // With no header, a lone first cell is a title if the rows below are wider, and numbered or set apart from it.
  const [first, second] = rows;
  const isLone = filled(first).length === 1 && rows.slice(1).every((row) => filled(row).length > 1);
  const isApart = first && second && (second.line > first.line + 1 || !hasLetter(filled(second)[0] ?? ''));
  return { start: isLone && isApart ? 1 : 0 };
}

/** The word and clue columns: those the header names, else the first that hold text. */
function findColumns(body: readonly TableRow[], header?: TableRow) {
  const named = namedColumns(header?.cells ?? [], true);
  const width = Math.max(0, ...body.map((row) => row.cells.length));
  const holding = (test: (cell: string) => boolean, taken: number, after = -1) =>
    Array.from({ length: width }).findIndex(
      (_, column) => column !== taken && column > after && body.some((row) => test(row.cells[column] ?? '')),
    );
  const word = named.word < 0 ? Math.max(0, holding(hasLetter, named.clue)) : named.word;
  // Under a header, a column of numbers is a level or a score. Without one, it is the clue ("seven, 7").
  const isClue = header ? (cell: string) => /[^\d\s]/.test(cell) : isFilled;
  return { word, clue: named.clue < 0 ? holding(isClue, word, word) : named.clue };
}

/** Reads rows of cells. `delimiter` rejoins a clue that was typed with it and without quotes. */
export function* readTable(table: readonly TableRow[], delimiter = ' '): Generator<Row> {
  const rows = table.filter((row) => row.cells.some(isFilled));
  const sample = rows.slice(0, SAMPLE_ROWS);
  const { start, header } = findStart(sample);
  const body = sample.slice(start).filter((row) => !isComment(row));
  const columns = findColumns(body, header);
  const width = header?.cells.length ?? Math.min(...body.map(({ cells }) => Math.max(2, cells.length)));
  const headerText = header?.cells.join();
  const isOneLineOfWords = rows.length === 1 && filled(rows[0]).length > 2 && columns.word === 0;

  for (const [index, row] of rows.entries()) {
    const { line, cells } = row;
    if (index < start || isComment(row) || (header && cells.join() === headerText)) {
      yield { line, word: filled(row).join(' '), heading: true };
    } else if (isOneLineOfWords) {
      for (const word of filled(row)) yield { line, word };
    } else {
      const clueEnd = columns.clue === width - 1 ? undefined : columns.clue + 1;
      const clue = columns.clue < 0 ? [] : cells.slice(columns.clue, clueEnd).filter(Boolean);
      yield { line, word: dropMarker(cells[columns.word] ?? ''), clue: clue.join(delimiter) };
    }
  }
}
