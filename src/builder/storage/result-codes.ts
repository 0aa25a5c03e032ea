// The results that a teacher has been handed, as `{version, codes}`. The codes are kept as they came.
import { isText, listOf } from '../../core/shape.js';
import { attempt, shared } from './browser.js';

const KEY = 'results';
const VERSION = 1;

const stored = () =>
  attempt(() => JSON.parse(shared.get(KEY) ?? '') as { version?: unknown; codes?: unknown } | null);

export function loadCodes(): readonly string[] {
  const codes = stored()?.codes;
  return listOf(isText)(codes) ? codes : [];
}

/** Gives whether it worked. A later release's results are left alone. */
export const storeCodes = (codes: readonly string[]): boolean =>
  !(Number(stored()?.version) > VERSION) && shared.set(KEY, JSON.stringify({ version: VERSION, codes }));
