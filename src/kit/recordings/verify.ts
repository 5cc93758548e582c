// Plays a recording's commands again: to compare the frames, or to get the game back at some point.

import { isObject } from "../../engine/codec.js";
import { BarrowError } from "../../engine/errors.js";
import type { Setup, Status } from "../../engine/game.js";
import type { Run } from "../../engine/run.js";
import { readSave } from "../../engine/save.js";
import { factsOf, gameOf } from "../games.js";
import { prepareAgain, resume, startFrom } from "../start.js";
import { changeBetween } from "./changes.js";
import { badRecording } from "./chunks.js";
import type { Bookmark } from "./recorder.js";
import type { Recording } from "./recording.js";

export type Verdict =
  | { readonly result: "other-rules"; readonly rulesVersion: number; readonly ours: number }
  | Agreement
  | Mismatch;

interface Agreement {
  /** "damaged" if the frames agree up to where the file is. */
  readonly result: "same" | "damaged";
  readonly frames: number;
  /** Of the last frame. */
  readonly turn: number;
  readonly status: Status;
  /** The turns at which the game goes on from a save, because the commands before it were lost. */
  readonly gaps: readonly number[];
}

interface Mismatch {
  readonly result: "differs";
  /** Counts from 0. */
  readonly frame: number;
  readonly turn: number;
  readonly command: string | null;
  /** The first that differs, such as `view.player.hp`. */
  readonly field: string;
  readonly recorded: unknown;
  readonly played: unknown;
}

/** Throws a BarrowError if the game cannot even be set up. */
export async function verify(recording: Recording): Promise<Verdict> {
  const { setup } = recording.header;
  const ours = gameOf(setup.game).rulesVersion;
  if (!playsAsToday(setup, setup.rulesVersion)) {
    return { result: "other-rules", rulesVersion: setup.rulesVersion, ours };
  }
  try {
    return compare(recording, startFrom(await prepareAgain(setup), setup.seed));
  } catch (error) {
    if (error instanceof BarrowError) {
      throw badRecording(`this recording's game cannot be set up: ${error.message}`);
    }
    throw error;
  }
}

/** Whether today's rules give this game the frames that the rules of that version did. */
function playsAsToday(setup: Setup, rulesVersion: number): boolean {
  const ours = gameOf(setup.game).rulesVersion;
  const { lastingVariant, variant } = factsOf(setup);
  const lasts = lastingVariant !== undefined && variant?.(setup) === lastingVariant;
  return lasts ? rulesVersion <= ours : rulesVersion === ours;
}

function compare(recording: Recording, start: Run): Verdict {
  const gaps: number[] = [];
  let run = start;
  let frames = 0;
  for (const { command, frame, save, isMigration } of recording.steps()) {
    if (save !== undefined) {
      run = resume(readSave(save));
      if (!isMigration) {
        gaps.push(frame.turn);
      }
    } else if (command !== undefined) {
      run.send(command);
    }
    if (changeBetween(frame, run.frame) !== undefined) {
      const place = { frame: frames, turn: frame.turn, command: command ?? null };
      return { result: "differs", ...place, ...firstDifference(frame, run.frame, []) };
    }
    frames++;
  }
  const { turn, status } = run.frame;
  const result = recording.readError?.kind === "damaged" ? "damaged" : "same";
  return { result, frames, turn, status, gaps };
}

function firstDifference(
  recorded: unknown,
  played: unknown,
  path: readonly string[],
): Pick<Mismatch, "field" | "recorded" | "played"> {
  const change = changeBetween(recorded, played);
  const [key] = isObject(change) ? Object.keys(change) : [];
  if (key === undefined) {
    return { field: path.join(".") || "frame", recorded, played };
  }
  const partOf = (whole: unknown): unknown => (whole as Record<string, unknown>)[key];
  return firstDifference(partOf(recorded), partOf(played), [...path, key]);
}

/**
 * The game as it stood at a bookmark, or nothing if today's rules do not lead there.
 * Throws a BarrowError if the game cannot be set up.
 */
export async function runAt(recording: Recording, { entries }: Bookmark): Promise<Run | undefined> {
  const { setup } = recording.header;
  let run = playsAsToday(setup, setup.rulesVersion)
    ? startFrom(await prepareAgain(setup), setup.seed)
    : undefined;
  // The header is the first.
  let count = 1;
  for (const { command, frame, save, rulesVersion } of recording.steps()) {
    if (save !== undefined) {
      run = playsAsToday(setup, rulesVersion) ? resume(readSave(save)) : undefined;
    } else if (command !== undefined) {
      run?.send(command);
    }
    if (++count === entries) {
      return run && changeBetween(frame, run.frame) === undefined ? run : undefined;
    }
  }
  return undefined;
}
