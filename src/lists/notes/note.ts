// What a reader has to say, in no language yet. Drafts store notes, so a key keeps its name and its placeholders.
import { codedError, type CodedError, type ErrorCode } from '../../core/errors.js';
import type { ENGLISH } from './english.js';

export type NoteKey = keyof typeof ENGLISH;

export interface Note<Key extends NoteKey = NoteKey> {
  readonly key: Key;
  readonly values?: Readonly<Record<string, string | number | Note>>;
}

/** Older drafts hold English sentences where newer ones hold notes. */
export type Message = Note | string;

/** A sentence for each key, in which `{name}` stands for a value. */
export type Templates = Readonly<Record<NoteKey, string>>;

export interface NotedError extends CodedError {
  note: Note;
}

export function fillIn(templates: Partial<Templates>, message: Message | number): string {
  if (typeof message !== 'object') return `${message}`;
  const { key, values } = message;
  const template = templates[key] ?? key;
  return values
    ? template.replace(/\{(\w+)\}/g, (gap, name: string) => fillIn(templates, values[name] ?? gap))
    : template;
}

/** Makes errors whose `message` comes from these templates, and whose `note` can be put in another language. */
export const errorsIn =
  <Key extends NoteKey>(templates: Partial<Record<Key, string>>) =>
  (code: ErrorCode, note: Note<Key>): NotedError =>
    Object.assign(codedError(code, fillIn(templates, note)), { note });
