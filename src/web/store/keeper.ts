// Keeps a game safe while it is played in the page: its save and its recording, and at its end its score.
import type { Parts } from "../../engine/game.js";
import type { Notes } from "../../records/notes.js";
import { intercepted, type Recorder } from "../../records/recorder.js";
import { Recording } from "../../records/recording.js";
import { saveText } from "../../records/saved-game.js";
import { type Score, scoreOf, writeScore } from "../../records/score.js";
import { describeProgress } from "../../records/wording.js";
import { freshId, type Run, type Step } from "../../start.js";
import { Watched } from "../page/watched.js";
import { type Listing, storeGame } from "./database.js";
import { gzip } from "./gzip.js";
import { causeOf } from "./local.js";
import { dropTail, type Tail, writeTail } from "./tail.js";

/** From a command to the database. The tail covers the time between. */
const DELAY_MILLISECONDS = 1000;

export interface Papers {
  readonly notes: Notes;
  readonly recorder: Recorder;
  /** Where the game is stored already. */
  readonly place?: { readonly key: string; readonly revision: number };
}

/** The games that the browser has refused to store. They last only as long as this tab. */
export const unstored = new Watched<readonly Keeper[]>([]);

export class Keeper {
  /** What is sent to this one is kept. */
  readonly run: Run;
  /** It changes if another tab goes on with the same game, so that each keeps its own. */
  readonly key: Watched<string>;
  onStep: ((step: Step) => void) | undefined;
  /** Why the last write failed, if it did. */
  trouble: string | undefined;
  readonly #game: Run;
  readonly #recorder: Recorder;
  #notes: Notes;
  #revision: number;
  #tail: Tail = [];
  #timer: number | undefined;
  #writing = Promise.resolve();

  constructor(run: Run, { notes, recorder, place }: Papers) {
    this.run = intercepted<Parts>(run, (command) => this.#play(command)) as Run;
    this.key = new Watched(place?.key ?? notes.end?.id ?? freshId());
    this.#game = run;
    this.#recorder = recorder;
    this.#notes = notes;
    this.#revision = place?.revision ?? 0;
    this.#noteEnd();
  }

  /** Where in the page it is played. */
  get hash(): string {
    return `#/play/${this.key.value}`;
  }

  /** How often it has been stored. */
  get revision(): number {
    return this.#revision;
  }

  get isStored(): boolean {
    return this.#revision > 0 && this.#tail.length === 0;
  }

  get save(): string {
    return saveText(this.#game, this.#notes, this.#recorder);
  }

  get recording(): Uint8Array {
    return this.#recorder.toBytes();
  }

  /** Once the game has ended. */
  get score(): Score | undefined {
    const { end } = this.#notes;
    return end ? scoreOf(this.#game, this.#notes, { ...end, id: this.key.value }) : undefined;
  }

  get listing(): Listing {
    const { setup, frame } = this.#game;
    return {
      key: this.key.value,
      game: setup.game,
      seed: setup.seed,
      progress: describeProgress(this.#game),
      isUntouched: frame.turn === 0 && frame.status === "playing",
      savedAt: Date.now(),
    };
  }

  /** Every step up to the present one. */
  past(): Iterable<Step> {
    const { frame } = this.#game;
    return this.#recorder.isFull ? [{ frame }] : new Recording(this.recording, gzip).steps();
  }

  catchUp(tail: Tail): void {
    for (const [after, command] of tail) {
      if (after === this.#recorder.bookmark.hash) {
        this.run.send(command);
      }
    }
  }

  /** It never rejects: a failure is in `trouble`, and play goes on. */
  store(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#writing = this.#writing.then(() => this.#write());
    return this.#writing;
  }

  #play(command: string): void {
    const { hash } = this.#recorder.bookmark;
    const frame = this.#game.send(command);
    this.#recorder.record(command, frame);
    this.#tail = [...this.#tail, [hash, command]];
    writeTail(this.key.value, this.#tail);
    this.#noteEnd();
    if (frame.status === "playing") {
      this.#timer ??= setTimeout(() => this.store(), DELAY_MILLISECONDS);
    } else {
      this.store();
    }
    this.onStep?.({ command, frame });
  }

  #noteEnd(): void {
    if (this.#game.frame.status !== "playing" && !this.#notes.end) {
      this.#notes = { ...this.#notes, end: { date: new Date().toISOString(), id: this.key.value } };
    }
  }

  async #write(): Promise<void> {
    if (this.isStored) {
      return;
    }
    const written = this.#tail.length;
    try {
      await this.#writeOrBranch();
      this.#revision++;
      this.#tail = this.#tail.slice(written);
      writeTail(this.key.value, this.#tail);
      this.trouble = undefined;
    } catch (error) {
      this.trouble = causeOf(error);
    }
    const others = unstored.value.filter((keeper) => keeper !== this);
    unstored.value = this.trouble ? [...others, this] : others;
  }

  /** If another tab has written first, the game goes on under a new key. */
  async #writeOrBranch(): Promise<void> {
    let key = this.key.value;
    try {
      while (!(await this.#writeNextRevision(key))) {
        this.#revision = 0;
        key = freshId();
      }
    } finally {
      // Only now, since the address follows the key, and a reload must find a game there.
      if (key !== this.key.value) {
        dropTail(this.key.value, this.#tail);
        this.key.value = key;
      }
    }
  }

  #writeNextRevision(key: string): Promise<boolean> {
    const { listing, save, recording, score } = this;
    const game = { ...listing, key, revision: this.#revision + 1, save, recording };
    return storeGame(game, score && writeScore({ ...score, id: key }));
  }
}
