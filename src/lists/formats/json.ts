import type { Found, Row } from '../collect.js';
import { namedColumns } from '../headers.js';
import { notAList } from '../refusals.js';

const ADVICE = 'Write an array like ["snow", {"word": "ice", "clue": "Frozen water"}].';

/** Also true of broken JSON, which must not be played as words; false of a list that starts "[x] …". */
export const isJson = (text: string): boolean =>
  /^\s*(\[\s*(["'“[{]|[^\]]*\]?\s*$)|\{\s*(["'“}]|\w+\s*:))/.test(text);

const textOf = (value: unknown) => (typeof value === 'string' || typeof value === 'number' ? `${value}` : '');

function rowOf(item: unknown, index: number): Row {
  const line = index + 1;
  if (typeof item !== 'object' || !item) return { line, word: textOf(item) };
  const values = Object.values(item);
  const columns = Array.isArray(item) ? { word: 0, clue: 1 } : namedColumns(Object.keys(item));
  return { line, word: textOf(values[columns.word]), clue: textOf(values[columns.clue]) };
}

function* rowsOf(items: unknown[]): Generator<Row> {
  for (const [index, item] of items.entries()) yield rowOf(item, index);
}

/** An array of words, pairs or objects, alone or under `words` or `entries`. */
export function readJson(text: string): Found {
  let data: { words?: unknown; entries?: unknown; lang?: unknown } | null;
  try {
    data = JSON.parse(text) as typeof data;
  } catch (error) {
    throw notAList(`broken JSON (${(error as Error).message})`, ADVICE);
  }
  const items = Array.isArray(data) ? data : (data?.words ?? data?.entries);
  if (!Array.isArray(items)) throw notAList('JSON without an array of words', ADVICE);
  return { rows: rowsOf(items), lang: textOf(data?.lang) || undefined };
}
