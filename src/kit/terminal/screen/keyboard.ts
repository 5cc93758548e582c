import readline from "node:readline";
import { isCharacter, type Key, PAD_MIDDLE, pasteOf } from "../../play/keys.js";

/** Node.js waits half a second by default to tell Esc from the start of an arrow key. */
const ESCAPE_WAIT_MILLISECONDS = 30;

const NAMED_KEYS: Readonly<Record<string, Key>> = {
  up: "up",
  down: "down",
  left: "left",
  right: "right",
  pageup: "pageup",
  pagedown: "pagedown",
  home: "home",
  end: "end",
  return: "enter",
  enter: "enter",
  tab: "tab",
  backspace: "backspace",
  escape: "escape",
  insert: "insert",
  delete: "delete",
  // The middle of the number pad, with Num Lock off.
  clear: PAD_MIDDLE,
};

/** In application mode, the number pad sends this and a letter. */
const SS3 = "\x1bO";
const APPLICATION_PAD: Readonly<Record<string, Key>> = {
  ...Object.fromEntries([..."*+,-./0123456789"].map((key, at) => ["jklmnopqrstuvwxy"[at], key])),
  M: "enter",
  X: "=",
};

const CSI = "\x1b[";
const PASTE_START = `${CSI}200~`;
const PASTE_END = `${CSI}201~`;
const CTRL_C = "\x03";
/** More than any prompt takes. */
const KEPT_OF_A_PASTE = 200;
const MOST_KEYS_AT_ONCE = 2;

/** After CSI, the two ways in which terminals report a key by its number: xterm's, and "CSI u". */
const NUMBERED_KEYS = [
  /^27;(?<modifiers>\d+);(?<code>\d{1,5})~$/,
  /^(?<code>\d{1,5});(?<modifiers>\d+)u$/,
];

/** Node.js cuts the first of those short, and gives the rest of it as keys. */
const START_OF_NUMBERED_KEY = /^27;\d+;\d{0,5}$/;

/** The bits of a numbered key's modifiers, once 1 is taken off. */
const ALT = 2;
const CTRL = 4;

/** Calls `press` for each key. Those with Ctrl come as "ctrl-c" and the like, and a paste comes as one. */
export function listenForKeys(
  input: NodeJS.ReadableStream,
  press: (key: Key) => void,
  platform = process.platform,
): void {
  // The second argument is meant to be a readline interface, but only this setting is needed of it.
  const settings = { escapeCodeTimeout: ESCAPE_WAIT_MILLISECONDS };
  readline.emitKeypressEvents(input, settings as unknown as readline.Interface);
  let previous = "";
  let unfinished = "";
  let paste: { start: string; end: string } | undefined;
  let isUnmarkedPaste = false;
  if (platform === "win32") {
    input.prependListener("data", (read: Buffer) => {
      isUnmarkedPaste = !paste && looksPasted(String(read));
      if (isUnmarkedPaste) {
        press(pasteOf(String(read).slice(0, KEPT_OF_A_PASTE)));
      }
    });
  }
  input.on("keypress", (_text: unknown, key: readline.Key) => {
    const { sequence = "" } = key;
    if (isUnmarkedPaste) {
      return;
    }
    if (sequence.endsWith(PASTE_START)) {
      paste = { start: "", end: "" };
      return;
    }
    // Ctrl-C is still a way out if the end of a paste never comes.
    if (paste && sequence !== CTRL_C) {
      paste.start = (paste.start + sequence).slice(0, KEPT_OF_A_PASTE);
      paste.end = (paste.end + sequence).slice(-PASTE_END.length);
      if (paste.end === PASTE_END) {
        press(pasteOf(paste.start));
        paste = undefined;
      }
      return;
    }
    const isRestOfCrLf = previous === "\r" && sequence === "\n";
    previous = sequence;
    const whole = /^[\d~]$/.test(sequence) ? unfinished + sequence : sequence;
    const report = whole.startsWith(CSI) ? whole.slice(CSI.length) : "";
    unfinished = START_OF_NUMBERED_KEY.test(report) ? whole : "";
    if (!isRestOfCrLf && unfinished === "") {
      (numberedKey(report) ?? keysOf(key)).forEach(press);
    }
  });
}

/** Before Node.js 22.17, a paste on Windows comes with no marks. It is one read of more than fingers type at once. */
function looksPasted(read: string): boolean {
  return new Set(read).size > MOST_KEYS_AT_ONCE && !/[^\P{Cc}\t\r\n]/u.test(read);
}

function numberedKey(report: string): Key[] | undefined {
  const fields = NUMBERED_KEYS.map((form) => form.exec(report)?.groups).find(Boolean);
  if (!fields) {
    return undefined;
  }
  const text = String.fromCodePoint(Number(fields.code));
  // Ctrl with Alt is how AltGr is reported.
  const held = (Number(fields.modifiers) - 1) & (CTRL | ALT);
  return held === CTRL ? [`ctrl-${text}`] : typed(text);
}

function keysOf({ name = "", sequence = "", ctrl, meta }: readline.Key): Key[] {
  // Esc and a key typed straight after it arrive as one key with Alt.
  const followsEscape = name !== "escape" && (meta || sequence.startsWith("\x1b\x1b"));
  const before = followsEscape ? ["escape"] : [];
  const named = NAMED_KEYS[name] ?? padKey(sequence) ?? /^f\d+$/.exec(name)?.[0];
  if (named) {
    return [...before, named];
  }
  if (ctrl) {
    return [`ctrl-${name}`];
  }
  const keys = typed(sequence.replaceAll("\x1b", ""));
  // So does AltGr on some terminals. It makes symbols and accented letters, which have no name.
  const isAltGr = name === "" && !sequence.startsWith("\x1b\x1b");
  return isAltGr || keys.length === 0 ? keys : [...before, ...keys];
}

function padKey(sequence: string): Key | undefined {
  // The Linux console has a code of its own for the middle key.
  if (sequence === `${CSI}G`) {
    return PAD_MIDDLE;
  }
  return sequence.startsWith(SS3) ? APPLICATION_PAD[sequence.slice(SS3.length)] : undefined;
}

function typed(text: string): Key[] {
  return isCharacter(text) && !/\p{Cc}/u.test(text) ? [text] : [];
}
