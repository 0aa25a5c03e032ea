// Whose attempt a pass through a list is, and which one. Several pupils may take turns on one device.
import { hash } from './random.js';
import { isCount, isText, listOf, optional, shaped } from './shape.js';

/** A pupil's name on a result. */
export interface Signature {
  readonly name: string;
  /** From 1. In any later attempt, the pupil may have seen the answers. */
  readonly attempt: number;
}

interface Pupil {
  /** Stands for the name, which need not stay on the device. */
  readonly id: number;
  readonly attempts: number;
}

export interface Attempts {
  /** The passes that the present pupil has begun before this one. */
  readonly earlier: number;
  /** Present once this pass has been handed in. It can't then be handed in under another name. */
  readonly signature?: Signature;
  /** Who has handed in here, latest first. */
  readonly pupils: readonly Pupil[];
}

export type PupilAction =
  /** Puts a name to a finished list. */
  | { type: 'sign'; name: string }
  /** Once a list has been signed, starts it over for someone else. */
  | { type: 'next-pupil' }
  /** Takes that back, until the next pupil has made a move. */
  | { type: 'previous-pupil' };

export const NO_ATTEMPTS: Attempts = { earlier: 0, pupils: [] };

export const LONGEST_NAME = 60;

/** More than share any one device. */
const MOST_PUPILS = 200;

/** Capitals, spaces and punctuation don't make another pupil. */
export const pupilKeyOf = (name: string): string => name.toLowerCase().replace(/[\s\p{P}]/gu, '');

export const pupilIdOf = (name: string): number => hash(pupilKeyOf(name));

export function signed(attempts: Attempts, name: string): Attempts {
  if (attempts.signature) return attempts;
  const { earlier, pupils } = attempts;
  const id = pupilIdOf(name);
  const attempt = Math.max(earlier, pupils.find((pupil) => pupil.id === id)?.attempts ?? 0) + 1;
  const others = pupils.filter((pupil) => pupil.id !== id).slice(0, MOST_PUPILS - 1);
  return { earlier, signature: { name, attempt }, pupils: [{ id, attempts: attempt }, ...others] };
}

/** For another pass, by whoever has seen this one. Once it is signed, its pupil's own count goes on from there. */
export const triedAgain = ({ earlier, signature, pupils }: Attempts): Attempts => ({
  earlier: signature ? 1 : earlier + 1,
  pupils,
});

/** For a pass by someone new. Nothing is given until this pass has a name, or it would hide who had seen the answers. */
export const forNextPupil = ({ signature, pupils }: Attempts): Attempts | undefined =>
  signature && { earlier: 0, pupils };

export const isAttempts = shaped<Attempts>({
  earlier: isCount,
  signature: optional(shaped<Signature>({ name: isText, attempt: isCount })),
  pupils: listOf(shaped<Pupil>({ id: isCount, attempts: isCount })),
});
