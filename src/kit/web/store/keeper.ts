// Keeps a game safe while it is played in the page: its save and its recording, and at its end its score.

import { toBase64 } from "@exodus/bytes/base64.js";
import { type Signal, signal } from "@preact/signals";
import type { Frame } from "../../../engine/game.js";
import type { Run, Step } from "../../../engine/run.js";
import { intercepted, type Recorder } from "../../recordings/recorder.js";
import { Recording } from "../../recordings/recording.js";
import { Timeline } from "../../recordings/timeline.js";
import { type Score, scoreOf } from "../../scores/score.js";
import { describeProgress } from "../../scores/wording.js";
import type { Notes } from "../../sessions/notes.js";
import { saveText } from "../../sessions/saved-game.js";
import { freshId } from "../../start.js";
import { type Listing, type Place, type StoredGame, storeGame } from "./database.js";
import { gzip } from "./gzip.js";
import { causeOf } from "./local.js";
import { type Tail, type TailName, trimTail, writeTail } from "./tail.js";

/** From a command to the database. The tail covers the time between. */
const DELAY_MILLISECONDS = 1000;

export interface Papers {
  readonly notes: Notes;
  readonly recorder: Recorder;
  /** Of the stored game that this one goes on from, or takes the place of. */
  readonly key?: string | undefined;
  readonly revision?: number | undefined;
  /** It is just as it is stored there. */
  readonly isStored?: boolean;
  /** For a keeper that stands in for another tab's. */
  readonly writer?: string;
}

/** The games that the browser has refused to store. They last only as long as this tab. */
export const unstored = signal<readonly Keeper[]>([]);

export function unstoredGame(key: string): Keeper | undefined {
  return unstored.value.find((keeper) => keeper.key.value === key);
}

export class Keeper {
  /** What is sent to this one is kept. */
  readonly run: Run;
  /** It changes if another tab takes the game another way, or a copy has left the same score. */
  readonly key: Signal<string>;
  onStep: ((step: Step) => void) | undefined;
  /** Called once it has parted from another tab's game, and has a key of its own. */
  onBranch: (() => void) | undefined;
  /** Why the last write failed, if it did. */
  trouble: string | undefined;
  readonly #game: Run;
  readonly #recorder: Recorder;
  #notes: Notes;
  #revision: number;
  #writer: string;
  #isNew: boolean;
  #tail: Tail = [];
  #timer: number | undefined;
  #writing = Promise.resolve();

  constructor(run: Run, { notes, recorder, key, revision = 0, isStored, writer }: Papers) {
    this.run = intercepted(run, (command) => this.#play(command));
    this.key = signal(key ?? freshId());
    this.#game = run;
    this.#recorder = recorder;
    this.#notes = notes;
    this.#revision = revision;
    this.#writer = writer ?? freshId();
    this.#isNew = !isStored;
    this.#noteEnd();
  }

  /** Where in the page it is played. */
  get hash(): string {
    return `#/play/${this.key.value}`;
  }

  /** It names this keeper's tail, and is the key that the game gets if it parts from another tab's. */
  get writer(): string {
    return this.#writer;
  }

  /** The stored one that it was played from. */
  get revision(): number {
    return this.#revision;
  }

  get isStored(): boolean {
    return !this.#isNew && this.#tail.length === 0;
  }

  /** With the recording in it, so that one file carries the whole game. */
  get saveToDownload(): string {
    const notes = { ...this.#notes, recording: toBase64(this.recording) };
    return saveText(this.#game, notes, this.#recorder);
  }

  get asStored(): StoredGame {
    const save = saveText(this.#game, this.#notes, this.#recorder);
    return { ...this.listing, revision: this.#revision, save, recording: this.recording };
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

  /** Whether the commands that led to the present frame are missing from the recording. */
  get isJustPastGap(): boolean {
    const { gaps, lastStep } = new Timeline(new Recording(this.recording, gzip));
    return gaps.at(-1)?.step === lastStep;
  }

  /** Every step up to the present one. */
  past(): Iterable<Step> {
    const { frame } = this.#game;
    return this.#recorder.isFull ? [{ frame }] : new Recording(this.recording, gzip).steps();
  }

  /** Plays what it has not played yet of a tail that is noted already. */
  catchUp(tail: Tail): void {
    for (const [after, command] of tail) {
      if (after === this.#recorder.bookmark.hash && this.#game.frame.status === "playing") {
        this.#step(command);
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

  get #tailName(): TailName {
    return { key: this.key.value, writer: this.#writer };
  }

  #step(command: string): Frame {
    const { hash } = this.#recorder.bookmark;
    const frame = this.#game.send(command);
    this.#recorder.record(command, frame);
    this.#tail = [...this.#tail, [hash, command]];
    this.#noteEnd();
    return frame;
  }

  #play(command: string): void {
    const frame = this.#step(command);
    writeTail(this.#tailName, this.#tail);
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
    const oldKey = this.key.value;
    try {
      await this.#writeOrBranch();
      this.trouble = undefined;
    } catch (error) {
      this.trouble = causeOf(error);
    }
    const others = unstored.value.filter(
      ({ key }) => ![oldKey, this.key.value].includes(key.value),
    );
    unstored.value = this.trouble ? [...others, this] : others;
  }

  /** If another tab has taken the game another way, this one goes on under a new key. */
  async #writeOrBranch(): Promise<void> {
    const { asStored, score } = this;
    const written = this.#tail;
    const name = this.#tailName;
    const writeAt = ({ key, revision }: Place): Promise<Place | undefined> => {
      return storeGame({ ...asStored, key, revision }, score && { ...score, id: key });
    };
    let place = await writeAt(asStored);
    const hasBranched = !place;
    for (let key = name.writer || freshId(); !place; key = freshId()) {
      place = await writeAt({ key, revision: 0 });
    }
    this.#revision = place.revision;
    this.#isNew = false;
    this.#tail = this.#tail.slice(written.length);
    trimTail(name, written);
    if (place.key === name.key) {
      return;
    }
    trimTail(name, this.#tail);
    this.#writer = freshId();
    // Only now, since the address follows the key, and a reload must find a game there.
    this.key.value = place.key;
    writeTail(this.#tailName, this.#tail);
    if (hasBranched) {
      this.onBranch?.();
    }
  }
}
