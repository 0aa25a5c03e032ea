// The games' messages. English is in several files, so that a page fetches only what its tags say.
export * from './games/common.js';
export * from './games/figures.js';
export * from './games/picker.js';
export * from './games/lists.js';
export * from './games/words.js';
export * from './games/boards.js';
export * from './games/week.js';
export * from './games/penny.js';
export * from './games/lab.js';
