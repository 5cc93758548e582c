// What a content file changes, as lines of text.
import { isObject } from "../../engine/codec.js";
import { listed, withCommas } from "../../engine/text.js";
import type { Change, Place } from "../content/changes.js";
import { clip } from "./screen/text.js";

const ACTIONS = ["add", "change", "remove"] as const;
const VALUE_WIDTH = 80;
const INDENT = " ".repeat(12);

export function describeChanges(file: string, changes: readonly Change[]): string[] {
  const counts = ACTIONS.flatMap((action) => {
    const count = changes.filter((change) => change.action === action).length;
    return count > 0 ? [`${action}s ${withCommas(count)}`] : [];
  });
  return counts.length > 0
    ? [`${file} ${listed(counts)}:`, ...changes.flatMap(describeChange)]
    : [`${file} changes nothing.`];
}

function describeChange({
  action,
  path,
  name,
  overrides,
  keys = [],
  inherits = {},
}: Change): string[] {
  const title = `  ${action.padEnd(8)}${path}${name === undefined ? "" : ` (${name})`}`;
  return [
    title + noteOn(overrides),
    ...keys.map(({ key, from, to, overrides }) => {
      const [old, now] = [shown(from), shown(to)];
      const change = old === now ? "changed further on" : `${old} -> ${now}`;
      return `${INDENT}${key}: ${change}${noteOn(overrides)}`;
    }),
    ...Object.entries(inherits).map(
      ([key, value]) => `${INDENT}${key}: ${shown(value)}, inherited`,
    ),
  ];
}

function noteOn(overridden: Place | undefined): string {
  return overridden ? `, which overrides ${overridden.file}:${overridden.line}` : "";
}

function shown(value: unknown): string {
  return clip(value === null ? "none" : asYaml(value), VALUE_WIDTH);
}

function asYaml(value: unknown): string {
  if (Array.isArray(value)) {
    return `[${value.map(asYaml).join(", ")}]`;
  }
  if (isObject(value)) {
    const pairs = Object.entries(value).map(([key, inner]) => `${key}: ${asYaml(inner)}`);
    return `{ ${pairs.join(", ")} }`;
  }
  return typeof value === "string" && /^[a-z][\w-]*$/i.test(value) ? value : JSON.stringify(value);
}
