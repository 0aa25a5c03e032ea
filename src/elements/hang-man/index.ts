import '../letter-picker/index.js';
import { define } from '../common/define.js';
import { HangManElement } from './element.js';

define('hang-man', HangManElement);

export { HangManElement };

declare global {
  interface HTMLElementTagNameMap {
    'hang-man': HangManElement;
  }
}
