// What a front end asks before it sends a command that cannot be taken back.
import type { Frame } from "../../../engine/game.js";
import { type Direction, samePoint, stepFrom } from "../../../engine/grid.js";
import { counted, listed } from "../../../engine/text.js";
import type { Confirmation } from "../../../kit/games.js";
import { MOVES } from "../frame/commands.js";
import { struckByStep, tileOf, wears } from "../frame/reading.js";
import type { RogueView } from "../frame/view.js";
import { terrainIn } from "../frame/wording/places.js";
import { TERRAIN } from "../frame/wording/terrain.js";
import type { Rogue } from "../types.js";
import { type Action, directionOf } from "./keys.js";
import { guardRows, tombCard, tombUnderfoot } from "./tombs.js";

export function questionBeforeQuitting({ view }: Frame<Rogue>): Confirmation {
  const { xp } = view.player;
  const held = [
    ...(xp > 0 ? [`${counted(xp, "point")} of experience`] : []),
    ...(view.stake > xp ? [`treasure worth ${view.stake - xp}`] : []),
  ];
  const loss = held.length > 0 ? `, and your ${listed(held)} will be lost` : "";
  return { title: "Give up?", warning: `The game will end with no score${loss}.` };
}

export function questionBefore(action: Action, frame: Frame<Rogue>): Confirmation | undefined {
  const { view, commands } = frame;
  if (action === "quit") {
    return questionBeforeQuitting(frame);
  }
  if (action === "up" && view.depth === 1 && commands.includes("up")) {
    return { title: "Leave the barrow?", warning: `The game will end ${describeScore(view)}.` };
  }
  if (action === "pickup") {
    return questionBeforeRobbing(view);
  }
  const direction = directionOf(action);
  return direction && commands.includes(MOVES[direction])
    ? questionBeforeStep(view, direction)
    : undefined;
}

function describeScore({ stake, player }: RogueView): string {
  if (stake === 0) {
    return "with no score: you have no experience yet";
  }
  const parts = stake > player.xp ? `, of which ${stake - player.xp} is treasure` : "";
  return `with a score of ${stake}${parts}`;
}

function questionBeforeRobbing(view: RogueView): Confirmation | undefined {
  const tomb = tombUnderfoot(view);
  if (!tomb || tomb.guards.length === 0) {
    return undefined;
  }
  const guards = guardRows(tomb).map(({ name, damage }) => `${name}, hitting for ${damage}`);
  const cursed = tomb.prizes.filter((prize) => prize.curse && samePoint(prize, view.player));
  const warning = [
    `${tomb.guards.length > 1 ? "Its guards" : "Its guard"} will rise: ${guards.join("; ")}.`,
    ...cursed.map(({ name, rule }) => `The ${name}: ${rule}`),
  ];
  return { title: "Rob the tomb?", warning: warning.join(" ") };
}

function questionBeforeStep(view: RogueView, direction: Direction): Confirmation | undefined {
  const next = stepFrom(view.player, direction);
  const terrain = terrainIn(view, next);
  const tomb = view.tombs.find((it) => it.sealed && samePoint(it, next));
  if (tomb) {
    return { title: "Break the seal?", warning: tombCard(view, tomb).price };
  }
  const isCostly = terrain === "=" || (terrain === "^" && !wears(view, "featherlight"));
  const facts = TERRAIN[terrain];
  return facts && isCostly && !struckByStep(view, tileOf(next))
    ? { title: `Step on the ${facts.name}?`, warning: facts.rule }
    : undefined;
}
