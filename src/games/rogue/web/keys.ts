// The keys that the player has chosen, and how to show them.

import { capOf } from "../../../kit/web/page/keyboard.js";
import { settings } from "../../../kit/web/store/settings.js";
import { type Action, Bindings } from "../play/keys.js";

export function bindings(): Bindings {
  return new Bindings(settings.value.keys);
}

export function capFor(action: Action): string {
  return capOf(bindings().keysFor(action)[0] ?? "");
}

/** Such as "WASD". */
export function walkingCaps(): string {
  return [...bindings().walkingLabel.toLowerCase()].map(capOf).join("");
}
