// The bottom row: what matters now, for as long as there is room.

import { healthTone, type Span } from "../../../kit/play/tones.js";
import { type Canvas, type Line, lineWidth } from "../../../kit/terminal/screen/canvas.js";
import { joined, keyHint } from "../../../kit/terminal/screen/parts.js";
import { clip } from "../../../kit/terminal/screen/text.js";
import type { CreatureView, Moment } from "../frame/view.js";
import { theCreature } from "../frame/wording/creatures.js";
import { tagHit } from "../frame/wording/fights.js";
import { creaturesByThreat } from "../frame/wording/places.js";
import { creatureGlyph, doingOf } from "../play/appearance.js";
import { chooseInFight } from "../play/fight.js";
import type { Action, Bindings } from "../play/keys.js";
import { offersHere, perilOf } from "../play/predicament.js";
import { runeStepHints } from "./rune-cards.js";

const GAP = 3;
const TAG_NAME_WIDTH = 20;

export function drawBottomRow(canvas: Canvas, moment: Moment, bindings: Bindings): void {
  const y = canvas.height - 1;
  const hint = (action: Action, meaning: string): Line => keyHint(bindings.label(action), meaning);
  const creatures = creaturesByThreat(moment.view);
  const isCalm = !creatures.some(({ hostile }) => hostile);
  const corner = isCalm ? hint("help", "help") : hint("look", "look");
  const comforts = [
    [[bindings.walkingLabel, "key"] as const, [" move", "plain"] as const],
    moment.view.trial ? hint("wait", "wait") : hint("explore", "explore"),
    hint("look", "look"),
    hint("inventory", "inventory"),
    moment.view.runes.length > 0 ? hint("runes", "runes") : hint("log", "messages"),
  ];
  const tactics = [
    ...("command" in chooseInFight(moment) ? [hint("fight", "fight")] : []),
    ...(moment.view.runes.length > 0 ? [hint("runes", "runes")] : []),
  ];
  const space = canvas.width - 1 - lineWidth(corner) - GAP;
  const pressing = [
    ...warningsFor(moment),
    ...offersHere(moment)
      .filter(([action]) => isCalm || action !== "temper")
      .map(([action, meaning]) => hint(action, meaning)),
    ...runeStepHints(moment.view, bindings),
  ];
  const tags = tagsWithin(moment, creatures, space - lineWidth(joined([...pressing, []], GAP)));
  const parts = [...pressing, ...tags, ...(isCalm ? comforts : tactics)];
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

function warningsFor(moment: Moment): Line[] {
  const { alarm, text } = perilOf(moment) ?? {};
  if (text === undefined) {
    return [];
  }
  const advice: Span = [alarm ? ` ${text}` : text, "bad"];
  return [alarm ? [[` ${alarm} `, "danger"], advice] : [advice]];
}

/** As many as fit, and a count of the others. The first one's damage and worth come before the rest. */
function tagsWithin(moment: Moment, creatures: readonly CreatureView[], width: number): Line[] {
  const tags = creatures.map(creatureTag);
  const full = creatures.map((creature): Line => {
    const hit = tagHit(moment, creature);
    return [
      ...creatureTag(creature),
      [hit && `, ${hit}`, "plain"],
      [moment.view.trial ? "" : `, ${creature.xp} xp`, "gold"],
    ];
  });
  const firstFull = [...full.slice(0, 1), ...tags.slice(1)];
  const shortened = (all: readonly Line[]): Line[][] => {
    return all.map((_, index): Line[] => {
      return [...all.slice(0, -1 - index), [[`+${index + 1} in sight`, "faint"]]];
    });
  };
  const forms = [full, firstFull, tags, ...shortened(firstFull).slice(0, -1), ...shortened(tags)];
  return forms.find((form) => lineWidth(joined(form, GAP)) <= width) ?? [];
}

function creatureTag(creature: CreatureView): Line {
  const { hp, maxHp, elite, king } = creature;
  const name = elite ? `${theCreature(creature)} (elite)` : creature.name;
  return [
    creatureGlyph(creature),
    [` ${clip(name, TAG_NAME_WIDTH)} `, "plain"],
    [`${hp}/${maxHp} `, healthTone(hp, maxHp)],
    [king ? `phase ${king.phase}/${king.phases.length} ` : "", "warning"],
    doingOf(creature),
  ];
}
