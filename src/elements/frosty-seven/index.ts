import { define } from '../common/define.js';
import { FrostySevenElement } from './element.js';

define('frosty-seven', FrostySevenElement);

export { FrostySevenElement };

declare global {
  interface HTMLElementTagNameMap {
    'frosty-seven': FrostySevenElement;
  }
}
