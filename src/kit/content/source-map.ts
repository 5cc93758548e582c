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
import { checkLimit, type Dialect, explainEmpty, ParseError } from "./errors.js";

const MERGE_KEY = "<<";

/** A value's place and size. An alias has its anchor's node, so nothing is ever written out. */
export interface SourceNode {
  readonly kind: "mapping" | "list" | "scalar";
  readonly offset: number;
  readonly parts: ReadonlyMap<string | number, SourceEntry>;
  readonly size: Totals;
  readonly levels: number;
}

const MEASURES = ["values", "characters", "references"] as const;

/** With aliases written out. */
type Totals = Record<(typeof MEASURES)[number], number>;

export interface SourceEntry {
  readonly keyOffset: number;
  readonly node: SourceNode;
}

type Complain = (message: string, offset: number) => void;

const NO_PARTS: SourceNode["parts"] = new Map();

export class SourceMapper {
  readonly #dialect: Dialect;
  readonly #complain: Complain;
  /** An anchor has no node until its value has ended. */
  readonly #anchors = new Map<string, { node?: SourceNode }>();
  readonly #total: Totals = { values: 0, characters: 0, references: 0 };

  constructor(dialect: Dialect, complain: Complain) {
    this.#dialect = dialect;
    this.#complain = complain;
  }

  /** Throws a ParseError. */
  map(node: ParsedNode): SourceNode {
    if (isAlias(node)) {
      return this.#aliased(node);
    }
    const anchor: { node?: SourceNode } = {};
    if (node.anchor) {
      this.#anchors.set(node.anchor, anchor);
    }
    const [offset] = node.range;
    const size = { ...this.#total };
    const characters = isScalar(node) ? node.source.length : 0;
    this.#count({ values: 1, characters, references: node.anchor ? 1 : 0 }, offset);
    const { kind, parts } = this.#inside(node);
    const deepest = [...parts.values()].reduce((most, part) => {
      return Math.max(most, part.node.levels);
    }, 0);
    checkLimit("levels", deepest, offset);
    for (const measure of MEASURES) {
      size[measure] = this.#total[measure] - size[measure];
    }
    anchor.node = { kind, offset, parts, size, levels: deepest + 1 };
    return anchor.node;
  }

  #inside(node: ParsedNode): Pick<SourceNode, "kind" | "parts"> {
    if (isMap(node)) {
      return { kind: "mapping", parts: this.#entriesOf(node) };
    }
    if (!isSeq(node)) {
      return { kind: "scalar", parts: NO_PARTS };
    }
    const parts = node.items.map((item) => {
      return { keyOffset: item.range[0], node: this.map(item) };
    });
    return { kind: "list", parts: new Map(parts.entries()) };
  }

  #aliased({ source, range: [offset] }: Alias.Parsed): SourceNode {
    const anchor = this.#anchors.get(source);
    if (!anchor?.node) {
      const name = quote(`&${source}`);
      const message = anchor
        ? `this alias is inside its own anchor ${name}, so it would never end`
        : `no anchor ${name} comes before this alias`;
      throw new ParseError("syntax", message, offset);
    }
    // Its anchor is counted again, and stands for the alias itself.
    this.#count(anchor.node.size, offset);
    return anchor.node;
  }

  #entriesOf({ items }: YAMLMap.Parsed): SourceNode["parts"] {
    const own = new Map<string, SourceEntry>();
    const merged: SourceNode[] = [];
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
        merged.push(this.map(value));
        if (mappingsIn(merged.slice(-1)).some(({ kind }) => kind !== "mapping")) {
          this.#complain(`${MERGE_KEY} takes an alias of a mapping, like *rat`, keyOffset);
        }
      } else {
        own.set(name, { keyOffset, node: this.map(value) });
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
      this.map(key);
    }
    return key.source;
  }

  #count(size: Totals, offset: number): void {
    for (const measure of MEASURES) {
      this.#total[measure] += size[measure];
      checkLimit(measure, this.#total[measure], offset);
    }
  }
}

/** A merge key takes a mapping, or a list of them. */
function mappingsIn(merged: readonly SourceNode[]): SourceNode[] {
  return merged.flatMap((each) => {
    return each.kind === "list" ? [...each.parts.values()].map(({ node }) => node) : [each];
  });
}

export function isEmpty(node: ParsedNode): boolean {
  return isScalar(node) && node.value === null && node.source === "";
}
