// A recording's entries, a line of JSON each: the header, the first frame, and then one a command.
import * as v from "valibot";
import { isObject } from "../../engine/codec.js";
import { freeze } from "../../engine/freeze.js";
import type { Frame, Setup } from "../../engine/game.js";
import { migrateFrame } from "../../engine/migrate.js";
import type { Step } from "../../engine/run.js";
import { FRAME, type Save, SETUP } from "../../engine/save.js";
import { gameOf } from "../games.js";
import { changeBetween, changed } from "./changes.js";

export interface Header {
  /** The same as in the game's saves. The games of a simulation have none. */
  readonly id: string | null;
  /** The bot that began the game. */
  readonly bot: string | null;
  readonly setup: Setup;
}

export interface RecordedStep extends Step {
  /** Where commands are missing or the rules change, the save from which the game went on. */
  readonly save?: unknown;
  /** Of the rules that made the frame. */
  readonly rulesVersion: number;
  /** It shows the turn before it again, under newer rules. */
  readonly isMigration?: boolean;
}

const HEADER = v.object({ id: v.nullable(v.string()), bot: v.nullable(v.string()), setup: SETUP });

const WITH_SETUP = v.object({ setup: SETUP });

export function headerEntry({ id, bot, setup }: Header): string {
  return JSON.stringify({ id, bot, setup });
}

export function openingEntry(frame: Frame): string {
  return JSON.stringify({ frame });
}

export function commandEntry(command: string, before: Frame, after: Frame): string {
  return JSON.stringify([command, changeBetween(before, after) ?? {}]);
}

export function saveEntry(save: Save): string {
  return JSON.stringify({ save });
}

/** Throws if the entry is none. */
export function readHeader(entry: string): Header {
  const header: unknown = JSON.parse(entry);
  if (!v.is(HEADER, header)) {
    throw new RangeError("this is no header");
  }
  return freeze(header) as unknown as Header;
}

/** Throws if the entry cannot follow `before`, which for the first is the header's setup. */
export function readStep(
  entry: string,
  before: { frame?: Frame; rulesVersion: number },
): RecordedStep {
  const { frame, ...step } = stepIn(JSON.parse(entry), before.frame);
  if (!v.is(FRAME, frame) || (before.frame && frame.game !== before.frame.game)) {
    throw new RangeError("this is no frame");
  }
  const { rulesVersion } = v.is(WITH_SETUP, step.save) ? step.save.setup : before;
  const isMigration = rulesVersion > before.rulesVersion && frame.turn === before.frame?.turn;
  return { ...step, frame: freeze(frame) as unknown as Frame, rulesVersion, isMigration };
}

/** As today's screens expect it. */
export function forToday({ command, frame, rulesVersion, isMigration }: RecordedStep): Step {
  const shown = migrateFrame(gameOf(frame.game), frame, rulesVersion);
  // Its news has been told already.
  return { command, frame: isMigration ? { ...shown, text: [], events: [] } : shown };
}

/** Throws if the entry is not JSON. */
export function commandIn(entry: string): string | undefined {
  const parsed: unknown = JSON.parse(entry);
  return Array.isArray(parsed) && typeof parsed[0] === "string" ? parsed[0] : undefined;
}

function stepIn(
  entry: unknown,
  before: Frame | undefined,
): { command?: string; frame: unknown; save?: unknown } {
  if (Array.isArray(entry) && typeof entry[0] === "string" && before) {
    return { command: entry[0], frame: changed(before, entry[1]) };
  }
  if (isObject(entry) && isObject(entry.save)) {
    return { frame: entry.save.frame, save: entry.save };
  }
  return { frame: isObject(entry) && !before ? entry.frame : undefined };
}
