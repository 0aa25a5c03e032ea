import { FrostySevenElement } from 'frosty-games/elements';

customElements.define('my-snowman', FrostySevenElement);
