import type { CommandLine } from "./command-line.js";
import type { Frozen } from "./freeze.js";
import type { OptionTable } from "./options.js";

export type Status = "playing" | "won" | "lost";

/** What the engine reads in every game's state. */
export interface Progress {
  turn: number;
  status: Status;
  score: number;
}

/** The types that make one game differ from another. */
export interface GameTypes {
  id: string;
  /** The options as a caller gives them. */
  input: object;
  /** The options once checked, with their defaults. */
  options: object;
  content: object;
  /** JSON values and byte arrays, random streams included: all that a clone or a save copies. */
  state: Progress;
  /** Whatever can be worked out again from the state. Never saved. */
  cache: unknown;
  command: unknown;
  event: { type: string };
  view: object;
}

/** All that decides a game but its seed. */
export interface Recipe<T extends GameTypes = GameTypes> {
  readonly game: T["id"];
  readonly rulesVersion: number;
  readonly options: Readonly<T["options"]>;
  readonly content: Frozen<T["content"]>;
}

export interface Setup<T extends GameTypes = GameTypes> extends Recipe<T> {
  readonly seed: string;
}

/** All that a player may know after a command. */
export interface Frame<T extends GameTypes = GameTypes> {
  readonly protocol: 1;
  readonly game: T["id"];
  readonly turn: number;
  readonly status: Status;
  readonly score: number;
  readonly text: readonly string[];
  readonly events: readonly Readonly<T["event"]>[];
  readonly view: Readonly<T["view"]>;
  readonly commands: readonly string[];
}

/** The whole truth of a run, which only the rules see. */
export interface World<T extends GameTypes> {
  readonly setup: Setup<T>;
  readonly state: T["state"];
  readonly cache: T["cache"];
}

/** What wording may draw on. It gets no state, so it can neither leak a secret nor disturb a roll. */
export interface WordingContext<T extends GameTypes> {
  readonly setup: Setup<T>;
  readonly view: T["view"];
  readonly turn: number;
}

/** The part of a game in which two sets of its rules may differ. */
export type Rules<T extends GameTypes> = Pick<
  Game<T>,
  "createState" | "begin" | "step" | "view" | "commands" | "describe"
>;

/** Brings what was stored under one rules version to the next. A part that has not changed is left out. */
export interface Migration {
  /**
   * The earlier version's built-in content. With it, a save gets the next version's content, and keeps
   * whatever it had changed. Without it, a save keeps its content as it is.
   */
  readonly builtIn?: object;
  /** Renames or drops the options that the next version would refuse. A new one gets its default. */
  options?(options: object): object;
  /** Completes those options and that content, such as a user's own rows, which lack any new key. */
  setup?(setup: Setup): Pick<Setup, "options" | "content">;
  /** It may change the state that it is given. `setup` is migrated already. */
  state?(state: Progress, setup: Setup): Progress;
  /** Fills in what today's screens read, for watching a recording. */
  view?(view: object): object;
}

export interface Game<T extends GameTypes = GameTypes> {
  readonly id: T["id"];
  /** Raised when a released seed's frames change. */
  readonly rulesVersion: number;
  /** One for each earlier version, under the number that it leads from. */
  readonly migrations?: Readonly<Record<number, Migration>>;
  /** Beside `seed`, which every game takes. */
  readonly options: OptionTable;
  /** The tables or the map that these options name. Throws a BarrowError. */
  loadContent(options: T["options"]): Recipe<T>["content"];
  /** Where options name rows of the content, which files may have changed. Throws a BarrowError. */
  checkRecipe?(recipe: Recipe<T>): void;
  /** Settles the options that are open. */
  optionsFor?(recipe: Recipe<T>, seed: string): Recipe<T>["options"];
  /** The reverse: without what that would settle unasked. */
  optionsAsked?(setup: Setup<T>): Recipe<T>["options"];
  /** Where each seed has content of its own, in place of the recipe's. */
  contentFor?(recipe: Recipe<T>, seed: string): Recipe<T>["content"];
  createState(setup: Setup<T>): T["state"];
  /** For a clone, `original` is the cache of the run that it copies, to take over what is costly. */
  createCache(state: T["state"], original?: T["cache"]): T["cache"];
  /** Whatever happens before the first command. */
  begin(world: World<T>): T["event"][];
  /** Runs share what it gives, so nothing may change that. */
  parse(line: CommandLine): T["command"];
  step(world: World<T>, command: T["command"]): T["event"][];
  view(world: World<T>): T["view"];
  commands(world: World<T>, view: T["view"]): readonly string[];
  describe(event: T["event"], context: WordingContext<T>): readonly string[];
}

/** A row of a content table, by an id that the rules took from that table. */
export function rowOf<Row>(table: Readonly<Record<string, Row>>, id: string): Row {
  const row = table[id];
  if (row === undefined) {
    throw new RangeError(`the content has no "${id}"`);
  }
  return row;
}
