// Two pupils may share a name, and one may write theirs in two ways. The teacher says which results are whose.
import { pupilKeyOf } from '../../core/attempts.js';
import type { Attempt, ListResults } from './class-results.js';
import type { StoredResult } from './stored-result.js';

const isOf = (name: string) => (attempt: Attempt) => pupilKeyOf(attempt.pupil) === pupilKeyOf(name);

/** Whether it stands under another name than the one in its code. */
export const isRenamed = (attempt: Attempt): boolean => !isOf(attempt.handIn.name)(attempt);

/** Whether the attempt at this place shares its pupil with another, and is the one that may not belong. */
export function canSplit({ attempts }: ListResults, place: number): boolean {
  const [before, attempt, after] = [-1, 0, 1].map((step) => attempts[place + step]);
  const isOwn = (other?: Attempt) => !!attempt && !!other && isOf(attempt.pupil)(other);
  return isOwn(before) || (isOwn(after) && !!attempt && isRenamed(attempt));
}

/** "Sam (2)", if there is a Sam. */
export function freeName(name: string, pupils: readonly string[]): string {
  const taken = new Set(pupils.map(pupilKeyOf));
  let pupil = name;
  for (let count = 2; taken.has(pupilKeyOf(pupil)); count++) pupil = `${name} (${count})`;
  return pupil;
}

/** An attempt as a pupil's of its own. */
export const splitOff = ({ pupils }: ListResults, { code, handIn }: Attempt): StoredResult[] => [
  { code, pupil: freeName(handIn.name, pupils) },
];

/** All the attempts of both, as those of `pupil`. */
export const merged = ({ attempts }: ListResults, other: string, pupil: string): StoredResult[] =>
  attempts
    .filter((attempt) => isOf(other)(attempt) || isOf(pupil)(attempt))
    .map(({ code }) => ({ code, pupil }));
