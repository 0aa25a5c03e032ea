import { codedError } from '../../core/errors.js';
import { type Key, t } from '../locales/index.js';

const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = 30 * MEGABYTE;
export const MAX_PIXELS = 120_000_000;
export const MAX_SECONDS = 20;
/** All of a list's pictures and recordings, as they are written in an export. */
export const MAX_LIST_BYTES = 50 * MEGABYTE;

export const refusal = (cause: Key) => codedError('bad-argument', t(cause));
