import type { CommandLine } from "../../../../engine/command-line.js";
import type { Setup } from "../../../../engine/game.js";
import { createStream } from "../../../../engine/random.js";
import { tacticianChooses } from "../../bots/tactician.js";
import { isOpen } from "../../frame/extended/choices.js";
import type {
  Choice,
  Extended,
  ExtendedEvent,
  ExtendedState,
  ExtendedWorld,
  Move,
} from "../../frame/extended/types.js";
import { heroName } from "../dice.js";
import { choicesIn } from "./choices.js";
import { fight } from "./fight.js";
import { drink, sufferPoison } from "./hero.js";
import { planFloor } from "./plan.js";
import {
  afterBoss,
  descend,
  goThrough,
  openChest,
  take,
  takeDetour,
  takeShortcut,
} from "./rooms.js";
import { view } from "./view.js";

export function createState(setup: Setup<Extended>): ExtendedState {
  const { seed, content } = setup;
  const { names, hp, attack } = content.hero;
  const { armor, focus, potions, gold } = content.extended.hero;
  const figures = {
    hp,
    attack,
    maxHp: hp,
    armor,
    focus,
    maxFocus: focus,
    potions,
    gold,
    poison: 0,
  };
  return {
    turn: 0,
    status: "playing",
    score: 0,
    random: createStream(seed, "small extended"),
    floor: 1,
    plan: planFloor(setup, 1),
    path: [],
    here: null,
    offers: [],
    hero: { name: heroName(seed, names), ...figures },
    enemy: null,
  };
}

/** Only a choice that is carried out takes a turn. */
export function step(world: ExtendedWorld, { words, tooLong }: CommandLine): ExtendedEvent[] {
  const { state } = world;
  const line = words.join(" ");
  if (line === "quit") {
    state.status = "lost";
    return [{ type: "quit" }];
  }
  const choice = choiceFor(world, line);
  if (!choice) {
    return [{ type: "unknownCommand", tooLong }];
  }
  if (choice.lacks) {
    return [{ type: "refused", command: choice.command, lacks: choice.lacks }];
  }
  state.turn++;
  // Poison bites after the choice, so that its figures hold, but any warning has the last word.
  const wasPoisoned = state.hero.poison > 0;
  const events = carryOut(world, choice);
  if (!wasPoisoned || state.status !== "playing") {
    return events;
  }
  const warnings = events.filter((event) => event.type === "announce");
  const rest = events.filter((event) => event.type !== "announce");
  return [...rest, ...sufferPoison(state.hero), ...warnings];
}

/** A choice is named by its command, or by its number in the frame's `commands`. */
function choiceFor(world: ExtendedWorld, line: string): Choice | undefined {
  if (world.setup.options.auto) {
    const seen = view(world);
    return line === "next" ? named(seen.choices, tacticianChooses(seen)) : undefined;
  }
  const choices = choicesIn(world);
  return /^\d+\.?$/.test(line) ? choices.filter(isOpen)[Number(line) - 1] : named(choices, line);
}

function named(choices: readonly Choice[], command: string): Choice | undefined {
  return choices.find((choice) => choice.command === command);
}

function carryOut(world: ExtendedWorld, { command, door }: Choice): ExtendedEvent[] {
  const { state } = world;
  if (state.enemy) {
    const events = fight(world, state.enemy, command as Move);
    return state.here === "boss" && !state.enemy ? [...events, ...afterBoss(world)] : events;
  }
  if (door) {
    return goThrough(world, door, command === "left" || command === "right" ? command : null);
  }
  switch (command) {
    case "next":
      return descend(world);
    case "drink":
      return [drink(world)];
    case "open":
      return openChest(world);
    case "shortcut":
      return takeShortcut(world);
    case "detour":
      return takeDetour(world);
    default:
      return take(world, command);
  }
}
