const NONE = 0;
const OTHER = 1;

/**
 * Small ids for names. Trained networks depend on them, so a word is only ever added at the end, and
 * `size` never changes. A name that is not listed, such as one from a content file, is "other".
 */
export class Vocabulary {
  readonly name: string;
  readonly size: number;
  /** By id. */
  readonly words: readonly string[];
  readonly #ids: ReadonlyMap<string, number>;

  /** `words` are separated by white space. */
  constructor(name: string, size: number, words: string) {
    this.name = name;
    this.size = size;
    this.words = ["none", "other", ...words.trim().split(/\s+/)];
    this.#ids = new Map(this.words.map((word, id) => [word, Math.max(id, OTHER)]));
  }

  idOf(word: string | null | undefined): number {
    return word === null || word === undefined ? NONE : (this.#ids.get(word) ?? OTHER);
  }
}
