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
  /** The language that the interface is in. */
  readonly lang: string;
  readonly refs: Refs;
  readonly copier: Copier;
  readonly muteButton: unknown;
  /** The start of a digraph that is being typed. */
  readonly typed: string;
  readonly clues: Clues;
  /** A listener that sends an action. */
  on(action: WordAction): () => void;
  dispatch(action: WordAction): void;
}
