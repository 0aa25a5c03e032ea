import { MAX_BYTES, plainError, refuseOtherFiles, tooLarge } from './refusals.js';

// eslint-disable-next-line no-control-regex -- Word breaks lines with \v, and DOS ended files with \x1a
const LINE_END = /\r\n?|[\v\f\x1a\x85\u2028\u2029]/g;
/** Comes along with a list copied from a chat or a Markdown file. */
const CODE_FENCE = /^```\w*$/gm;

/** Throws if text that was given as such is too long, or is some other kind of file. */
export function checkText(text: string): string {
  if (text.length > MAX_BYTES) throw tooLarge();
  refuseOtherFiles(text);
  return text;
}

/** The text with one kind of line end, as every reader expects it. */
export function cleanText(text: string): string {
  if (text.includes('\0')) throw plainError('not-a-list', { key: 'binary' });
  return text
    .replace(/^\ufeff+/, '')
    .replace(LINE_END, '\n')
    .replace(CODE_FENCE, '');
}
