import './elements/hang-man/index.js';
import './elements/melt-frosty/index.js';
import './elements/penny-drop/index.js';
import './elements/penny-lab/index.js';

export * from './elements/index.js';
