import { describeUnknown } from "../../../../engine/command-line.js";
import { rowOf, type WordingContext } from "../../../../engine/game.js";
import { capitalized, counted, listed, withCommas } from "../../../../engine/text.js";
import { enemyOf } from "../../content/index.js";
import { SPECIALS } from "../../content/specials.js";
import { type Changes, STATS, type Stat } from "../../content/types.js";
import type { Extended } from "../../types.js";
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
import { isOpen } from "./choices.js";
import { DEEDS, ENTRIES, SPECIAL_PROSE } from "./prose.js";
import type { AttackEvent, ExtendedEvent, Lack } from "./view.js";

type ExtendedContext = WordingContext<Extended>;

export function describe(event: ExtendedEvent, context: ExtendedContext): readonly string[] {
  const { hero, floor, floors } = context.view;
  const { content, seed } = context.setup;
  const enemy = "enemy" in event && event.enemy !== null ? called(event.enemy, context) : "";
  const tell = (wordings: readonly string[], blanks: Blanks = {}): string => {
    const wording = choose(wordings, seed, countFor(event, context));
    return fillIn(wording, Object.assign({}, blanks, { hero: hero.name, enemy }));
  };

  switch (event.type) {
    case "start":
      return [tell(PROSE.start, { hp: hero.hp, attack: hero.attack })];
    case "enter": {
      const isLast = event.kind === "boss" && floor === floors;
      const entry = tell(isLast ? PROSE.enter.boss : ENTRIES[event.kind]);
      const door = choose(DEEDS.door, seed, event.room);
      return event.side ? [tell([door], { side: event.side }), entry] : [entry];
    }
    case "floor":
    case "hoard":
    case "open":
    case "shortcut":
    case "detour":
    case "mishap":
    case "potion":
    case "poison":
    case "guard":
    case "parried":
      return [tell(DEEDS[event.type], event)];
    case "take":
      return [tell(rowOf(content.extended.offers, event.offer).told)];
    case "change":
      return [describeChange(hero.name, event.changes, event.totals)];
    case "meet":
      return [tell(enemyOf(content, event.enemy).looks)];
    case "announce":
      return [tell(SPECIAL_PROSE[event.special].warning)];
    case "break":
      return [tell(DEEDS.break, { special: SPECIALS[event.special].name })];
    case "attack":
      return [tellBlow(event, deedsFor(event, context), enemy, context)];
    case "effect":
      return [tell(SPECIAL_PROSE[event.special].effect ?? [], event)];
    case "kill":
      return [tell(enemyOf(content, event.enemy).falls)];
    case "death":
      return [tell(event.enemy === null ? DEEDS.death : PROSE.death), GAME_OVER];
    case "victory":
      return [tell(DEEDS.victory, { hp: hero.hp, gold: hero.gold }), verdictOn(hero.name)];
    case "quit":
      return [tell(PROSE.quit), GAME_OVER];
    case "refused":
      return [`${capitalized(event.command)}: ${describeLack(event.lacks)}.`];
    case "unknownCommand":
      return [`${describeUnknown(event)} ${whatToSend(context)}`];
  }
}

/** It goes up by 1 from one such event to the next, as nearly as the view can tell. */
function countFor({ type }: ExtendedEvent, { view, turn }: ExtendedContext): number {
  if (["enter", "meet", "kill", "take", "hoard", "floor", "open"].includes(type)) {
    // Rooms of one kind are at least two apart.
    return (view.room >> 1) + view.floor * (view.rooms.length >> 1);
  }
  // So are the beats of specials.
  return type === "poison" || type === "potion" ? turn : turn >> 1;
}

function deedsFor(
  blow: AttackEvent,
  { setup: { content }, view }: ExtendedContext,
): readonly string[] {
  if (blow.special === "mighty") {
    return DEEDS.mighty;
  }
  if (blow.attacker === "hero") {
    return heroDeeds(blow, view.hero.attack, content.hero.spread);
  }
  return (blow.special && SPECIAL_PROSE[blow.special].blow) ?? enemyOf(content, blow.enemy).blows;
}

function called(type: string, { setup, view }: ExtendedContext): string {
  return view.here === "boss" ? view.boss.name : commonName(enemyOf(setup.content, type).name);
}

/** "3 attack", "1 potion". */
export function amountOf(stat: Stat, amount: number): string {
  if (stat === "potions") {
    return counted(amount, "potion");
  }
  return `${withCommas(amount)} ${stat === "maxHp" ? "max hp" : stat}`;
}

function describeChange(hero: string, changes: Changes, totals: Changes): string {
  const clause = (verb: string, sign: number): string[] => {
    const parts = STATS.filter((stat) => Math.sign(changes[stat] ?? 0) === sign).map((stat) => {
      return `${amountOf(stat, sign * (changes[stat] ?? 0))} (now ${withCommas(totals[stat] ?? 0)})`;
    });
    return parts.length > 0 ? [`${verb} ${listed(parts)}`] : [];
  };
  return `${hero} ${[...clause("parts with", -1), ...clause("gains", 1)].join(", and ")}.`;
}

const LACKS: Readonly<Partial<Record<Lack, string>>> = {
  wounds: "not hurt",
  potions: "no potions",
  stock: "sold out",
  maxHp: "not enough max hp",
};

export function describeLack(lack: Lack): string {
  return LACKS[lack] ?? `not enough ${lack}`;
}

function whatToSend({ setup, view }: ExtendedContext): string {
  if (setup.options.auto) {
    return 'Send "next" or "quit".';
  }
  const commands = view.choices.filter(isOpen).map(({ command }) => `"${command}"`);
  return `Send a choice or its number (${listed(commands, "or")}), or "quit".`;
}
