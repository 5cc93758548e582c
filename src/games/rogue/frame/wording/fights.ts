// The forecast in words: at length for a card or a listener, and briefly for a panel.
import { describeOffset } from "../../../../engine/grid.js";
import { counted } from "../../../../engine/text.js";
import { type Cost, type Duel, duelAgainst, heaviestHitOf, landingFrom } from "../forecast.js";
import { marks } from "../reading.js";
import { has } from "../rulebook.js";
import type { CreatureView, IntentType, IntentView, Moment } from "../view.js";
import { INTENTS, theCreature } from "./creatures.js";
import { saidOf } from "./pronouns.js";

export function describeCost({ least, most }: Cost): string {
  return least < most ? `up to ${most}` : String(most);
}

/** What to do about an announced attack. It offers only what would work. */
export function answerTo(moment: Moment, foe: CreatureView, type: IntentType): string {
  const { answer, isStoppedByDeath } = INTENTS[type];
  const duel = isStoppedByDeath && moment.view.player.hp > 0 ? duelAgainst(moment, foe) : undefined;
  const isWeak = duel?.ending === "slain" && duel.turns === 1;
  return saidOf(foe, isWeak ? answer.replace(/\.$/, ", or slay it.") : answer);
}

/** Whether what it has announced would catch the player, and the answer to it. */
export function describeIntent(moment: Moment, foe: CreatureView, intent: IntentView): string {
  const answer = answerTo(moment, foe, intent.type);
  const [mark] = intent.tiles;
  if (!mark || moment.view.player.hp === 0) {
    return answer;
  }
  if (intent.type === "summon" || intent.type === "blink") {
    return `The mark is ${describeOffset(moment.view.player, mark)}. ${answer}`;
  }
  const { least, most, turns, catches } = landingFrom(moment, foe);
  const when = turns > 1 ? ` in ${counted(turns, "turn")}` : "";
  if (most > 0) {
    const shield = least === 0 && moment.view.creatures.find((other) => marks(intent, other));
    const unless = shield
      ? `, unless ${theCreature(shield)} stays in ${saidOf(foe, "its way")}`
      : "";
    return `${saidOf(foe, "It")} ${least > 0 ? "will" : "may"} hit you for ${most}${when} if you stay${unless}. ${answer}`;
  }
  return catches && intent.type === "web"
    ? saidOf(foe, `It will catch you${when} if you stay. ${answer}`)
    : saidOf(foe, "It will miss you where you stand.");
}

/** The damage each way, how it ends if the player does nothing but strike, and what would be wiser. */
export function describeFight(moment: Moment, foe: CreatureView): string[] {
  if (moment.view.player.hp === 0) {
    return [];
  }
  const duel = duelAgainst(moment, foe);
  const slaying = describeSlaying(duel, foe, counted);
  const flurry = foe.blowsFromYou > 1 ? ` Your next attack is ${foe.blowsFromYou} blows.` : "";
  const dealt = `You hit it for ${foe.damageFromYou}${slaying && `, and ${slaying}`}.${flurry}`;
  if (!foe.hostile) {
    return [saidOf(foe, dealt)];
  }
  const hit = heaviestHitOf(moment, foe);
  const verb = has(foe, "bursting") ? "bursts" : "hits you";
  const harm = `It ${verb} for ${hit}${hit > foe.damageToYou && verb !== "bursts" ? " in one turn" : ""}.`;
  const ending = `If you only strike, ${describeEnding(duel, counted)}.`;
  const lines = [dealt, hit > 0 ? `${harm} ${ending}` : ending];
  return [...lines.map((line) => saidOf(foe, line)), ...adviceOn(duel, foe)];
}

export interface FightSummary {
  readonly dealt: string;
  readonly taken?: string;
  readonly advice?: string | undefined;
  readonly isGrave?: boolean;
}

/** `isWordy` names what is counted. */
export function summarizeFight(moment: Moment, foe: CreatureView, isWordy: boolean): FightSummary {
  if (moment.view.player.hp === 0) {
    return { dealt: `You hit ${foe.damageFromYou}` };
  }
  const amount: typeof counted = isWordy ? counted : (count) => String(count);
  const duel = duelAgainst(moment, foe);
  const slaying = describeSlaying(duel, foe, amount);
  const dealt = saidOf(foe, `You hit ${foe.damageFromYou}${slaying && `: ${slaying}`}`);
  if (!foe.hostile) {
    return { dealt };
  }
  const hit = tagHit(moment, foe);
  return {
    dealt,
    taken: saidOf(
      foe,
      `${hit ? `It ${hit}` : "No blow reaches you"}: ${describeEnding(duel, amount)}`,
    ),
    advice: adviceOn(duel, foe)[0],
    isGrave: duel.ending === "death" || duel.ending === "close",
  };
}

/** As in "hits 14". Empty if it can do the player no harm. */
export function tagHit(moment: Moment, foe: CreatureView): string {
  const hit = moment.view.player.hp > 0 ? heaviestHitOf(moment, foe) : 0;
  return hit > 0 ? `${has(foe, "bursting") ? "bursts for" : "hits"} ${hit}` : "";
}

function describeSlaying(duel: Duel, foe: CreatureView, amount: typeof counted): string {
  if (duel.attacks === undefined) {
    return "";
  }
  const attacks = amount(duel.attacks, foe.blowsFromYou > 1 ? "attack" : "blow");
  return duel.ending === "death" ? `would need ${attacks}` : `slay it in ${attacks}`;
}

function describeEnding(duel: Duel, amount: typeof counted): string {
  const { ending, hpLost, turns, isCertain } = duel;
  switch (ending) {
    case "slain":
    case "burst":
      return hpLost === 0 ? "you lose no hp" : `you lose ${isCertain ? "" : "up to "}${hpLost} hp`;
    case "endless":
      if (duel.attacks === undefined) {
        return "you never slay it";
      }
      return hpLost > 0 ? `you lose up to ${hpLost} hp, or it strays` : "it may get away";
    case "close":
      return "you may die";
    case "outnumbered":
      return `it ${isCertain ? "raises" : "may raise"} help`;
    case "death":
      return `you ${isCertain ? "" : "may "}die in ${amount(turns, "turn")}`;
  }
}

function adviceOn({ ignored, isShoved }: Duel, foe: CreatureView): string[] {
  if (ignored) {
    return [saidOf(foe, INTENTS[ignored].advice)];
  }
  return isShoved && !has(foe, "reaching")
    ? [saidOf(foe, "Better: after a shove, let it come.")]
    : [];
}
