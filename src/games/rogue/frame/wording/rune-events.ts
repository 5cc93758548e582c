// What happens to runes, and why one cannot be learned or invoked, in words.
import { capitalized, listed } from "../../../../engine/text.js";
import type { Refusal, RogueEvent } from "../events.js";
import type { RogueView } from "../view.js";

const REFUSALS = {
  "no-runestone": () => "There is no runestone here. Stand on a & first.",
  "blank-runestone": () => "This runestone has nothing left to teach you.",
  "not-offered"({ runestone }) {
    const commands = runestone?.runes.map(({ type }) => `learn ${type}`) ?? [];
    return `Learn which rune? Say ${listed(commands, "or")}.`;
  },
  "unknown-rune"({ runes }) {
    const types = runes.map(({ type }) => type);
    return types.length > 0
      ? `Invoke which rune? You know ${listed(types, "and")}.`
      : "You know no runes. Learn one at a runestone (&).";
  },
  "passive-rune": () => "That rune is not invoked. It goes off by itself as you move and strike.",
  "no-charge": () => "That rune is spent. Only a deed recharges it, never waiting.",
  "no-aim": () => "Aim it which way? Add north, east, south or west.",
  "no-target"({ moves }) {
    const commands = moves.map(({ command }) => command).filter((it) => it.startsWith("invoke"));
    const advice = commands.length > 0 ? ` You could ${listed(commands.slice(0, 3), "or")}.` : "";
    return `That rune finds no foe that it can work on.${advice}`;
  },
} satisfies Partial<Record<Refusal, (view: RogueView) => string>>;

export type RuneRefusal = keyof typeof REFUSALS;

export function isRuneRefusal(reason: Refusal): reason is RuneRefusal {
  return reason in REFUSALS;
}

export function describeRuneRefusal(reason: RuneRefusal, view: RogueView): string {
  return REFUSALS[reason](view);
}

export function describeRuneEvent(
  { type, rune, name, charges }: Extract<RogueEvent, { rune: string }>,
  { runes }: RogueView,
): string {
  const known = runes.find((it) => it.type === rune);
  if (type === "learn") {
    return `You learn ${name}, and the stone crumbles. ${known?.rule ?? ""}`.trimEnd();
  }
  if (type === "rune") {
    return `${capitalized(name)}!`;
  }
  const most = known?.maxCharges ?? charges;
  const news = most > 1 ? `has ${charges} of ${most} charges` : "is ready again";
  return `${capitalized(name)} ${news}.`;
}
