import type { Note } from '../notes/note.js';
import { PAIR, type Table } from '../table.js';
import { CLUE_START, splitAt } from './clues.js';
import type { Line } from './lines.js';

/** Pieces with no separator belong to the clue before them. */
function pairsOf(text: string, between: string, separator: RegExp): string[][] | undefined {
  const pairs: string[][] = [];
  for (const piece of text.split(between)) {
    const pair = splitAt(piece, separator);
    const last = pairs.at(-1);
    if (pair && separator.test(pair[1] ?? '')) return undefined;
    if (pair) pairs.push(pair);
    else if (!last) return undefined;
    else if (piece.trim()) last[1] += between + piece;
  }
  return pairs.length > 1 ? pairs : undefined;
}

/** Several words with their clues on one line, as Quizlet exports them with semicolons between the cards. */
export function splitOneLine([only, second]: readonly Line[]): Table | undefined {
  if (!only || second) return undefined;
  const { line, text } = only;
  const tableOf = (pairs: string[][]) => ({ rows: pairs.map((cells) => ({ line, cells })), roles: PAIR });
  if (text.includes('\t')) {
    const pairs = pairsOf(text, ';', /\t/);
    return pairs && tableOf(pairs);
  }
  const slashed = text.split(' / ');
  if (slashed.length > 2 && !CLUE_START.test(text)) {
    const message: Note = { key: 'slashedWords' };
    return { ...tableOf(slashed.map((word) => [word])), warnings: [{ line, message }] };
  }
  for (const between of [';', ',']) {
    const pairs = pairsOf(text, between, CLUE_START);
    const isEven = pairs?.length === text.split(between).filter((piece) => piece.trim()).length;
    if (!pairs || (!isEven && between === ',')) continue;
    // A clue may well hold a second colon: "small; plural: mice".
    const message: Note = { key: 'entries', values: { text: between } };
    return {
      ...tableOf(pairs),
      warnings: pairs.length === 2 && text.includes(':') ? [{ line, message }] : [],
    };
  }
  const pairs = CLUE_START.test(text) ? undefined : pairsOf(text, ';', /,(?! )/);
  const message: Note = { key: 'semicolons' };
  return pairs && { ...tableOf(pairs), warnings: [{ line, message }] };
}
