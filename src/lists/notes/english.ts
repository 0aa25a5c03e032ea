// The English is in three parts, so that a game loads only what its readers can say.
import { LIST_ENGLISH } from './list-english.js';
import { BUILDER_ENGLISH } from './builder-english.js';

export const ENGLISH = { ...LIST_ENGLISH, ...BUILDER_ENGLISH };
