// What Python may ask. python/src/barrow_gym/_games.py is the other side.
import { rowOf } from "../../../engine/game.js";
import type { Framing, RewardKind } from "../../../kit/gym/encoding.js";
import { layoutOf } from "../../../kit/gym/layout.js";
import { prepareRecordFolder } from "../../../kit/simulation/recordings.js";
import { Batch, encodingOf } from "./batch.js";
import { readDemonstration } from "./demonstration.js";
import type { Settings } from "./environment.js";
import type { Message } from "./messages.js";
import { type Flags, readFlags, recipeFor } from "./options.js";
import { screenOf } from "./screen.js";
import { restore, type Snapshot } from "./snapshots.js";

/** By the place of an environment in its batch. */
type ByPlace<Value> = Readonly<Record<number, Value>>;

type BatchRequest =
  | { ask: "step"; seeds: ByPlace<string> }
  | { ask: "send"; command: string }
  | { ask: "reset"; seeds: ByPlace<string>; isPartial: boolean }
  | { ask: "choose"; options: object; places: number[] }
  | { ask: "snapshots"; knownKeys: (string | null)[] }
  | { ask: "restore"; snapshots: ByPlace<Snapshot | string> }
  | { ask: "advice"; bot: string | null }
  | { ask: "frames" | "screens" };

export type Request =
  | { ask: "read"; game: string; flags: Flags; otherNames: string[]; folder: string }
  | { ask: "open"; id: number; settings: Settings; options: object; count: number }
  | { ask: "copy"; id: number; copyId: number }
  | { ask: "close"; ids: number[] }
  | { ask: "demonstration"; file: string; framing: Framing; reward: RewardKind }
  | (BatchRequest & { id: number });

type Reply = Message<object>;

const DONE: Reply = { head: {} };

/** Copies of an environment share a process, so it may have many batches. */
export class Batches {
  readonly #batches: Record<number, Batch> = {};

  async answer({ head: request, body }: Message<Request>): Promise<Reply> {
    switch (request.ask) {
      case "read":
        process.chdir(request.folder);
        return { head: { options: readFlags(request.game, request.flags, request.otherNames) } };
      case "open":
        return this.#open(request);
      case "copy":
        this.#batches[request.copyId] = this.#find(request.id).copy();
        return DONE;
      case "close":
        this.close(request.ids);
        return DONE;
      case "demonstration": {
        const { block, ...head } = readDemonstration(request.file, request.framing, request.reward);
        return { head: { ...head, block: block.specs }, body: block.bytes };
      }
      default:
        return answerFor(this.#find(request.id), request, body);
    }
  }

  close(ids: readonly number[] = Object.keys(this.#batches).map(Number)): void {
    for (const id of ids) {
      const batch = this.#batches[id];
      delete this.#batches[id];
      batch?.close();
    }
  }

  #find(id: number): Batch {
    return rowOf(this.#batches, String(id));
  }

  async #open({ id, settings, options, count }: Request & { ask: "open" }): Promise<Reply> {
    const { game, framing, recordFolder } = settings;
    const batch = new Batch(settings, new Array(count).fill(await recipeFor(game, options)));
    if (recordFolder !== null) {
      prepareRecordFolder(recordFolder);
    }
    this.#batches[id] = batch;
    const layout = framing && layoutOf(encodingOf(game), framing);
    return { head: { layout, block: batch.block.specs } };
  }
}

async function answerFor(batch: Batch, request: BatchRequest, body?: Uint8Array): Promise<Reply> {
  const { environments, block, settings } = batch;
  switch (request.ask) {
    case "step":
      batch.step(body ?? new Uint8Array(), request.seeds);
      return { head: {}, body: block.bytes };
    case "send": {
      const reward = batch.at(0).send(request.command);
      return { head: { frame: batch.at(0).run.frame, reward } };
    }
    case "reset": {
      const seeds = entriesOf(request.seeds);
      for (const [place, seed] of seeds) {
        batch.at(place).reset(seed);
      }
      const sent = request.isPartial ? block.select(seeds.map(([place]) => place)) : block;
      return { head: {}, body: sent.bytes };
    }
    case "choose": {
      const recipe = await recipeFor(settings.game, request.options);
      for (const place of request.places) {
        batch.at(place).recipe = recipe;
      }
      return DONE;
    }
    case "snapshots": {
      const { knownKeys } = request;
      const snapshots = environments.map((each, place) => each.snapshot(knownKeys[place] ?? null));
      return { head: { snapshots } };
    }
    case "restore":
      return restoreAll(batch, request.snapshots);
    case "advice": {
      const advice = environments.map((each) => {
        const command = each.advice(request.bot);
        return { command, action: command && each.actionOf(command) };
      });
      return { head: { advice } };
    }
    case "frames":
      return { head: { frames: environments.map(({ run }) => run.frame) } };
    case "screens":
      return { head: { screens: await Promise.all(environments.map(screenOf)) } };
  }
}

/** Nothing changes unless every game can be restored. */
function restoreAll(batch: Batch, snapshots: ByPlace<Snapshot | string>): Reply {
  const restored = [];
  for (const [place, snapshot] of entriesOf(snapshots)) {
    const game = restore(batch.settings.game, snapshot);
    if (!game) {
      return { head: { isUnknown: true } };
    }
    restored.push({ place, game });
  }
  for (const { place, game } of restored) {
    batch.at(place).restore(game);
  }
  return { head: {}, body: batch.block.bytes };
}

/** In ascending order of place. */
function entriesOf<Value>(values: ByPlace<Value>): [number, Value][] {
  return Object.entries(values).map(([place, value]) => [Number(place), value]);
}
