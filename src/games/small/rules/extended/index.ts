import type { CommandLine } from "../../../../engine/command-line.js";
import type { Rules, Setup } from "../../../../engine/game.js";
import { createStream } from "../../../../engine/random.js";
import { tacticianChooses } from "../../bots/tactician.js";
import { isOpen } from "../../frame/extended/choices.js";
import type { Choice, ExtendedEvent, ExtendedView, Move } from "../../frame/extended/view.js";
import { describe } from "../../frame/extended/wording.js";
import type { Extended, ExtendedWorld } from "../../types.js";
import { heroName } from "../dice.js";
import type { ExtendedState } from "../state.js";
import { choicesIn } from "./choices.js";
import { fight } from "./fight.js";
import { planFloor } from "./floors.js";
import { drink, sufferPoison } from "./hero.js";
import {
  afterBoss,
  descend,
  goThrough,
  openChest,
  roomIndex,
  take,
  takeDetour,
  takeShortcut,
} from "./rooms.js";

export const extended: Rules<Extended> = {
  createState,
  begin: () => [{ type: "start" }],
  step,
  view,
  commands,
  describe,
};

function createState(setup: Setup<Extended>): ExtendedState {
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
function step(world: ExtendedWorld, { words, tooLong }: CommandLine): ExtendedEvent[] {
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

function view(world: ExtendedWorld): ExtendedView {
  const { state } = world;
  const { plan, path } = state;
  const rooms = plan.doors.map((doors, index) => {
    const side = path[index];
    if (side === undefined) {
      return "ahead";
    }
    return side === null ? "skipped" : doors[side].kind;
  });
  return {
    rooms: [...rooms, "boss"],
    room: roomIndex(state),
    hero: { ...state.hero },
    enemy: state.enemy && { ...state.enemy },
    floor: state.floor,
    floors: world.setup.options.floors,
    here: state.here,
    doors: plan.doors,
    boss: plan.boss,
    path,
    choices: choicesIn(world),
  };
}

function commands({ setup, state }: ExtendedWorld, { choices }: ExtendedView): string[] {
  if (setup.options.auto) {
    return state.status === "playing" ? ["next"] : [];
  }
  return choices.filter(isOpen).map((choice) => choice.command);
}
