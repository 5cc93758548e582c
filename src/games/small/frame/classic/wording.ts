import { describeUnknown } from "../../../../engine/command-line.js";
import type { WordingContext } from "../../../../engine/game.js";
import { BOSS, enemyOf } from "../../content/index.js";
import type { Classic } from "../../types.js";
import { PROSE } from "../prose.js";
import {
  type Blanks,
  choose,
  commonName,
  fillIn,
  GAME_OVER,
  heroDeeds,
  tellBlow,
  verdictOn,
} from "../wording.js";
import type { ClassicEvent, ClassicRoomKind } from "./view.js";

export const ROOM_GLYPHS: Readonly<Record<ClassicRoomKind, string>> = {
  item: "?",
  merchant: "M",
  enemy: "X",
  boss: "B",
};

export function describe(event: ClassicEvent, context: WordingContext<Classic>): readonly string[] {
  const { hero, room } = context.view;
  const { content, seed } = context.setup;
  const enemy = "enemy" in event ? called(event.enemy, context) : "";
  const tell = (wordings: readonly string[], blanks: Blanks = {}): string => {
    return fillIn(choose(wordings, seed, room), { hero: hero.name, enemy, ...blanks });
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
      return [tell(enemyOf(content, event.enemy).looks)];
    case "attack": {
      const deeds =
        event.attacker === "hero"
          ? heroDeeds(event, hero.attack, content.hero.spread)
          : enemyOf(content, event.enemy).blows;
      return [tellBlow(event, deeds, enemy, context)];
    }
    case "kill":
      return [tell(enemyOf(content, event.enemy).falls)];
    case "death":
      return [tell(PROSE.death), GAME_OVER];
    case "victory":
      return [tell(PROSE.victory, { hp: hero.hp }), verdictOn(hero.name)];
    case "quit":
      return [tell(PROSE.quit), GAME_OVER];
    case "unknownCommand":
      return [`${describeUnknown(event)} Send "next" or "quit".`];
  }
}

function called(type: string, { setup }: WordingContext<Classic>): string {
  const { name } = enemyOf(setup.content, type);
  return type === BOSS ? name : commonName(name);
}
