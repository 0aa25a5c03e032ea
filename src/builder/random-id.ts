/** Two numbers with a hyphen between them. The sweep in storage/media-files.ts finds a file's id by that shape. */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');
