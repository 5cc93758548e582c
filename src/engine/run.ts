import { clone, decode, thaw } from "./codec.js";
import { readCommandLine } from "./command-line.js";
import { freeze } from "./freeze.js";
import type { Frame, Game, Parts, Recipe, Setup, World } from "./game.js";
import { badSave, type readSave, type Save, writeSave } from "./save.js";

/** One game being played. */
export interface Run<P extends Parts> {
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

export function createRecipe<P extends Parts>(
  game: Game<P>,
  input: Readonly<Record<string, unknown>>,
): Recipe<P> {
  return freeze({ game: game.id, rulesVersion: game.rulesVersion, ...game.prepare(input) });
}

export function startRun<P extends Parts>(
  game: Game<P>,
  setup: Setup<P>,
  state: P["state"] = game.createState(setup),
): Run<P> {
  return new GameRun(game, setup, state);
}

export function resumeRun<P extends Parts>(
  game: Game<P>,
  save: ReturnType<typeof readSave>,
): Run<P> {
  if (save.setup.rulesVersion > game.rulesVersion) {
    throw badSave(`this save has rules version ${save.setup.rulesVersion}, from a newer Barrow.`);
  }
  // The checksum has shown that these are what `save()` wrote.
  const setup = freeze(thaw(save.setup)) as Setup<P>;
  const frame = freeze(thaw(save.frame)) as Frame<P>;
  return new GameRun(game, setup, decode(save.state) as P["state"], frame);
}

class GameRun<P extends Parts> implements Run<P> {
  readonly #game: Game<P>;
  readonly #world: World<P>;
  #frame: Frame<P>;

  constructor(game: Game<P>, setup: Setup<P>, state: P["state"], frame?: Frame<P>) {
    this.#game = game;
    this.#world = { setup, state, cache: game.createCache(state) };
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
      const line = readCommandLine(typeof command === "string" ? command : "");
      this.#frame = this.#frameOf(this.#game.step(this.#world, this.#game.parse(line)));
    }
    return this.#frame;
  }

  clone(): Run<P> {
    return new GameRun(this.#game, this.setup, clone(this.#world.state), this.#frame);
  }

  save(): Save {
    return writeSave(this.#world, this.#frame);
  }

  #frameOf(events: P["event"][]): Frame<P> {
    const { setup, state } = this.#world;
    const view = this.#game.view(this.#world);
    const scene = { setup, view, turn: state.turn };
    return freeze({
      protocol: 1,
      game: setup.game,
      turn: state.turn,
      status: state.status,
      score: state.score,
      text: events.flatMap((event) => this.#game.describe(event, scene)),
      events,
      view,
      commands: this.#game.commands(this.#world, view),
    });
  }
}
