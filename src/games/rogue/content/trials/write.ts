// A trial as the text of a file.
import { Document, isCollection, type Pair, type YAMLMap } from "yaml";
import type { Frozen } from "../../../../engine/freeze.js";
import type { Trial } from "./trial.js";

/** It leaves out what need not be said. `content` is the trial's own, as it was written. */
export function writeTrial(trial: Frozen<Trial>, content?: object): string {
  const { name, hint, goal, depth, turns, par, style, hero, runestone, legend, map } = trial;
  const { hp, maxHp, attack, defense, items, runes } = hero;
  const marks = Object.entries(legend).map(([mark, ids]) => [mark, ids[1] ? ids : ids[0]]);
  const document = new Document({
    name,
    hint: hint || undefined,
    goal,
    depth: depth > 1 ? depth : undefined,
    turns,
    par,
    style,
    hero: { hp, maxHp, attack, defense, items: ifAny(items), runes: ifAny(runes) },
    runestone: ifAny(runestone),
    legend: Object.fromEntries(marks),
    content,
  });
  for (const { key, value } of (document.contents as YAMLMap).items as Pair[]) {
    if (isCollection(value) && String(key) !== "content") {
      value.flow = true;
    }
  }
  const keys = document.toString({ lineWidth: 0, flowCollectionPadding: true });
  return `${keys}map: |\n${map.replace(/^(?=.)/gm, "  ")}`;
}

function ifAny(list: readonly string[]): readonly string[] | undefined {
  return list.length > 0 ? list : undefined;
}
