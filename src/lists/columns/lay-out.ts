// The one step that finds a table's header and gives its columns their roles.
import { excerpt, filled, isFilled, wordCount } from '../cells.js';
import type { Note } from '../notes/note.js';
import { type Choices, type Grid, HEADING, type Role, type Row, type Table } from '../table.js';
import { dropMarker } from '../typed/markers.js';
import { contentOf } from './contents.js';
import { findTop, lateHeader, mayHaveTitle, type Origin, type Top } from './header.js';
import { guessRoles } from './roles.js';
import { widthOf } from './width.js';

/** How many rows show what each column holds. */
const SAMPLE_ROWS = 200;

function originOf({ roles, delimiter }: Table): Origin {
  if (roles) return 'typed';
  return delimiter ? 'spreadsheet' : 'cells';
}

function topOf(table: Table, sample: readonly Row[], lang?: string): Top {
  const top = findTop(sample, originOf(table), lang);
  const hasTitle = table.hasTitle === true || (!table.roles && !top.titles && mayHaveTitle(sample));
  if (top.hasHeader || !hasTitle) return top;
  const doubt: Note = { key: 'asTitle', values: { text: excerpt(sample[0]?.cells.join('')) } };
  return { titles: 0, hasHeader: true, isTitle: true, doubt };
}

/** Takes rows until it has a sample, and gives them with the rest, which are still to be read. */
function startOf(rows: Iterable<Row>): [start: Row[], rest: Iterable<Row>] {
  const iterator = rows[Symbol.iterator]();
  const start: Row[] = [];
  for (let sampled = 0; sampled < SAMPLE_ROWS;) {
    const next = iterator.next();
    if (next.done) break;
    start.push(next.value);
    if (!next.value.skip) sampled++;
  }
  return [start, { [Symbol.iterator]: () => iterator }];
}

function isOneLineOfWords([row, second]: readonly Row[]): boolean {
  const cells = filled(row?.cells).map((cell) => cell.trim());
  const isWord = (cell: string) => wordCount(cell) <= 3 && (cell.length < 3 || contentOf([cell]) === 'text');
  return !second && cells.length > 2 && !/^\d+$/.test(cells[0] ?? '') && cells.every(isWord);
}

/** A spreadsheet's row, without the markers of its words, and with the cells that overflow put back in its clue. */
function fitted(row: Row, roles: readonly Role[], delimiter: string): Row {
  const cells = row.cells.map((cell, column) => (roles[column] === 'word' ? dropMarker(cell) : cell.trim()));
  const last = roles.length - 1;
  if (cells.length <= roles.length) return { ...row, cells };
  if (roles[last] === 'clue')
    return {
      ...row,
      cells: [...cells.slice(0, last), row.cells.slice(last).filter(Boolean).join(delimiter).trim()],
    };
  if (!roles.includes('clue') || !cells.slice(roles.length).some(isFilled)) return { ...row, cells };
  return { ...row, cells, doubt: { key: 'moreCells' } };
}

export function layOut(table: Table, choices: Choices = {}, lang?: string): Grid {
  const { delimiter } = table;
  const [start, rest] = startOf(table.rows);
  const sample = start.filter((row) => !row.skip);
  const warnings = [...(table.warnings ?? [])];
  const warn = (row?: Row, message?: Note) => row && message && warnings.push({ line: row.line, message });

  const known = choices.hasHeader ?? table.hasHeader;
  const top = table.hasHeader === undefined ? topOf(table, sample, lang) : undefined;
  // Whoever says that a table with no sign of a header has none wants its first row played.
  const titles = known === false && !top?.hasHeader ? [] : sample.slice(0, top?.titles ?? 0);
  const header = (known ?? top?.hasHeader) ? sample[titles.length] : undefined;
  const body = sample.slice(titles.length + (header ? 1 : 0));
  if (known === undefined) {
    warn(header, top?.doubt);
    const late = header || table.roles ? undefined : lateHeader(body);
    const text = excerpt(filled(late?.cells).join(', '));
    warn(late, { key: 'asEntry', values: { text } });
  }

  if (!header && !choices.roles && !table.roles && !table.knownRoles?.size && isOneLineOfWords(body)) {
    const rows = start.flatMap((row): Row | Row[] =>
      row.skip ? row : filled(row.cells).map((cell) => ({ line: row.line, cells: [cell] })),
    );
    return { rows, roles: ['word', 'clue'], lang: table.lang, warnings };
  }

  const names = top?.isTitle ? undefined : header;
  const width = widthOf(names, body, !!delimiter);
  const given = choices.roles ?? (names && !table.hasHeader ? undefined : table.roles);
  const guess = given ? { roles: given, doubt: undefined } : guessRoles(width, names, body, lang);
  const sure = (!choices.roles && table.knownRoles) || new Map<number, Role>();
  const roles = Array.from(
    { length: Math.max(width, guess.roles.length, ...[...sure.keys()].map((column) => column + 1)) },
    (_, column) => sure.get(column) ?? guess.roles[column] ?? 'ignore',
  );
  warn(header ?? body[0], guess.doubt);

  const headerText = header?.cells.join();
  const isHeaderAgain = ({ cells }: Row) => cells[0] === header?.cells[0] && cells.join() === headerText;
  function* rows(): Generator<Row> {
    for (const part of [start, rest]) {
      for (const row of part) {
        if (row === header) continue;
        if (row.skip) yield row;
        else if (titles.includes(row) || (top && isHeaderAgain(row))) yield { ...row, skip: HEADING };
        else yield delimiter ? fitted(row, roles, delimiter) : row;
      }
    }
  }
  return { header, rows: rows(), roles, lang: table.lang, warnings };
}
