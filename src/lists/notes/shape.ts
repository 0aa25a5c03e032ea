import { isText } from '../../core/shape.js';
import type { Message, Note } from './note.js';

/** No reader nests its notes further than one in another. */
const DEEPEST = 4;

const isFields = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function isNoteWithin(depth: number, note: unknown): boolean {
  if (!depth || !isFields(note) || !isText(note.key)) return false;
  const isValue = (value: unknown) =>
    isText(value) || Number.isFinite(value) || isNoteWithin(depth - 1, value);
  return note.values === undefined || (isFields(note.values) && Object.values(note.values).every(isValue));
}

/** Any key passes: a draft must open even if it holds a note that this release doesn't know. */
export const isNote = (value: unknown): value is Note => isNoteWithin(DEEPEST, value);

export const isMessage = (value: unknown): value is Message => isText(value) || isNote(value);
