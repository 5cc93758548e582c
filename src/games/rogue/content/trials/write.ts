// A trial as the text of a file.
import { Document, isCollection, type Pair, type YAMLMap } from "yaml";
import type { Frozen } from "../../../../engine/freeze.js";
import type { Trial } from "./trial.js";

/** All but its map, as a file has them. What need not be said is undefined. */
export function keysOf(trial: Frozen<Trial>): Record<string, unknown> {
  const { name, hint, goal, depth, turns, par, style, hero, runestone, legend } = trial;
  const { hp, maxHp, attack, defense, items, runes } = hero;
  const marks = Object.entries(legend).map(([mark, ids]) => [mark, ids[1] ? ids : ids[0]]);
  return {
    name: name.trim() ? name : undefined,
    hint: hint || undefined,
    goal,
    depth: depth > 1 ? depth : undefined,
    turns,
    par,
    style,
    hero: { hp, maxHp, attack, defense, items: ifAny(items), runes: ifAny(runes) },
    runestone: ifAny(runestone),
    legend: Object.fromEntries(marks),
  };
}

/** `content` is the trial's own, as it was written. */
export function writeTrial(trial: Frozen<Trial>, content?: object): string {
  const document = new Document({ ...keysOf(trial), content });
  for (const { key, value } of (document.contents as YAMLMap).items as Pair[]) {
    if (isCollection(value) && String(key) !== "content") {
      value.flow = true;
    }
  }
  const keys = document.toString({ lineWidth: 0, flowCollectionPadding: true });
  return `${keys}map: |\n${trial.map.replace(/^(?=.)/gm, "  ")}`;
}

function ifAny(list: readonly string[]): readonly string[] | undefined {
  return list.length > 0 ? list : undefined;
}
