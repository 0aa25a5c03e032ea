import '../frosty-seven/index.js';
import '../letter-picker/index.js';
import { define } from '../common/define.js';
import { MeltFrostyElement } from './element.js';

define('melt-frosty', MeltFrostyElement);

export { MeltFrostyElement };

declare global {
  interface HTMLElementTagNameMap {
    'melt-frosty': MeltFrostyElement;
  }
}
