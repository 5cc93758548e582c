// What the player can do now, with all that can be foreseen of it.
import { rowOf } from "../../../../engine/game.js";
import { OWN_COMMANDS } from "../../content/offers.js";
import type { Range } from "../../content/types.js";
import { isOpen } from "../../frame/extended/choices.js";
import type { Choice, LivingFoe, Move, RoomKind } from "../../frame/extended/view.js";
import type { ExtendedWorld } from "../../types.js";
import type { ExtendedState } from "../state.js";
import { enemyDamage, focusChange, heroDamage, isParried } from "./blows.js";
import { changesIn, lackFor, potionIn, within } from "./hero.js";
import { offersIn } from "./rooms.js";

/** These cannot be left until one of their offers is taken. */
const BINDING_ROOMS: readonly (RoomKind | null)[] = ["trap", "fork", "boss"];

export function choicesIn(world: ExtendedWorld): Choice[] {
  const { state } = world;
  if (state.status !== "playing") {
    return [];
  }
  if (state.enemy) {
    return fightChoices(world, state.enemy);
  }
  // A ware that has been sold keeps its place, so that the others keep theirs.
  const shown = state.here === "merchant" ? offersIn(world, "merchant") : state.offers;
  const offers = shown.map((command): Choice => {
    return state.offers.includes(command)
      ? offerChoice(world, command)
      : { command, lacks: "stock" };
  });
  const isBound = BINDING_ROOMS.includes(state.here) && offers.some(isOpen);
  const drink = drinkChoice(world);
  // After a boss, the stairs heal for nothing.
  const mayDrink = isOpen(drink) && state.here !== "boss";
  return [...offers, ...(isBound ? [] : waysOn(state)), ...(mayDrink ? [drink] : [])];
}

function waysOn({ plan, path, here }: ExtendedState): Choice[] {
  const doors = plan.doors[path.length];
  if (doors) {
    return [
      { command: "left", door: doors.left },
      { command: "right", door: doors.right },
    ];
  }
  const door = { kind: "boss", enemy: plan.boss } as const;
  return [here === "boss" ? { command: "next" } : { command: "next", door }];
}

function offerChoice({ setup, state: { hero } }: ExtendedWorld, command: string): Choice {
  if (OWN_COMMANDS.includes(command)) {
    return { command };
  }
  const offer = rowOf(setup.content.extended.offers, command);
  const lacks = lackFor(hero, offer);
  // What cannot be afforded still shows its whole price.
  const buyer = { ...hero, gold: Math.max(hero.gold, offer.price ?? 0) };
  return {
    command,
    ...(lacks && { lacks }),
    changes: within(buyer, changesIn(offer)),
    ...(offer.risk && { risk: offer.risk }),
  };
}

function drinkChoice(world: ExtendedWorld): Choice {
  const { hero } = world.state;
  if (hero.potions === 0) {
    return { command: "drink", lacks: "potions" };
  }
  if (hero.hp === hero.maxHp) {
    return { command: "drink", lacks: "wounds" };
  }
  return { command: "drink", changes: within(hero, potionIn(world)) };
}

function fightChoices(world: ExtendedWorld, enemy: LivingFoe): Choice[] {
  const { hero } = world.state;
  const { content } = world.setup;
  const rangeOf = (spread: number, damageAt: (luck: number) => number): Range => {
    return { min: damageAt(-spread), max: damageAt(spread) };
  };
  const deals = (move: Move): Range => {
    return rangeOf(content.hero.spread, (luck) => {
      return isParried(enemy, move) ? 0 : heroDamage(world, move, luck);
    });
  };
  const takes = (move: Move): Range => {
    return rangeOf(content.extended.enemySpread, (luck) => enemyDamage(world, enemy, move, luck));
  };
  const choiceOf = (move: Move): Choice => {
    const focus = focusChange(hero, enemy, move);
    return { command: move, takes: takes(move), changes: focus === 0 ? {} : { focus } };
  };
  const attackOf = (move: Move): Choice => Object.assign(choiceOf(move), { deals: deals(move) });
  const lacksFocus = hero.focus < hero.maxFocus;
  return [
    attackOf("strike"),
    choiceOf("guard"),
    lacksFocus ? Object.assign(attackOf("special"), { lacks: "focus" }) : attackOf("special"),
    Object.assign(drinkChoice(world), { takes: takes("drink") }),
  ];
}
