// What a front end asks before it sends a command that cannot be taken back.
import type { Frame } from "../../../engine/game.js";
import { type Direction, stepFrom } from "../../../engine/grid.js";
import { counted } from "../../../engine/text.js";
import type { Confirmation } from "../../../kit/games.js";
import { MOVES } from "../frame/commands.js";
import { struckByStep, tileOf, wears } from "../frame/reading.js";
import type { RogueView } from "../frame/view.js";
import { terrainIn } from "../frame/wording/places.js";
import { TERRAIN } from "../frame/wording/terrain.js";
import type { Rogue } from "../types.js";
import { type Action, directionOf } from "./keys.js";

export function questionBeforeQuitting({ view }: Frame<Rogue>): Confirmation {
  const { xp } = view.player;
  const loss = xp > 0 ? `, and your ${counted(xp, "point")} of experience will be lost` : "";
  return { title: "Give up?", warning: `The game will end with no score${loss}.` };
}

export function questionBefore(action: Action, frame: Frame<Rogue>): Confirmation | undefined {
  const { view, commands } = frame;
  const { xp } = view.player;
  if (action === "quit") {
    return questionBeforeQuitting(frame);
  }
  if (action === "up" && view.depth === 1 && commands.includes("up")) {
    const outcome = xp > 0 ? `with a score of ${xp}` : "with no score: you have no experience yet";
    return { title: "Leave the barrow?", warning: `The game will end ${outcome}.` };
  }
  const direction = directionOf(action);
  return direction && commands.includes(MOVES[direction])
    ? questionBeforeStep(view, direction)
    : undefined;
}

function questionBeforeStep(view: RogueView, direction: Direction): Confirmation | undefined {
  const next = stepFrom(view.player, direction);
  const terrain = terrainIn(view, next);
  const isCostly = terrain === "=" || (terrain === "^" && !wears(view, "featherlight"));
  const facts = TERRAIN[terrain];
  return facts && isCostly && !struckByStep(view, tileOf(next))
    ? { title: `Step on the ${facts.name}?`, warning: facts.rule }
    : undefined;
}
