/** The most that a figure in a file may be. It is not in the schema, which a plain game never loads. */
export const MOST = 10_000;
