/** Longer text is read in a worker, and kept out of links and of boxes, which it would freeze. */
export const longText = 100_000;
