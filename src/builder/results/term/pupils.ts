// The teacher says whose each history is. That holds for all its weeks, and for its later codes.
import { LONGEST_NAME, pupilKeyOf } from '../../../core/attempts.js';
import { graphemes, tidy } from '../../../core/text/letters.js';
import { freeName } from '../pupils.js';
import type { StoredResult } from '../stored-result.js';
import { expectedPupil, type HandedIn } from './histories.js';
import type { TermPupil, TermResults } from './term.js';

/** More than any one class, so that a paste of the wrong text does little harm. */
const MOST_NAMES_AT_ONCE = 200;

export const codesOf = (pupils: readonly TermPupil[]): string[] =>
  pupils.flatMap(({ histories }) => histories.flatMap(({ codes }) => codes));

const given = (codes: readonly string[], pupil: string): StoredResult[] =>
  codes.map((code) => ({ code, pupil }));

/** A history as a pupil's of its own, under the name in its code if that is free. */
export const historySplitOff = ({ pupils }: TermResults, { codes, report }: HandedIn): StoredResult[] =>
  given(
    codes,
    freeName(
      report.name,
      pupils.map(({ name }) => name),
    ),
  );

/** All the histories of both, as those of `pupil`. */
export const pupilsMerged = ({ pupils }: TermResults, other: string, pupil: string): StoredResult[] =>
  given(codesOf(pupils.filter(({ name }) => name === other || name === pupil)), pupil);

/** The names in a text, one to a line, that the term doesn't have yet. */
export function newPupils({ term, pupils }: TermResults, text: string): StoredResult[] {
  const taken = new Set(
    pupils
      .flatMap(({ name, histories }) => [name, ...histories.map(({ report }) => report.name)])
      .map(pupilKeyOf),
  );
  return text
    .split(/[\r\n]/)
    .filter((line) => line.trim())
    .slice(0, MOST_NAMES_AT_ONCE)
    .map((line) => graphemes(tidy(line)).slice(0, LONGEST_NAME).join(''))
    .filter((name) => name && !taken.has(pupilKeyOf(name)) && taken.add(pupilKeyOf(name)))
    .map((name) => expectedPupil(term, name));
}
