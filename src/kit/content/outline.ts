// Checks a document's keys and size before the library makes values of it, and notes where each is written.
import {
  type Alias,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type ParsedNode,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { quote } from "../../engine/text.js";
import { checkLimit } from "./limits.js";
import { type Dialect, explainEmpty, Refusal } from "./slips.js";

const MERGE_KEY = "<<";

/** A value's place and size. An alias has its anchor's outline, so nothing is ever written out. */
export interface Outline {
  readonly kind: "mapping" | "list" | "scalar";
  readonly offset: number;
  readonly parts: ReadonlyMap<string | number, Part>;
  readonly size: Size;
  readonly levels: number;
}

const MEASURES = ["values", "characters", "references"] as const;

/** With aliases written out. */
type Size = Record<(typeof MEASURES)[number], number>;

export interface Part {
  readonly keyOffset: number;
  readonly outline: Outline;
}

type Complain = (message: string, offset: number) => void;

const NO_PARTS: Outline["parts"] = new Map();

export class Outliner {
  readonly #dialect: Dialect;
  readonly #complain: Complain;
  /** An anchor has no outline until its value has ended. */
  readonly #anchors = new Map<string, { outline?: Outline }>();
  readonly #total: Size = { values: 0, characters: 0, references: 0 };

  constructor(dialect: Dialect, complain: Complain) {
    this.#dialect = dialect;
    this.#complain = complain;
  }

  /** Throws a Refusal. */
  outline(node: ParsedNode): Outline {
    if (isAlias(node)) {
      return this.#aliased(node);
    }
    const anchor: { outline?: Outline } = {};
    if (node.anchor) {
      this.#anchors.set(node.anchor, anchor);
    }
    const [offset] = node.range;
    const size = { ...this.#total };
    const characters = isScalar(node) ? node.source.length : 0;
    this.#count({ values: 1, characters, references: node.anchor ? 1 : 0 }, offset);
    const { kind, parts } = this.#inside(node);
    const deepest = [...parts.values()].reduce((most, part) => {
      return Math.max(most, part.outline.levels);
    }, 0);
    checkLimit("levels", deepest, offset);
    for (const measure of MEASURES) {
      size[measure] = this.#total[measure] - size[measure];
    }
    anchor.outline = { kind, offset, parts, size, levels: deepest + 1 };
    return anchor.outline;
  }

  #inside(node: ParsedNode): Pick<Outline, "kind" | "parts"> {
    if (isMap(node)) {
      return { kind: "mapping", parts: this.#entriesOf(node) };
    }
    if (!isSeq(node)) {
      return { kind: "scalar", parts: NO_PARTS };
    }
    const parts = node.items.map((item) => {
      return { keyOffset: item.range[0], outline: this.outline(item) };
    });
    return { kind: "list", parts: new Map(parts.entries()) };
  }

  #aliased({ source, range: [offset] }: Alias.Parsed): Outline {
    const anchor = this.#anchors.get(source);
    if (!anchor?.outline) {
      const name = quote(`&${source}`);
      const message = anchor
        ? `this alias is inside its own anchor ${name}, so it would never end`
        : `no anchor ${name} comes before this alias`;
      throw new Refusal("syntax", message, offset);
    }
    // Its anchor is counted again, and stands for the alias itself.
    this.#count(anchor.outline.size, offset);
    return anchor.outline;
  }

  #entriesOf({ items }: YAMLMap.Parsed): Outline["parts"] {
    const own = new Map<string, Part>();
    const merged: Outline[] = [];
    for (const { key, value } of items) {
      const [keyOffset] = key.range;
      const name = isScalar(key) ? this.#nameOf(key as Scalar.Parsed) : "";
      if (name === "" || name === "prototype" || name in Object.prototype) {
        this.#complain(name ? `${quote(name)} cannot be a key` : "a key must be a word", keyOffset);
      } else if (own.has(name)) {
        this.#complain(`${quote(name)} is given twice. Put its entries together.`, keyOffset);
      } else if (!value || isEmpty(value)) {
        this.#complain(explainEmpty(name, this.#dialect), keyOffset);
      } else if (name === MERGE_KEY) {
        merged.push(this.outline(value));
        if (mappingsIn(merged.slice(-1)).some(({ kind }) => kind !== "mapping")) {
          this.#complain(`${MERGE_KEY} takes an alias of a mapping, like *rat`, keyOffset);
        }
      } else {
        own.set(name, { keyOffset, outline: this.outline(value) });
      }
    }
    const inherited = mappingsIn(merged).toReversed();
    return new Map([...inherited.flatMap(({ parts }) => [...parts]), ...own]);
  }

  /** A key is its text, so the library is told to keep the id 007 from becoming 7, and to merge at "<<" too. */
  #nameOf(key: Scalar.Parsed): string {
    key.value = key.source;
    key.type = "PLAIN";
    if (key.anchor) {
      this.outline(key);
    }
    return key.source;
  }

  #count(size: Size, offset: number): void {
    for (const measure of MEASURES) {
      this.#total[measure] += size[measure];
      checkLimit(measure, this.#total[measure], offset);
    }
  }
}

/** A merge key takes a mapping, or a list of them. */
function mappingsIn(merged: readonly Outline[]): Outline[] {
  return merged.flatMap((each) => {
    return each.kind === "list" ? [...each.parts.values()].map(({ outline }) => outline) : [each];
  });
}

export function isEmpty(node: ParsedNode): boolean {
  return isScalar(node) && node.value === null && node.source === "";
}
