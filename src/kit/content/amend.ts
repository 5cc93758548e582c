// Changes some values in a YAML file, and keeps the rest of it, with every comment.
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  Pair,
  Scalar,
  visit,
  type YAMLMap,
} from "yaml";
import { isObject } from "../../engine/codec.js";
import { CONTENT_DIALECT } from "./errors.js";
import { documentOf } from "./parse.js";

type Mapping = Readonly<Record<string, unknown>>;
type Entry = Pair<Scalar, Node>;

/** The reader takes these for quotes, unless they are between straight ones. */
const CURLY_QUOTES = /[“”„‘‚«»]/;

/**
 * `text` is a mapping that `parseContent` accepts, and `before` is what it says. Only what differs in
 * `after` is written, and a new key takes its place from there. Keys in neither are left alone.
 */
export function amend(text: string, before: Mapping, after: Mapping): string {
  const document = isSame(before, after) ? undefined : documentOf(text);
  const root = document?.contents;
  if (!document || !isMap<Scalar, Node>(root)) {
    return text;
  }
  // A file that was JSON could hold no drawing.
  root.flow = false;
  visit(document, { Pair: (_, pair) => keepAsTyped(pair) });
  detachAliases(
    document,
    root.items.filter(({ key }) => Object.hasOwn(after, String(key))),
  );
  amendMapping(document, root, before, after);
  return document.toString({ lineWidth: 0 });
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The id 007 must not become 7, and a drawing must not keep the indent that it was read with. */
function keepAsTyped({ key, value }: Pair): void {
  if (isScalar(key) && typeof key.value !== "string" && typeof key.value !== "symbol") {
    key.value = key.source;
  }
  const isDrawing = String(key) === CONTENT_DIALECT.drawingKey;
  if (isDrawing && isScalar<string>(value) && value.type === Scalar.BLOCK_LITERAL) {
    const indents = [...value.value.matchAll(/^ *(?=\S)/gm)].map(([indent]) => indent.length);
    const shared = Math.min(value.value.length, ...indents);
    value.value = value.value.replace(new RegExp(`^ {0,${shared}}`, "gm"), "");
  }
}

/** Writes out each alias that leads into these entries or out of them, so that a change stays in one place. */
function detachAliases(document: Document, entries: readonly Entry[]): void {
  const inside = new Set(entries.flatMap(({ value }) => nodesIn(value)));
  const hasAnchor = [...inside].some(({ anchor }) => anchor);
  visit(document, {
    Alias(_, alias) {
      const target = hasAnchor || inside.has(alias) ? alias.resolve(document) : undefined;
      return target && (inside.has(alias) || inside.has(target))
        ? withCommentsOf(alias, nodeOf(document, target.toJS(document, { maxAliasCount: -1 })))
        : undefined;
    },
  });
}

function amendMapping(
  document: Document,
  mapping: YAMLMap<Scalar, Node>,
  before: Mapping,
  after: Mapping,
): void {
  const order = Object.keys({ ...after, ...before });
  const { items } = mapping;
  for (const key of order.filter((it) => !isSame(before[it], after[it]))) {
    const [old, value] = [before[key], after[key]];
    const entry = items.find((it) => it.key.value === key);
    if (entry && value === undefined) {
      remove(mapping, entry);
    } else if (isMap<Scalar, Node>(entry?.value) && isObject(old) && isObject(value)) {
      amendMapping(document, entry.value, old, value);
    } else if (entry) {
      replace(entry, nodeOf(document, value));
    } else if (value !== undefined) {
      const earlier = order.slice(0, order.indexOf(key));
      const place = items.findLastIndex((it) => earlier.includes(String(it.key.value))) + 1;
      items.splice(place, 0, new Pair(nodeOf(document, key) as Scalar, nodeOf(document, value)));
    }
  }
}

function nodeOf(document: Document, value: unknown): Node {
  const node: Node = document.createNode(value, { flow: true, aliasDuplicateObjects: false });
  for (const part of nodesIn(node)) {
    if (isScalar(part) && String(part.value).includes("\n")) {
      part.type = Scalar.BLOCK_LITERAL;
    } else if (isScalar(part) && CURLY_QUOTES.test(String(part.value))) {
      part.type = Scalar.QUOTE_DOUBLE;
    }
  }
  return node;
}

/** Its comments pass to what follows it. */
function remove(mapping: YAMLMap<Scalar, Node>, entry: Entry): void {
  const place = mapping.items.indexOf(entry);
  mapping.items.splice(place, 1);
  const next = mapping.items[place]?.key;
  const comments = commentsIn([entry.key, entry.value]);
  if (next) {
    next.commentBefore = joined([...comments, next.commentBefore]);
  } else {
    mapping.comment = joined([...comments, mapping.comment]);
  }
}

/** A list keeps the items that stay. The comments of the others pass to its key. */
function replace(entry: Entry, fresh: Node): void {
  const { key, value: old } = entry;
  const dropped = isSeq(old) ? [...old.items] : [];
  if (isSeq(old) && isSeq(fresh)) {
    fresh.flow = old.flow ?? false;
    fresh.items = fresh.items.map((item) => {
      const place = dropped.findIndex((other) => String(other) === String(item));
      return place < 0 ? item : dropped.splice(place, 1)[0];
    });
  }
  key.commentBefore = joined([key.commentBefore, old?.commentBefore, ...commentsIn(dropped)]);
  entry.value = Object.assign(fresh, { comment: old?.comment });
}

function withCommentsOf({ comment, commentBefore }: Node, fresh: Node): Node {
  return Object.assign(fresh, { comment, commentBefore });
}

function nodesIn(whole: unknown): Node[] {
  const nodes: Node[] = [];
  visit(isNode(whole) ? whole : null, { Node: (_, node) => void nodes.push(node) });
  return nodes;
}

function commentsIn(parts: readonly unknown[]): (string | null | undefined)[] {
  return parts.flatMap(nodesIn).flatMap(({ commentBefore, comment }) => [commentBefore, comment]);
}

function joined(comments: readonly (string | null | undefined)[]): string | null {
  return comments.filter(Boolean).join("\n") || null;
}
