// The bottom row: what matters now, for as long as there is room.
import { stepsApart } from "../../../engine/grid.js";
import { isRaging } from "../../../games/rogue/creatures/traits.js";
import type { CreatureView, RogueView } from "../../../games/rogue/frame.js";
import { INTENTS, theCreature } from "../../../games/rogue/wording/creatures.js";
import { creaturesByThreat, terrainIn } from "../../../games/rogue/wording/places.js";
import { itemsUnderfoot } from "../../../games/rogue/wording/sights.js";
import type { Action, Bindings } from "../../../ui/rogue/keys.js";
import { attacksOnPlayer } from "../../../ui/rogue/marks.js";
import { isUpgrade } from "../../../ui/rogue/preview.js";
import { healthTone } from "../../../ui/tones.js";
import { type Canvas, type Line, lineWidth, type Span } from "../../screen/canvas.js";
import { joined, keyHint } from "../../screen/parts.js";
import { clip } from "../../screen/text.js";
import { creatureTone } from "./map.js";

const GAP = 3;
const TAG_NAME_WIDTH = 20;

export function drawContext(canvas: Canvas, view: RogueView, bindings: Bindings): void {
  const y = canvas.height - 1;
  const hint = (action: Action, meaning: string): Line => keyHint(bindings.label(action), meaning);
  const creatures = creaturesByThreat(view);
  const isCalm = !creatures.some(({ hostile }) => hostile);
  const corner = isCalm ? hint("help", "help") : hint("look", "look");
  const comforts = [
    [[bindings.walkingLabel, "key"] as const, [" move", "plain"] as const],
    hint("explore", "explore"),
    hint("look", "look"),
    hint("inventory", "inventory"),
    hint("log", "messages"),
  ];
  const space = canvas.width - 1 - lineWidth(corner) - GAP;
  const pressing = [
    ...warningsFor(view),
    ...keysForHere(view).map(([action, meaning]) => hint(action, meaning)),
  ];
  const tags = tagsWithin(creatures, space - lineWidth(joined([...pressing, []], GAP)));
  const parts = [...pressing, ...tags, ...(isCalm ? comforts : [])];
  let x = 0;
  for (const part of parts) {
    if (x > 0 && x + lineWidth(part) > space) {
      break;
    }
    x = canvas.writeLine(x, y, part) + GAP;
  }
  if (x - GAP <= space) {
    canvas.writeRight(y, corner);
  }
}

function warningsFor(view: RogueView): Line[] {
  const attacks = attacksOnPlayer(view);
  const [first] = attacks;
  if (!first) {
    return isDying(view) ? [[["Near death!", "bad"]]] : [];
  }
  const damage = attacks.reduce((sum, { damage }) => sum + damage, 0);
  const cost = damage > 0 ? `${damage} damage lands here` : "A web lands here";
  const alarm = damage >= view.player.hp ? " DEADLY " : " DANGER ";
  const advice: Span = [` ${cost}. ${INTENTS[first.type].answer}`, "bad"];
  return [[[alarm, "danger"], advice]];
}

/** Badly hurt, or two rounds from death against the hunters at hand. */
function isDying({ player, creatures }: RogueView): boolean {
  const round = creatures
    .filter((creature) => creature.hunting && stepsApart(creature, player) <= 2)
    .reduce((sum, foe) => sum + foe.damageToYou * (isRaging(foe) ? 2 : 1), 0);
  return healthTone(player.hp, player.maxHp) === "bad" || player.hp <= 2 * round;
}

function keysForHere(view: RogueView): (readonly [Action, string])[] {
  const terrain = terrainIn(view, view.player);
  const canHeal = view.inventory.some(({ heals }) => heals) && !view.player.conditions.withered;
  const offers = [
    ["use", "heal", isDying(view) && canHeal],
    ["pickup", "pick up", itemsUnderfoot(view).length > 0],
    ["equip", "equip", view.inventory.some((stack) => isUpgrade(view, stack))],
    ["down", "descend", terrain === ">"],
    ["up", view.depth === 1 ? "leave" : "climb", terrain === "<"],
    ["pray", "pray", terrain === "_"],
  ] as const;
  return offers.filter(([, , applies]) => applies).map(([action, meaning]) => [action, meaning]);
}

/** A word or two for what it is doing. */
export function doingOf({ intent, mood, hostile }: CreatureView): Span {
  if (intent) {
    return [INTENTS[intent.type].tag, "bad"];
  }
  if (mood === "wandering") {
    return [hostile ? "unaware" : "harmless", "faint"];
  }
  return [mood, mood === "hunting" ? "warning" : "faint"];
}

/** As many as fit, and a count of the others. Their damage is told if all fit even so. */
function tagsWithin(creatures: readonly CreatureView[], width: number): Line[] {
  const tags = creatures.map(creatureTag);
  const withDamage = creatures.map((creature): Line => {
    const { damageToYou } = creature;
    return [...creatureTag(creature), [damageToYou > 0 ? `, hits ${damageToYou}` : "", "plain"]];
  });
  const shortened = tags.map((_, index): Line[] => {
    return [...tags.slice(0, -1 - index), [[`+${index + 1} in sight`, "faint"]]];
  });
  const forms = [withDamage, tags, ...shortened];
  return forms.find((form) => lineWidth(joined(form, GAP)) <= width) ?? [];
}

function creatureTag(creature: CreatureView): Line {
  const { glyph, hp, maxHp, elite } = creature;
  const name = elite ? `${theCreature(creature)} (elite)` : creature.name;
  return [
    [glyph, creatureTone(creature)],
    [` ${clip(name, TAG_NAME_WIDTH)} `, "plain"],
    [`${hp}/${maxHp} `, healthTone(hp, maxHp)],
    doingOf(creature),
  ];
}
