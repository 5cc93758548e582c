import readline from "node:readline";
import { isCharacter, type Key } from "../../ui/keys.js";

/** Node.js waits half a second by default to tell Esc from the start of an arrow key. */
const ESCAPE_WAIT_MILLISECONDS = 30;

const NAMED_KEYS: Readonly<Record<string, Key>> = {
  up: "up",
  down: "down",
  left: "left",
  right: "right",
  pageup: "pageup",
  pagedown: "pagedown",
  return: "enter",
  enter: "enter",
  tab: "tab",
  backspace: "backspace",
  escape: "escape",
};

/** Calls `press` for each key. Those with Ctrl come as "ctrl-c" and the like. */
export function listenForKeys(input: NodeJS.ReadableStream, press: (key: Key) => void): void {
  // The second argument is meant to be a readline interface, but only this setting is needed of it.
  const settings = { escapeCodeTimeout: ESCAPE_WAIT_MILLISECONDS };
  readline.emitKeypressEvents(input, settings as unknown as readline.Interface);
  let previous = "";
  input.on("keypress", (_text: unknown, key: readline.Key) => {
    const isRestOfCrLf = previous === "\r" && key.sequence === "\n";
    previous = key.sequence ?? "";
    if (!isRestOfCrLf) {
      keysOf(key).forEach(press);
    }
  });
}

function keysOf({ name = "", sequence = "", ctrl, meta }: readline.Key): Key[] {
  // Esc and a key typed straight after it arrive as one key with Alt.
  const followsEscape = name !== "escape" && (meta || sequence.startsWith("\x1b\x1b"));
  const before = followsEscape ? ["escape"] : [];
  const text = followsEscape ? sequence.slice(1) : sequence;
  const named = NAMED_KEYS[name];
  if (named) {
    return [...before, named];
  }
  if (ctrl) {
    return [`ctrl-${name}`];
  }
  return isCharacter(text) && !/\p{Cc}/u.test(text) ? [...before, text] : [];
}
