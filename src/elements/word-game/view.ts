import type { Ref } from 'lit/directives/ref.js';
import type { WordAction } from '../../core/word/actions.js';
import type { LetterPickerElement } from '../letter-picker/element.js';
import type { Clues } from './clue-controller.js';
import type { Copier } from './copier.js';
import type { Narrator } from './narration.js';

export interface Refs {
  readonly guess: Ref<HTMLInputElement>;
  readonly solve: Ref<HTMLInputElement>;
  readonly picker: Ref<LetterPickerElement>;
}

/** What the word games' templates draw from and act on. */
export interface View extends Narrator {
  readonly refs: Refs;
  readonly copier: Copier;
  readonly muteButton: unknown;
  /** The start of a digraph that is being typed. */
  readonly typed: string;
  readonly clues: Clues;
  /** Hears what is typed in the field while a word is spelled. */
  readonly spelling: EventListenerObject;
  /** A listener that sends an action. */
  on(action: WordAction): () => void;
  dispatch(action: WordAction): void;
}
