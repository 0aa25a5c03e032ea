import { isFilled, share } from '../cells.js';
import { plainError } from '../refusals.js';
import type { Row } from '../table.js';

const MAX_COLUMNS = 1000;
/** There is always room for a clue. */
const MIN_COLUMNS = 2;

const startsWithSpace = (cell = '') => cell.startsWith(' ');

/** In `cat,small, furry` the second comma has a space after it and the first has none, so it is part of the clue. */
const lengthOf = ({ cells }: Row) =>
  startsWithSpace(cells[1])
    ? cells.length
    : cells.filter((cell, column) => !column || !startsWithSpace(cell)).length;

/** With no header, the length that most rows have; failing that, the shortest, so that longer rows overflow. */
function usualLength(body: readonly Row[]): number {
  const lengths = body.map((row) => Math.max(MIN_COLUMNS, lengthOf(row))).sort((one, other) => one - other);
  const middle = lengths[lengths.length >> 1];
  const isTyped = body.some(({ cells }) => startsWithSpace(cells[1]));
  return (!isTyped && share(lengths, (length) => length === middle) > 0.5 ? middle : lengths[0]) ?? 0;
}

/** How many columns a table has, less the empty ones that a spreadsheet adds on the right. */
export function widthOf(header: Row | undefined, body: readonly Row[], canOverflow: boolean): number {
  const rows = header ? [header, ...body] : body;
  const used = Math.max(0, ...rows.map(({ cells }) => cells.findLastIndex(isFilled) + 1));
  const declared = canOverflow ? (header?.cells.length ?? usualLength(body)) : used;
  const width = Math.max(MIN_COLUMNS, Math.min(used, declared));
  if (width <= MAX_COLUMNS) return width;
  throw plainError('too-large', { key: 'tooWide' });
}
