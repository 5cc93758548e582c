import type { Frame } from "../../../../engine/game.js";
import type { RogueEvent } from "../../frame/events.js";
import { KnownLevel } from "../../frame/known-level.js";
import type { RogueView } from "../../frame/view.js";
import type { Rogue } from "../../types.js";
import { Surroundings } from "../errands/surroundings.js";
import { describeChanges, describeFinds } from "./changes.js";
import { describeGround, warningsAt } from "./ground.js";
import { ThreatReport } from "./threats.js";

/** Says where things stand after a turn or an errand: threats first, and then only what is new. */
export class Narrator {
  readonly #threats = new ThreatReport();
  #before: RogueView | undefined;
  #ground = "";
  #isHpNews = true;

  /** Give it every frame, even those that it is not to tell. */
  read({ events }: Frame<Rogue>): void {
    this.#isHpNews ||= events.some(changesHp);
  }

  /** `happenings` are the messages since it last told. */
  tell({ view, commands }: Frame<Rogue>, happenings: readonly string[]): string[] {
    const here = new Surroundings(view, new KnownLevel());
    const before = this.#before;
    const beforeHere = before?.depth === view.depth ? before : undefined;
    const ground = describeGround(here);
    const lines = [
      ...this.#threats.tell(here, commands),
      ...happenings,
      ...describeChanges(before ?? view, view, this.#isHpNews),
      ...describeFinds(beforeHere, view),
      ...(beforeHere && ground === this.#ground ? [] : [ground]),
      ...warningsAt(here),
    ];
    this.#before = view;
    this.#ground = ground;
    this.#isHpNews = false;
    return lines;
  }
}

function changesHp(event: RogueEvent): boolean {
  if (event.type === "attack" || event.type === "harm") {
    return event.target === "player";
  }
  return event.type === "use" ? event.healed > 0 : ["heal", "levelUp"].includes(event.type);
}
