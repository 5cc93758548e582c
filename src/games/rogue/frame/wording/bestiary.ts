// Each kind of creature and each king, as the screens' bestiary and the manual's both tell of it.
import { rowOf } from "../../../../engine/game.js";
import { kindOf } from "../../content/kinds.js";
import type { Rarity } from "../../content/schema.js";
import { figuresAt } from "../../rules/depth.js";
import { reignOf } from "../../rules/kings/phases.js";
import type { Content } from "../../types.js";
import { ruleOf } from "../rulebook.js";
import { saidOf } from "./pronouns.js";
import { describeLaterPhases } from "./pursuit.js";

export interface BestiaryEntry {
  readonly id: string;
  readonly kind: "hostile" | "harmless" | "king";
  readonly name: string;
  readonly glyph: string;
  readonly description: string;
  /** As in "3+" or "1-9". */
  readonly depths: string;
  /** The first of them, at which it has these figures. */
  readonly minDepth: number;
  readonly hp: number;
  readonly attack: number;
  readonly defense: number;
  readonly xp: number;
  readonly traits: readonly string[];
  readonly rules: readonly string[];
  /** The name of a king's treasure. */
  readonly prize?: string;
}

export function depthsOf({ minDepth, maxDepth }: Rarity): string {
  if (maxDepth === undefined) {
    return `${minDepth}+`;
  }
  return minDepth === maxDepth ? `${minDepth}` : `${minDepth}-${maxDepth}`;
}

export function byDepth<Row extends Rarity>(rows: Readonly<Record<string, Row>>): [string, Row][] {
  return Object.entries(rows).sort(([, a], [, b]) => a.minDepth - b.minDepth);
}

/** The creatures by depth, and then the kings. */
export function entriesOf(content: Content): BestiaryEntry[] {
  const creatures = byDepth(content.creatures).map(([id, { hostile, minDepth, traits }]) => {
    const kind = hostile ? "hostile" : "harmless";
    return { ...factsOf(content, id, minDepth), kind, traits, rules: traits.map(ruleOf) } as const;
  });
  return [...creatures, ...byDepth(content.kings).map(([id]) => kingEntry(content, id))];
}

function kingEntry(content: Content, id: string): BestiaryEntry {
  const row = rowOf(content.kings, id);
  const { kingEvery } = content.level;
  const king = reignOf(content, id, 0);
  const always = ["kingly", ...row.traits];
  return {
    ...factsOf(content, id, Math.ceil(row.minDepth / kingEvery) * kingEvery),
    kind: "king",
    traits: [...new Set([...always, ...king.phases.flat()])],
    rules: [
      king.rule,
      ...always.map((trait) => saidOf({ king }, ruleOf(trait))),
      ...describeLaterPhases(king),
    ],
    prize: rowOf(content.treasures, row.prize).name,
  };
}

function factsOf(
  content: Content,
  id: string,
  minDepth: number,
): Omit<BestiaryEntry, "kind" | "traits" | "rules"> {
  const row = kindOf(content, id);
  const { name, glyph, description } = row;
  const depths = depthsOf({ ...row, minDepth });
  return { id, name, glyph, description, depths, minDepth, ...figuresAt(content, id, minDepth) };
}

export function describeFigures(entry: BestiaryEntry): string {
  const { kind, minDepth, hp, attack, defense, xp, prize } = entry;
  const might = kind === "harmless" ? "harmless" : `${attack} attack`;
  const figures = `At depth ${minDepth}: ${hp} hp, ${might}, ${defense} defense, ${xp} experience.`;
  return prize ? `${figures} His prize is the ${prize}.` : figures;
}
