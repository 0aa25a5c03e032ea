/** How long the rest of a move's drawing waits, so that the answer to a key is painted first. */
export const HEAD_START_MS = 50;
