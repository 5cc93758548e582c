// The keys that the player has chosen, and how to show them.
import { type Action, Bindings } from "../../../ui/rogue/keys.js";
import { capOf } from "../../page/keyboard.js";
import { settings } from "../../store/settings.js";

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
