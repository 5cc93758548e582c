// What scores, replays and simulations need to know of each game.
import { rowOf } from "../../engine/game.js";
import { counted } from "../../engine/text.js";
import { RANDOM_MAP } from "../../games/doom/content/built-in-maps.js";
import type { HunterKind } from "../../games/doom/content/hunters.js";
import { CLASSIC_RULES, HUNTERS } from "../../games/doom/content/hunters.js";
import { aCreature } from "../../games/rogue/frame/wording/creatures.js";
import { dailyDate } from "../../games/rogue/play/daily.js";
import { enemyOf } from "../../games/small/content/index.js";
import type { GameId, Seen, Setup } from "../start.js";

export interface Fate {
  /** `id` is the one in the content. */
  readonly killer?: { readonly id: string; readonly name: string } | undefined;
  /** The level where the game ended, the deepest reached, and the turns since that was left. */
  readonly depth?: Depth | undefined;
  /** In a game that can be lost by walking out of it. */
  readonly turnedBack?: boolean;
}

interface Depth {
  readonly last: number;
  readonly deepest: number;
  readonly climbTurns: number;
}

interface Facts<Id extends GameId> {
  /** What the game calls a level. */
  readonly levelName: string;
  level(frame: Seen<Id>["frame"]): number | undefined;
  fate(game: Seen<Id>): Fate;
  /** The killer as a sentence names it, where that is not its name in `fate`. */
  culprit?(game: Seen<Id>): string | undefined;
  /** Scores are compared only within one of these. */
  variant(setup: Setup<Id>): string;
  hasOwnContent(setup: Setup<Id>): boolean;
  /** What tables call that, where it is not "changed content". */
  readonly ownContentName?: string;
  isEasier(setup: Setup<Id>): boolean;
  /** Where an option has a bot play. */
  builtInBot?(setup: Setup<Id>): string | undefined;
}

/** The variant of the daily dungeon. */
export const DAILY = "Daily";

const LONGEST_MAP_NAME = 100;

const HUNTER_NAMES: Readonly<Record<HunterKind, string>> = {
  zombie: "the dungeon's bot",
  tracker: "a tracker",
  looter: "a looter",
};

const rogue: Facts<"rogue"> = {
  levelName: "depth",
  level: ({ view }) => view.depth,
  fate({ frame: { events, view, status }, setup }) {
    const [id] = events.flatMap((event) => (event.type === "death" ? [event.creature] : []));
    return {
      killer: id === undefined ? undefined : { id, name: rowOf(setup.content.creatures, id).name },
      depth: { last: view.depth, deepest: view.deepest, climbTurns: view.climbTurns },
      turnedBack: status === "lost" && events.some(({ type }) => type === "escape"),
    };
  },
  culprit({ frame: { events } }) {
    return events.flatMap((event) => (event.type === "death" ? [aCreature(event)] : []))[0];
  },
  variant: (setup) => (dailyDate(setup) ? DAILY : ""),
  hasOwnContent: ({ options }) => options.content !== undefined,
  isEasier: ({ options }) => options.depth > 1,
};

const doom: Facts<"doom"> = {
  levelName: "level",
  level: () => undefined,
  fate({ frame: { events }, setup: { options } }) {
    switch (events[0]?.type) {
      case "caught":
        return { killer: { id: options.hunter, name: HUNTER_NAMES[options.hunter] } };
      case "outrun":
        return { killer: { id: "outrun", name: "a looter that left first" } };
      case "robbed":
        return { killer: { id: "robbed", name: "a looter that took too much" } };
      default:
        return {};
    }
  },
  variant({ options: { mapName, hunter, hunters }, content }) {
    const map = mapName === RANDOM_MAP ? "Random maps" : content.name.slice(0, LONGEST_MAP_NAME);
    const isClassic = hunter === CLASSIC_RULES.hunter && hunters === CLASSIC_RULES.hunters;
    return isClassic ? map : `${map}, ${counted(hunters, HUNTERS[hunter].noun)}`;
  },
  hasOwnContent: ({ options }) => options.map !== undefined,
  ownContentName: "own map",
  isEasier: ({ options }) => options.lantern || options.hunters < CLASSIC_RULES.hunters,
};

const small: Facts<"small"> = {
  levelName: "floor",
  level: ({ view }) => ("floor" in view ? view.floor : undefined),
  fate({ frame, setup }) {
    const id = frame.events.find((event) => event.type === "death")?.enemy;
    if (id === null) {
      return { killer: { id: "trap", name: "a trap" } };
    }
    return id === undefined ? {} : { killer: { id, name: enemyOf(setup.content, id).name } };
  },
  variant({ options }) {
    return options.rules === "classic"
      ? "Classic"
      : `Extended, ${counted(options.floors, "floor")}`;
  },
  hasOwnContent: ({ options }) => options.content !== undefined,
  isEasier: () => false,
  builtInBot: ({ options }) => ("auto" in options && options.auto ? "tactician" : undefined),
};

const FACTS: { readonly [Id in GameId]: Facts<Id> } = { rogue, doom, small };

export function factsOf<Id extends GameId>({ game }: Pick<Setup<Id>, "game">): Facts<Id> {
  return FACTS[game as Id];
}

export function levelOf<Id extends GameId>(frame: Seen<Id>["frame"]): number | undefined {
  return factsOf<Id>(frame).level(frame);
}
