/** What XML or HTML forbids, even as a character reference. */
const FORBIDDEN = /(?![\t\n\r])[\p{Cc}\p{Surrogate}\p{Noncharacter_Code_Point}]/gu;

/** Text made safe for HTML or XML, in content or in a quoted attribute. */
export const escapeMarkup = (text: string): string =>
  text.replace(FORBIDDEN, ' ').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** The reverse. */
export const unescapeMarkup = (markup: string): string =>
  markup.replace(/&#(\d\d);/g, (_, code: string) => String.fromCharCode(Number(code)));

/** A script element that no text in the code or JSON can end early, in HTML or Markdown, and that suits any page encoding. */
export function inlineScript(code: string): string {
  const escaped = code
    .trim()
    .replace(/<(?=!--|\/?script|\/(?:pre|style|textarea)>)/gi, '\\u003c')
    .replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `<script>${escaped}</script>`;
}
