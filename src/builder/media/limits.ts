import { codedError } from '../../core/errors.js';

const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = 30 * MEGABYTE;
export const MAX_PIXELS = 120_000_000;
export const MAX_SECONDS = 20;
/** All of a list's pictures and recordings, as they are written in an export. */
export const MAX_LIST_BYTES = 50 * MEGABYTE;

const REFUSALS = {
  fileTooLarge: 'It is over 30 MB.',
  pictureTooLarge: 'It has over 120 million pixels.',
  soundTooLong: 'It is over 20 seconds long.',
  listFull: 'This list’s pictures and recordings would be over 50 MB. Split the list.',
  badPicture: 'This browser can’t read it as a picture. Save it as a JPEG or PNG file.',
  badSound: 'This browser can’t read it as a recording. Save it as an MP3 or WAV file.',
  silent: 'It is silent.',
  notMedia: 'It is neither a picture nor a recording.',
};

export const refusal = (cause: keyof typeof REFUSALS) => codedError('bad-argument', REFUSALS[cause]);
