// What a front end asks before it sends a command that cannot be taken back.
import type { Frame } from "../../../engine/game.js";
import { type Direction, stepFrom } from "../../../engine/grid.js";
import type { Confirmation } from "../../../kit/games.js";
import { MOVES } from "../frame/commands.js";
import { struckByStep, tileOf, wears } from "../frame/reading.js";
import type { RogueView } from "../frame/view.js";
import { terrainIn } from "../frame/wording/places.js";
import { itemsUnderfoot } from "../frame/wording/sights.js";
import { TERRAIN } from "../frame/wording/terrain.js";
import { warnOfGuards } from "../frame/wording/tombs.js";
import { describeWinnings } from "../frame/wording/treasure.js";
import type { Rogue } from "../types.js";
import { type Action, directionOf } from "./keys.js";
import { tombCard, tombSealedBy, tombUnderfoot } from "./tombs.js";

export function questionBeforeQuitting({ view }: Frame<Rogue>): Confirmation {
  if (view.trial) {
    return { title: "Give up?", warning: "The trial will be lost." };
  }
  const { xp } = view.player;
  const held = describeWinnings({ xp, treasure: view.stake - xp });
  const loss = held && `, and your ${held} will be lost`;
  return { title: "Give up?", warning: `The game will end with no score${loss}.` };
}

export function questionBefore(action: Action, frame: Frame<Rogue>): Confirmation | undefined {
  const { view, commands } = frame;
  if (action === "quit") {
    return questionBeforeQuitting(frame);
  }
  // A trial's steps can be taken back, and it has no wrath to pay.
  if (view.trial) {
    return undefined;
  }
  if (action === "up" && view.depth === 1 && commands.includes("up")) {
    return { title: "Leave the barrow?", warning: `The game will end ${describeScore(view)}.` };
  }
  if (action === "pickup") {
    return questionBeforeLifting(view);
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

/** Before guards are raised, or wrath is paid. */
function questionBeforeLifting(view: RogueView): Confirmation | undefined {
  const tomb = tombUnderfoot(view);
  const items = itemsUnderfoot(view);
  const guards = tomb ? warnOfGuards(tomb) : [];
  // A treasure's rule tells what wrath it costs to lift.
  const curses = items.filter(({ curse }) => curse).map(({ rule }) => rule);
  return guards.length > 0 || items.some(({ wrath }) => wrath)
    ? {
        title: tomb ? "Rob the tomb?" : "Lift the treasure?",
        warning: [...guards, ...curses].join(" "),
      }
    : undefined;
}

function questionBeforeStep(view: RogueView, direction: Direction): Confirmation | undefined {
  const next = stepFrom(view.player, direction);
  const terrain = terrainIn(view, next);
  const tomb = tombSealedBy(view, direction);
  if (tomb) {
    return { title: "Break the seal?", warning: tombCard(view, tomb).price };
  }
  const isCostly = terrain === "=" || (terrain === "^" && !wears(view, "featherlight"));
  const facts = TERRAIN[terrain];
  return facts && isCostly && !struckByStep(view, tileOf(next))
    ? { title: `Step on the ${facts.name}?`, warning: facts.rule }
    : undefined;
}
