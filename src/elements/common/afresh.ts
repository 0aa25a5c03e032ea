/**
 * Draws `content` anew each time `count` goes up by one, which restarts its animation or empties its field.
 * Lit rebuilds a part whose value turns from a template to a list, and this is 0.4 kB lighter than `keyed`.
 */
export const afresh = (count: number, content: unknown): unknown => (count % 2 ? [content] : content);
