import type { UnknownCommand } from "../../engine/command-line.js";
import type { Progress, World } from "../../engine/game.js";
import type { Direction, Point } from "../../engine/grid.js";
import type { Stream } from "../../engine/random.js";
import type { DoomMap } from "./content/map/map.js";
import type { Chart, Patch } from "./frame/chart.js";

export type Replies = "classic" | "course";

export type HunterKind = "zombie" | "tracker" | "looter";

/** The options that change the rules. */
export interface DoomRules {
  readonly hunter: HunterKind;
  /** How many are asked for. A small map may have room for fewer. */
  readonly hunters: number;
  /** Every turn ends with a free LOOK. */
  readonly lantern: boolean;
}

export interface DoomInput {
  /** The text of a map file. */
  map?: string | undefined;
  /** A built-in map, or "random" for one that the seed makes. The default is "example". */
  mapName?: string | undefined;
  /** The name of the file that `map` came from: it stands in messages, and names a nameless map. */
  mapFile?: string | undefined;
  replies?: Replies | undefined;
  hunter?: HunterKind | undefined;
  hunters?: number | undefined;
  lantern?: boolean | undefined;
}

export type DoomOptions = DoomInput & DoomRules & { replies: Replies };

export interface Walker {
  readonly start: Point;
  at: Point;
  /** Each step taken, as n, e, s or w. A string, so that clones share it. */
  steps: string;
}

export interface Sighting extends Point {
  readonly turn: number;
}

/** All that a hunter knows. A zombie makes no use of it. */
export interface Mind {
  /** Its own, so that no roll of another's can tell it anything. */
  random: Stream;
  chart: Chart;
  /** The steps that it means to take next, as n, e, s or w. */
  route: string;
  /** Where it last saw the player, while that is worth going by. */
  quarry: Point | null;
  gold: number;
  goldToWin: number | null;
}

export interface Hunter extends Walker {
  mind: Mind;
  /** A map's `B` may be walled off, and then its gold is not the player's. */
  readonly sharesRegion: boolean;
}

/** Positions here are the map's own. Only the view makes them relative to the start. */
export interface DoomState extends Progress {
  random: Stream;
  player: Walker;
  hunters: Hunter[];
  sightings: Sighting[];
  gold: number;
  /** How much more gold the player's region can lose, and still be won. */
  spareGold: number;
  /** The tiles whose gold is gone, by "x,y". */
  taken: Record<string, true>;
  knowsGoal: boolean;
  chart: Chart;
}

export type DoomCommand =
  | { type: "hello" | "gold" | "pickup" | "look" | "quit" }
  | { type: "move"; direction: Direction }
  | UnknownCommand;

export type DoomEvent =
  | { type: "hello"; goldToWin: number }
  | { type: "gold"; gold: number }
  | { type: "move"; direction: Direction; success: boolean }
  | { type: "pickup"; success: boolean; gold: number }
  | { type: "look"; rows: readonly string[] }
  | { type: "lantern"; rows: readonly string[] }
  | { type: "quit"; won: boolean; onExit: boolean; gold: number; goldToWin: number }
  | { type: "caught"; mover: "hunter" | "player" }
  | { type: "outrun" }
  | { type: "robbed" }
  | UnknownCommand;

/** Where a walk began, and each step of it as n, e, s or w. */
export interface Path extends Point {
  readonly steps: string;
}

/** The map around the player, as it is at the end. */
export interface Reveal extends Patch {
  /** The start, counted from the map's top left corner. */
  readonly origin: Point;
  readonly hunters: readonly Point[];
  readonly paths: { readonly player: Path; readonly hunters: readonly Path[] };
}

/** Only what replies have told the player. Positions are relative to the start. */
export interface DoomView {
  readonly player: Point;
  readonly gold: number;
  readonly goldToWin: number | null;
  readonly known: Patch;
  readonly hunters: readonly Sighting[];
  /** Only where they are not the classic ones. */
  readonly rules?: DoomRules;
  readonly reveal?: Reveal;
}

export interface Doom {
  id: "doom";
  input: DoomInput;
  options: DoomOptions;
  content: DoomMap;
  state: DoomState;
  /** The last `known`, which stands until the player moves or learns something. */
  cache: { known: Patch | null };
  command: DoomCommand;
  event: DoomEvent;
  view: DoomView;
}

export type DoomWorld = World<Doom>;
