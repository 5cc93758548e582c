import { clone, decode, thaw } from "./codec.js";
import { readCommandLine } from "./command-line.js";
import { freeze, NONE } from "./freeze.js";
import type { Frame, Game, GameTypes, Recipe, Setup, WordingContext, World } from "./game.js";
import { memoByIdentity, memoByText } from "./memo.js";
import { migrate } from "./migrate.js";
import { readOptions } from "./options.js";
import { damagedSave, newerSave, type Save, type SaveBody, writeSave } from "./save.js";

/** One game being played. */
export interface Run<P extends GameTypes = GameTypes> {
  readonly setup: Setup<P>;
  /** The latest frame. */
  readonly frame: Frame<P>;
  /** Plays one command. It never throws; after the end it returns the last frame. */
  send(command: string): Frame<P>;
  /** An independent copy, hidden state and coming rolls included. */
  clone(): Run<P>;
  /** A snapshot for `load`. */
  save(): Save;
}

/** All that a screen may read of a game. A recording can stand in for a run here. */
export type Seen<P extends GameTypes = GameTypes> = Pick<Run<P>, "setup" | "frame">;

/** A frame, and the command that led to it. A game's first frame has none. */
export interface Step<P extends GameTypes = GameTypes> {
  readonly command?: string | undefined;
  readonly frame: Frame<P>;
}

/** Checks the options. Throws a BarrowError. */
export function createRecipe<P extends GameTypes>(game: Game<P>, input?: P["input"]): Recipe<P> {
  const options = readOptions(game.options, input ?? {}) as P["options"];
  const content = game.loadContent(options);
  return freeze({ game: game.id, rulesVersion: game.rulesVersion, options, content });
}

export function createSetup<P extends GameTypes>(
  game: Game<P>,
  recipe: Recipe<P>,
  seed: string,
): Setup<P> {
  const { rulesVersion, options } = recipe;
  const content = game.contentFor?.(recipe, seed) ?? recipe.content;
  return freeze({ game: game.id, rulesVersion, options, content, seed });
}

export function startRun<P extends GameTypes>(
  game: Game<P>,
  setup: Setup<P>,
  state: P["state"] = game.createState(setup),
): Run<P> {
  return new GameRun(game, setup, state, { isBare: false });
}

/**
 * For a built-in bot whose game nobody will read. The rules and the frames are the same, but the frames
 * have no text and are not frozen, which in a short turn is most of the work.
 */
export function startBareRun<P extends GameTypes>(game: Game<P>, setup: Setup<P>): Run<P> {
  return new GameRun(game, setup, game.createState(setup), { isBare: true });
}

export function resumeRun<P extends GameTypes>(game: Game<P>, save: SaveBody): Run<P> {
  const { rulesVersion } = save.setup;
  if (rulesVersion > game.rulesVersion) {
    throw newerSave(`has rules version ${rulesVersion}`);
  }
  try {
    const stored = freeze(thaw(save.setup)) as Setup<P>;
    const last = freeze(thaw(save.frame)) as Frame<P>;
    const migrated = migrate(game, stored, decode(save.state) as P["state"]);
    const { state } = migrated;
    const setup = migrated.setup as Setup<P>;
    // A checksum only shows accidents, so a copy of the state is tried out as well.
    const trial = clone(state);
    const world = { setup, state: trial, cache: game.createCache(trial) };
    const view = game.view(world);
    const commands = game.commands(world, view);
    if (state.turn !== last.turn || state.status !== last.status) {
      throw new RangeError("it is not that of its last frame");
    }
    const frame = setup === stored ? last : freeze({ ...last, score: state.score, view, commands });
    return new GameRun(game, setup, state, { isBare: false, frame });
  } catch (error) {
    const why = error instanceof RangeError ? `: ${error.message}` : "";
    throw damagedSave(`its state cannot be played${why}`);
  }
}

/** As `run.save()`, with a front end's metadata, and quicker: it is only to be written out. */
export function saveWithMetadata<P extends GameTypes>(run: Run<P>, metadata: object): Save {
  return (run as GameRun<P>)[WITH_METADATA](metadata);
}

/** A name that programs cannot come to rely on. */
const WITH_METADATA = Symbol("with metadata");

/** A player sends the same few lines again and again. */
const parserOf = memoByIdentity((game: Pick<Game<GameTypes>, "parse">) => {
  return memoByText((line) => game.parse(readCommandLine(line)));
});

interface RunOptions<P extends GameTypes> {
  readonly isBare: boolean;
  /** The latest, if the game has begun. */
  readonly frame?: Frame<P>;
  /** That of the run which this one copies. */
  readonly cache?: P["cache"];
}

class GameRun<P extends GameTypes> implements Run<P> {
  readonly #game: Game<P>;
  readonly #world: World<P>;
  readonly #parse: (line: string) => P["command"];
  readonly #isBare: boolean;
  #frame: Frame<P>;

  constructor(
    game: Game<P>,
    setup: Setup<P>,
    state: P["state"],
    { isBare, frame, cache }: RunOptions<P>,
  ) {
    this.#game = game;
    this.#parse = parserOf(game);
    this.#isBare = isBare;
    this.#world = { setup, state, cache: game.createCache(state, cache) };
    this.#frame = frame ?? this.#frameOf(game.begin(this.#world));
  }

  get setup(): Setup<P> {
    return this.#world.setup;
  }

  get frame(): Frame<P> {
    return this.#frame;
  }

  send(command: string): Frame<P> {
    if (this.#frame.status === "playing") {
      const parsed = this.#parse(typeof command === "string" ? command : "");
      this.#frame = this.#frameOf(this.#game.step(this.#world, parsed));
    }
    return this.#frame;
  }

  clone(): Run<P> {
    const { setup, state, cache } = this.#world;
    const options = { isBare: this.#isBare, frame: this.#frame, cache };
    return new GameRun(this.#game, setup, clone(state), options);
  }

  save(): Save {
    return thaw(writeSave(this.#world, this.#frame));
  }

  [WITH_METADATA](metadata: object): Save {
    return writeSave(this.#world, this.#frame, metadata);
  }

  #frameOf(events: P["event"][]): Frame<P> {
    const { setup, state } = this.#world;
    const view = this.#game.view(this.#world);
    const frame: Frame<P> = {
      protocol: 1,
      game: setup.game,
      turn: state.turn,
      status: state.status,
      score: state.score,
      text: this.#isBare ? NONE : this.#textOf(events, { setup, view, turn: state.turn }),
      events,
      view,
      commands: this.#game.commands(this.#world, view),
    };
    return this.#isBare ? frame : freezeFrame(frame);
  }

  #textOf(events: readonly P["event"][], context: WordingContext<P>): readonly string[] {
    let text: readonly string[] = NONE;
    for (const event of events) {
      const lines = this.#game.describe(event, context);
      if (lines.length > 0) {
        text = text.length > 0 ? [...text, ...lines] : lines;
      }
    }
    return text;
  }
}

/** As `freeze`, without a look at each field. */
function freezeFrame<P extends GameTypes>(frame: Frame<P>): Frame<P> {
  freeze(frame.text);
  freeze(frame.events);
  freeze(frame.view);
  freeze(frame.commands);
  return Object.freeze(frame);
}
