// Follows a person's game, and stores what it adds to their progress.
import type { Frame, Setup } from "../../../../engine/game.js";
import { listed } from "../../../../engine/text.js";
import type { Span } from "../../../../kit/play/tones.js";
import { isTrial } from "../../options.js";
import type { Rogue } from "../../types.js";
import { Deeds } from "./deeds.js";
import { FEATS, fulfilledBy } from "./feats.js";
import { countEarned, earn, featsIn } from "./standing.js";
import type { ProgressStore } from "./store.js";

export class Tracker {
  readonly #setup: Setup<Rogue>;
  readonly #store: ProgressStore;
  readonly #met = new Set<string>();
  readonly #fulfilled = new Set<string>();
  #deeds: Deeds | undefined;
  /** How many things the store has been given. None of their sets ever shrinks. */
  #settled = -1;
  #toldProblem: string | undefined;
  #closingWords: readonly Span[] = [];

  private constructor(setup: Setup<Rogue>, store: ProgressStore) {
    this.#setup = setup;
    this.#store = store;
  }

  /** Not for a game in which a bot has had a hand. None with a user's file, where an id can mean anything. */
  static of(setup: Setup<Rogue>, store: ProgressStore): Tracker | undefined {
    const { content, trial } = setup.options;
    return content === undefined && trial === undefined ? new Tracker(setup, store) : undefined;
  }

  /** Give it every frame, those from before a resume too. */
  read(frame: Frame<Rogue>): void {
    const { options } = this.#setup;
    this.#deeds ??= new Deeds(this.#setup, frame);
    const deeds = this.#deeds;
    deeds.read(frame);
    for (const { type } of frame.view.creatures) {
      this.#met.add(type);
    }
    // A mimic can spring and die between two views.
    for (const { creature } of deeds.events("kill")) {
      this.#met.add(creature);
    }
    for (const key of options.depth === 1 && !isTrial(options) ? fulfilledBy(deeds) : []) {
      this.#fulfilled.add(key);
    }
  }

  /** Stores what has been read, and gives what to tell the player. At the end, `closingWords` has that. */
  settle(): readonly Span[] {
    const deeds = this.#deeds;
    const count = this.#met.size + (deeds?.slain.size ?? 0) + this.#fulfilled.size;
    const isOver = deeds?.frame.status !== "playing";
    if (!deeds || (count === this.#settled && !isOver)) {
      return [];
    }
    this.#settled = count;
    const feats = this.#keep(deeds).map((text): Span => [text, "gold"]);
    // Each undo would tell of a problem again, and a win tells of it anyway.
    if (isTrial(this.#setup.options)) {
      return [];
    }
    const { problem } = this.#store;
    const warnings: Span[] = problem ? [[problem, "warning"]] : [];
    if (isOver) {
      this.#closingWords = [...feats, ...this.#tally(), ...warnings];
      return [];
    }
    const isTold = problem === this.#toldProblem;
    this.#toldProblem = problem;
    return isTold ? feats : [...feats, ...warnings];
  }

  get closingWords(): readonly Span[] {
    return this.#closingWords;
  }

  #keep({ slain }: Deeds): string[] {
    const now = this.#store.now();
    const dated = (ids: ReadonlySet<string>): Record<string, string> => {
      return Object.fromEntries([...ids].map((id) => [id, now]));
    };
    const more = { met: dated(this.#met), slain: dated(slain), feats: dated(this.#fulfilled) };
    return earn(this.#store, more);
  }

  #tally(): Span[] {
    const names = Object.entries(FEATS).flatMap(([id, { name }]) => {
      return this.#fulfilled.has(id) ? [name] : [];
    });
    const all = countEarned(featsIn(this.#store.read()));
    return names.length > 0
      ? [[`Feats of this game: ${listed(names)}. In all, ${all}.`, "plain"]]
      : [];
  }
}
