// What a first guess doesn't need. A game fetches it as play begins, so that it is there before it is wanted.
import { define } from '../base/styled-element.js';
import { WordEndingElement } from '../parts/word/ending.js';
import { WordFieldElement } from '../parts/word/field.js';
import { SecretDialogElement } from './secret-dialog.js';

export function defineLateParts(): void {
  define('word-ending', WordEndingElement);
  define('word-field', WordFieldElement);
  define('word-secret-dialog', SecretDialogElement);
}
