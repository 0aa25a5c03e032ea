import { codedError } from '../core/errors.js';

export const MAX_BYTES = 16 * 1024 * 1024;

export const tooLarge = () => codedError('too-large', 'The list is over 16 MB. Split it into smaller files.');

export const notAList = (what: string, advice = 'Save the words as a text or CSV file.') =>
  codedError('not-a-list', `This is ${what}, not a word list. ${advice}`);

export const webPage = () =>
  notAList('a web page (HTML)', 'It may be a sign-in or preview page: use the address of the file itself.');

const SIGNATURES: [RegExp, string][] = [
  [/^\s*%PDF-/, 'a PDF'],
  [/^(.PNG\r|GIF8[79]a|\xff\xd8\xff|RIFF.{4}WEBP|.{4}ftyp(hei|avi|mif))/s, 'a picture'],
  // eslint-disable-next-line no-control-regex -- a zip file's signature is control characters
  [/^(PK\x03\x04|\xd0\xcf\x11\xe0)/, 'an Excel workbook, a Word document or a zip file'],
  [/^\{\\rtf/, 'a rich-text (RTF) document'],
];

/** Throws if a file's first characters show it to be some other kind of file. */
export function refuseOtherFiles(start: string): void {
  for (const [signature, what] of SIGNATURES) if (signature.test(start)) throw notAList(what);
}
