// Keys by where they are on the keyboard, named as on a US one, so that WASD is a cluster on any layout.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Key } from "../../ui/keys.js";
import { Watched } from "./watched.js";

type LayoutSource = { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };

/** Without Shift, and with it. */
const SYMBOLS: Readonly<Record<string, string>> = {
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
  Semicolon: ";:",
  Minus: "--",
  Equal: "=+",
};

/** These mean what they show, wherever a layout has put them. */
const AS_TYPED = ["?", "<", ">"];

/** What is printed on the key at each place, where that is known to differ. */
export const keycaps = new Watched<ReadonlyMap<Key, string>>(new Map());

// Only some browsers tell. In the others, each cap is learned when its key is first pressed.
(navigator as LayoutSource).keyboard?.getLayoutMap().then(
  (layout) => {
    for (const [code, cap] of layout) {
      learn(code, cap);
    }
  },
  () => undefined,
);

function keyAt(code: string, isShifted: boolean): Key | undefined {
  const character = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return character?.toLowerCase() ?? SYMBOLS[code]?.[Number(isShifted)];
}

function learn(code: string, cap: string): void {
  const key = code.startsWith("Digit") ? undefined : keyAt(code, false);
  if (key && cap.length === 1 && cap.toLowerCase() !== (keycaps.value.get(key) ?? key)) {
    keycaps.value = new Map(keycaps.value).set(key, cap.toLowerCase());
  }
}

/** How to show a key to this player. */
export function capOf(key: Key): string {
  return (keycaps.value.get(key) ?? key).toUpperCase();
}

/** Nothing for the browser's own shortcuts. */
export function keyOf(event: KeyboardEvent): Key | undefined {
  const { key, code, shiftKey } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) {
    return undefined;
  }
  if (!shiftKey) {
    learn(code, key);
  }
  const placed = AS_TYPED.includes(key) ? key : keyAt(code, shiftKey);
  return placed ?? key.toLowerCase().replace(/^arrow/, "");
}

/** The letter of a shortcut with Ctrl or Command: as it is printed, or by its place if it is not Latin. */
export function shortcutOf({
  key,
  code,
  ctrlKey,
  metaKey,
  altKey,
}: KeyboardEvent): Key | undefined {
  // On Windows, AltGr counts as Ctrl and Alt.
  if (!(ctrlKey || metaKey) || altKey) {
    return undefined;
  }
  return /^[ -~]$/.test(key) ? key.toLowerCase() : keyAt(code, false);
}

/** Whether the element that has the focus has a use of its own for the key. */
function isSpokenFor({ target, key }: KeyboardEvent): boolean {
  const element = target instanceof Element ? target : document.body;
  // A field with this mark leaves the keys to the screen for as long as it is empty.
  if (element.matches("[data-shares-keys]:placeholder-shown")) {
    return false;
  }
  return (
    element.closest("dialog, textarea, select, input:not([type=range], [type=radio])") !== null ||
    (element.matches("input") && /^(Arrow|Page|Home|End)/.test(key)) ||
    (element.matches("button, a, summary") && (key === " " || key === "Enter"))
  );
}

/** Hears the keys that no dialog, field or button wants. `onKey` gives true for one that it took. */
export function useKeys(onKey: (key: Key, event: KeyboardEvent) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const isFree = !event.defaultPrevented && !document.querySelector("dialog");
      const key = isFree && !isSpokenFor(event) ? keyOf(event) : undefined;
      if (key !== undefined && latest.current(key, event)) {
        event.preventDefault();
      }
    };
    document.addEventListener("keydown", hear);
    return () => document.removeEventListener("keydown", hear);
  }, []);
}

/** Where a finger is the main way to point, there is likely no keyboard to speak of. */
export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}
