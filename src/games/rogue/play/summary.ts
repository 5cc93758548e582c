// What happened in a game, gathered from its frames and told at its end.
import type { Frame } from "../../../engine/game.js";
import { capitalized, counted, listed, withArticle, withCommas } from "../../../engine/text.js";
import type { RogueEvent, Who } from "../frame/events.js";
import type { RogueView, StackView } from "../frame/view.js";
import { aCreature, theCreature } from "../frame/wording/creatures.js";
import { nameWithCount } from "../frame/wording/items.js";
import { nameTerms, termsOf } from "../frame/wording/terms.js";
import { describeVictory } from "../frame/wording/treasure.js";
import type { Content, Rogue } from "../types.js";
import { Heist } from "./heist.js";
import { outcomeOf } from "./trials/outcome.js";

const LAST_BLOWS = 4;
const NOTABLE_FOES = 2;

type FinalEvent = RogueEvent & { type: "death" | "quit" | "escape" };

/** The event that ended the game. It need not be the frame's last. */
export function finalEventOf({ events }: Frame<Rogue>): FinalEvent | undefined {
  return events.find((event): event is FinalEvent =>
    ["death", "quit", "escape"].includes(event.type),
  );
}

export interface Summary {
  readonly title: string;
  /** Its name, if a crown was carried out. */
  readonly victory: string | undefined;
  /** Paragraphs. */
  readonly account: readonly string[];
  /** The consumables that were never used, if there are any. */
  readonly unused: readonly string[];
  /** The rest of the pack, what was equipped first. */
  readonly pack: readonly string[];
}

interface Wound {
  readonly source: string;
  readonly damage: number;
}

/** What is worth telling at the end: the last wounds, the closest call and the greatest foes. */
export class Highlights {
  #wounds: Wound[] = [];
  #notableFoes: (Who & { xp: number; depth: number })[] = [];
  #closestCall: { hp: number; maxHp: number; depth: number } | undefined;

  readonly #heist = new Heist();
  readonly #content: Content | undefined;

  /** With the content, a named victory is told in full. Line mode has just printed it. */
  constructor(content?: Content) {
    this.#content = content;
  }

  /** Give it every frame, once. */
  read(frame: Frame<Rogue>): void {
    const { events, view } = frame;
    this.#heist.read(frame);
    for (const event of events) {
      if (event.type === "kill" && event.xp > 0 && !event.king) {
        this.#noteKill({ ...event, depth: view.depth });
      } else if (event.type === "attack" && event.target === "player") {
        this.#noteWound(theCreature(event), event, view);
      } else if (event.type === "harm" && event.target === "player") {
        const source = event.cause === "poison" ? event.cause : withArticle(event.cause);
        this.#noteWound(source, event, view);
      }
    }
  }

  /** Of the game's last frame. */
  summarize(frame: Frame<Rogue>): Summary {
    const { view } = frame;
    if (view.trial) {
      return { ...outcomeOf(frame), victory: undefined, unused: [], pack: [] };
    }
    const fate = finalEventOf(frame);
    const isUnused = ({ kind }: StackView): boolean => kind === "consumable";
    const rest = view.inventory.filter((stack) => !isUnused(stack) && !stack.curse);
    const victory = fate?.type === "escape" ? fate.victory : undefined;
    const peril = fate?.type === "death" ? this.#lastBlows() : this.#narrowestEscape();
    return {
      title: victory ?? titleOf(frame),
      victory,
      account: [
        victory && this.#content ? describeVictory(victory, this.#content) : "",
        [...describeFate(view, fate), ...peril].join(" "),
        this.#deeds(frame),
        this.#heist.describe(frame).join(" "),
      ].filter((text) => text !== ""),
      unused: view.inventory.filter(isUnused).map(nameWithCount),
      pack: rest
        .sort((a, b) => Number(b.equipped) - Number(a.equipped))
        .map((stack) => `${nameWithCount(stack)}${stack.equipped ? " (equipped)" : ""}`),
    };
  }

