// What no move needs. A game fetches it as play begins, so that it is there before it is wanted.
import { define } from '../base/styled-element.js';
import { WordEndingElement } from '../parts/word/ending.js';
import { SecretDialogElement } from './secret-dialog.js';

export function defineLateParts(): void {
  define('word-ending', WordEndingElement);
  define('word-secret-dialog', SecretDialogElement);
}
