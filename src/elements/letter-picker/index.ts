import { define } from '../common/define.js';
import { LetterPickerElement } from './element.js';

define('letter-picker', LetterPickerElement);

export { LetterPickerElement };

declare global {
  interface HTMLElementTagNameMap {
    'letter-picker': LetterPickerElement;
  }
}