  #noteKill(foe: Who & { xp: number; depth: number }): void {
    const others = this.#notableFoes.filter(({ name }) => name !== foe.name);
    const namesake = this.#notableFoes.find(({ name, xp }) => name === foe.name && xp >= foe.xp);
    this.#notableFoes = [...others, namesake ?? foe]
      .sort((a, b) => Number(b.elite) - Number(a.elite) || b.xp - a.xp)
      .slice(0, NOTABLE_FOES);
  }

  #noteWound(source: string, harm: { damage: number; hpLeft: number }, view: RogueView): void {
    this.#wounds = [...this.#wounds, { source, damage: harm.damage }].slice(-LAST_BLOWS);
    const { maxHp } = view.player;
    const closest = this.#closestCall;
    if (!closest || harm.hpLeft * closest.maxHp < closest.hp * maxHp) {
      this.#closestCall = { hp: harm.hpLeft, maxHp, depth: view.depth };
    }
  }

  #lastBlows(): string[] {
    const bySource = new Map<string, string[]>();
    for (const { source, damage } of this.#wounds) {
      bySource.set(source, [...(bySource.get(source) ?? []), String(damage)]);
    }
    const blows = [...bySource].map(([source, damages]) => `${listed(damages)} from ${source}`);
    return blows.length > 0 ? [`Your last wounds: ${blows.join("; ")}.`] : [];
  }

  #narrowestEscape(): string[] {
    const call = this.#closestCall;
    return call && call.hp * 2 <= call.maxHp
      ? [`Your closest call was at depth ${call.depth}, with ${call.hp} of ${call.maxHp} hp.`]
      : [];
  }

  #deeds({ view, turn }: Frame<Rogue>): string {
    const { kills, level } = view.player;
    const foes = this.#notableFoes.map((foe) => `${aCreature(foe)} (depth ${foe.depth})`);
    const slain = kills === 0 ? "nothing" : counted(kills, "creature");
    return [
      `In ${counted(turn, "turn")} you reached depth ${view.deepest} and level ${level},`,
      `stirred the barrow's wrath to ${view.wrath}, and slew ${slain}.`,
      ...(foes.length > 0 ? [`The greatest: ${listed(foes)}.`] : []),
      ...(termsOf(view).length > 0 ? [`You were ${nameTerms(view)}.`] : []),
    ].join(" ");
  }
}

/** As lines of text, for a front end that has no layout. */
export function linesOfSummary({ account, unused, pack }: Summary): string[] {
  return [
    ...account,
    ...(unused.length > 0 ? [`Never used: ${unused.join(", ")}.`] : []),
    ...(pack.length > 0 ? [`In your pack: ${pack.join(", ")}.`] : []),
  ];
}

function titleOf(frame: Frame<Rogue>): string {
  if (frame.status === "won") {
    return "You escaped!";
  }
  const type = finalEventOf(frame)?.type;
  if (type === "death") {
    return "You died";
  }
  return type === "quit" ? "You gave up" : "You turned back";
}

function describeFate(view: RogueView, fate: FinalEvent | undefined): string[] {
  const { xp } = view.player;
  const treasure = view.stake > xp ? ` and treasure worth ${withCommas(view.stake - xp)}` : "";
  const held = `${withCommas(xp)} experience${treasure}`;
  if (!fate || fate.type === "escape") {
    const climb = view.deepest > 1 ? `, after a climb of ${counted(view.climbTurns, "turn")}` : "";
    return [`You came out into the daylight with ${held}${climb}.`];
  }
  const how = fate.type === "death" ? `${capitalized(aCreature(fate))} killed you` : "You gave up";
  const place = [
    `at depth ${view.depth}`,
    ...(view.depth < view.deepest ? [`on the climb from depth ${view.deepest}`] : []),
    ...(view.stepsToExit === null ? [] : [`${counted(view.stepsToExit, "step")} from daylight`]),
  ];
  const loss = view.stake > 0 ? [`The barrow keeps your ${held}.`] : [];
  return [`${how} ${place.join(", ")}.`, ...loss];
}
