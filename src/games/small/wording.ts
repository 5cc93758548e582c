import { LINE_TOO_LONG } from "../../engine/command-line.js";
import type { Scene } from "../../engine/game.js";
import { hashText } from "../../engine/hash.js";
import { capitalized } from "../../engine/text.js";
import { BOSS, enemyOf } from "./content.js";
import { PROSE } from "./prose.js";
import type { RoomKind, Small, SmallEvent } from "./types.js";

type Facts = Readonly<Record<string, string | number>>;

type Blow = SmallEvent & { type: "attack" };

export const ROOM_GLYPHS: Readonly<Record<RoomKind, string>> = {
  item: "?",
  merchant: "M",
  enemy: "X",
  boss: "B",
};

const GAME_OVER = "Game Over.";

export function describe(event: SmallEvent, scene: Scene<Small>): readonly string[] {
  const { hero, room } = scene.view;
  const { content } = scene.setup;
  const tell = (wordings: readonly string[], facts: Facts = {}): string => {
    return fillIn(choose(wordings, scene, room), { hero: hero.name, ...facts });
  };

  switch (event.type) {
    case "start":
      return [tell(PROSE.start, { hp: hero.hp, attack: hero.attack })];
    case "enter":
      return [tell(PROSE.enter[event.kind])];
    case "find":
      return [tell(PROSE.find[event.item])];
    case "offer":
      return [tell(PROSE.offer[event.item]), tell(event.bought ? PROSE.bought : PROSE.notBought)];
    case "potion":
      return [tell(event.amount > 0 ? PROSE.potion : PROSE.uselessPotion, event)];
    case "sword":
      return [tell(event.amount > 0 ? PROSE.sword : PROSE.uselessSword, event)];
    case "meet":
      return [tell(enemyOf(content, event.enemy).looks, { enemy: called(event.enemy, scene) })];
    case "attack":
      return [describeBlow(event, scene)];
    case "kill":
      return [tell(enemyOf(content, event.enemy).falls, { enemy: called(event.enemy, scene) })];
    case "death":
      return [tell(PROSE.death, { enemy: called(event.enemy, scene) }), GAME_OVER];
    case "victory":
      return [tell(PROSE.victory, { hp: hero.hp }), `${hero.name} has beaten the dungeon!`];
    case "quit":
      return [tell(PROSE.quit), GAME_OVER];
    case "unknownCommand":
      return [`${event.tooLong ? LINE_TOO_LONG : "Unknown command."} Send "next" or "quit".`];
  }
}

function describeBlow(blow: Blow, scene: Scene<Small>): string {
  const { hero } = scene.view;
  const { content } = scene.setup;
  const enemy = called(blow.enemy, scene);
  const byHero = blow.attacker === "hero";
  const deeds = byHero ? PROSE.blow[strengthOf(blow, scene)] : enemyOf(content, blow.enemy).blows;
  const deed = choose(deeds, scene, scene.turn);
  const harm = choose(PROSE.harm, scene, scene.turn + (byHero ? 0 : 1));
  const target = byHero ? enemy : hero.name;
  return fillIn(`${deed}: ${harm}`, {
    hero: hero.name,
    enemy,
    target,
    damage: blow.damage,
    hp: blow.hpLeft,
  });
}

/** A blow that kills is never told as a weak one. */
function strengthOf(blow: Blow, { view, setup }: Scene<Small>): "weak" | "fair" | "strong" {
  const luck = blow.damage - view.hero.attack;
  const isNotable = Math.abs(luck) * 2 > setup.content.hero.spread;
  if (isNotable && luck > 0) {
    return "strong";
  }
  return isNotable && blow.hpLeft > 0 ? "weak" : "fair";
}

function called(type: string, { setup }: Scene<Small>): string {
  const { name } = enemyOf(setup.content, type);
  // A capital after the first shows that the name's case is meant.
  const common = /.\p{Lu}/u.test(name) ? name : name.toLowerCase();
  return type === BOSS ? name : `the ${common}`;
}

/**
 * The seed picks where each list starts, and `count` walks on from there, so that a wording is not
 * heard twice running. No stream is drawn on.
 */
function choose(wordings: readonly string[], { setup }: Scene<Small>, count: number): string {
  const first = hashText(setup.seed, hashText(wordings[0] ?? "", 0)) >>> 0;
  return wordings[(first + count + wordings.length) % wordings.length] ?? "";
}

function fillIn(wording: string, facts: Facts): string {
  return wording.replace(/\{(\w+)\}/g, (blank, name: string, at: number) => {
    const fact = Object.hasOwn(facts, name) ? String(facts[name]) : blank;
    return at === 0 || wording.endsWith(". ", at) ? capitalized(fact) : fact;
  });
}
