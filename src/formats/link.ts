/** An escaped ASCII character. A link that a mail filter has wrapped is escaped twice or more. */
const ESCAPE = /%(?:25){0,3}([0-7][\da-f])/gi;
/** A token ends in a letter or digit, so a full stop, a bracket or Markdown's underscore after it is no part of it. */
const TOKEN = /(?:^|#|puzzle=\\?["'“”]?)(\d{1,3}-[\w-]*[a-z\d])/i;

/** The token in a link, a snippet or a shortcode, however it was passed on. */
export const tokenIn = (text: string): string | undefined =>
  TOKEN.exec(text.trim().replace(ESCAPE, (_, code: string) => String.fromCharCode(parseInt(code, 16))))?.[1];

/** What a shared game saves under: its `listId`, or else the hash of its token. */
export const storageKeyOf = (id: string | number): string => `link-${id}`;
