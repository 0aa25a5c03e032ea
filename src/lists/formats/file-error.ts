import { LIST_ENGLISH } from '../notes/list-english.js';
import { errorsIn } from '../notes/note.js';

/** Apart from `plainError`, so that a typed list loads none of the file readers' English. */
export const fileError = errorsIn(LIST_ENGLISH);
