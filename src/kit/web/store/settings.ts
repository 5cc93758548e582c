// What a player has chosen about the page. None of it changes a game's frames.
import { isFlag, isObject } from "../../../engine/shape.js";
import { Watched } from "../page/watched.js";
import { readLocal, writeLocal } from "./local.js";

/** Keys go by their places, so AZERTY needs no preset. */
const KEY_PRESETS = ["wasd", "vi"] as const;

export const ZOOMS = { small: 0.7, normal: 1, large: 1.35 };

export interface PageSettings {
  readonly ascii: boolean;
  readonly hints: boolean;
  readonly keys: (typeof KEY_PRESETS)[number];
  readonly tiles: keyof typeof ZOOMS;
}

export const settings = new Watched(readSettings());

function storedSettings(): Record<string, unknown> {
  const stored = readLocal("settings");
  return isObject(stored) ? stored : {};
}

function readSettings(): PageSettings {
  const { ascii, hints, keys, tiles } = storedSettings();
  return {
    ascii: isFlag(ascii) && ascii,
    hints: !isFlag(hints) || hints,
    keys: KEY_PRESETS.find((preset) => preset === keys) ?? "wasd",
    tiles: tiles === "small" || tiles === "large" ? tiles : "normal",
  };
}

/** Only the change is written, so what another tab has set stays. */
export function changeSettings(change: Partial<PageSettings>): void {
  settings.value = { ...settings.value, ...change };
  writeLocal("settings", { ...storedSettings(), ...change });
}
