// Writes a game's built-in content as YAML, with comments drawn from its schema.
import * as v from "valibot";
import { Document, isMap, isScalar, isSeq, type Scalar, type YAMLMap } from "yaml";
import type { ContentFormat } from "./fields.js";
import { partsOf, type Shape } from "./shape.js";

const LINE_WIDTH = 100;

export function printContent<Content>(game: string, format: ContentFormat<Content>): string {
  const document = new Document(format.builtIn, { aliasDuplicateObjects: false });
  document.commentBefore = asComment([
    `The built-in content of "${game}". To use a copy: barrow ${game} --content FILE`,
    "",
    "A file need hold only what it changes. Mappings merge by key, a list replaces the whole list,",
    "and null removes an entry. (To delete its lines leaves it in the game.) So this is a whole file:",
    "",
    `  ${format.example}`,
    "",
    "All numbers are whole, and a chance is out of 100.",
  ]);
  const top = document.contents as YAMLMap<Scalar>;
  annotate(top, format.schema);
  for (const { key } of top.items.slice(1)) {
    key.spaceBefore = true;
  }
  return document.toString({ lineWidth: LINE_WIDTH, flowCollectionPadding: false });
}

function annotate(mapping: YAMLMap<Scalar>, group: Shape): void {
  const { entries = {} } = partsOf(group);
  for (const { key, value } of mapping.items) {
    const shape = entries[String(key.value)] as Shape;
    if (isScalar(value)) {
      value.comment = ` ${meaningOf(shape)}`;
      continue;
    }
    const row = partsOf(shape).value;
    const legend = row ? legendOf(row) : [];
    key.commentBefore = asComment([meaningOf(shape), ...legend]);
    if (isMap<Scalar, unknown>(value) && !row) {
      annotate(value, shape);
    } else {
      shortenLists(value);
    }
  }
}

/** A table's keys are explained once, above its rows. */
function legendOf(row: Shape): string[] {
  const { entries = {} } = partsOf(row);
  const lines = Object.entries(entries).flatMap(([key, shape]) => {
    const label = key + (shape.wrapped ? "" : "*");
    const [meaning, ...more] = meaningOf(shape).split("\n");
    const isWorthSaying = ["number", "boolean"].includes(typeof shape.default);
    const usual = isWorthSaying ? `; ${shape.default} if left out` : "";
    return [
      `  ${label.padEnd(12)} ${meaning}${usual}`,
      ...more.map((line) => " ".repeat(15) + line),
    ];
  });
  return ["A new one needs the keys marked *.", ...lines];
}

/** A list of a few words goes on one line. */
function shortenLists(node: unknown): void {
  if (isMap(node)) {
    for (const { value } of node.items) {
      shortenLists(value);
    }
  } else if (isSeq(node)) {
    node.flow = JSON.stringify(node).length < LINE_WIDTH / 2;
  }
}

function meaningOf(shape: Shape): string {
  return v.getDescription(shape.wrapped ?? shape) ?? "";
}

function asComment(lines: readonly string[]): string | null {
  return lines.join("") === "" ? null : lines.map((line) => ` ${line}`).join("\n");
}
