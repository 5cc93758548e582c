// A game, its seed and its options as a link. People keep these: see docs/web.md.
import { type ErrorCode, refusedFile } from "../../../engine/errors.js";
import { type ContentInput, MAX_CONTENT_BYTES } from "../../../engine/options.js";
import { MAX_MAP_BYTES } from "../../../games/doom/content/map/map.js";
import { type GameId, prepare } from "../../start.js";
import { fromBase64, toBase64 } from "../store/base64.js";
import { gzip } from "../store/gzip.js";

type Options = Readonly<Record<string, unknown>>;

const NUMBERS = ["depth", "floors", "hunters"];
const FLAGS = ["auto", "lantern"];

/** Options that hold a file's text, which travels as gzip in base64url. */
const FILES: ReadonlyMap<string, { code: ErrorCode; limit: number }> = new Map([
  ["map", { code: "bad-map", limit: MAX_MAP_BYTES }],
  ["content", { code: "bad-content", limit: MAX_CONTENT_BYTES }],
]);

/** From the "#" on. Options that have their usual values are left out. */
export function linkTo(game: GameId, options: object): string {
  const usual: Options = { ...prepare(game).options };
  const query = new URLSearchParams();
  const { moreContent = [], ...plain }: ContentInput = options;
  // Each further content file repeats the two names of the first.
  for (const [name, value] of [plain, ...moreContent].flatMap(Object.entries)) {
    if (value !== undefined && value !== false && value !== usual[name]) {
      query.append(name, written(name, String(value)));
    }
  }
  return query.size > 0 ? `#/${game}?${query}` : `#/${game}`;
}

function written(name: string, text: string): string {
  if (FILES.has(name)) {
    return toBase64(gzip.pack(text)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  }
  // A save from the terminal knows its files' folders, which are nobody else's business.
  return name.endsWith("File") ? text.replace(/^.*[\\/]/s, "") : text;
}

/** Still unchecked, so that the game refuses them in its own words. Throws a BarrowError. */
export function optionsIn(query: URLSearchParams): Options {
  const options = Object.fromEntries([...query].map(([name, text]) => [name, read(name, text)]));
  const texts = query.getAll("content");
  if (texts.length < 2) {
    return options;
  }
  const names = query.getAll("contentFile");
  const [first, ...moreContent] = texts.map((text, index) => {
    return { content: read("content", text), contentFile: names[index] };
  });
  return { ...options, ...first, moreContent };
}

function read(name: string, text: string): unknown {
  if (NUMBERS.includes(name) && /^\d+$/.test(text)) {
    return Number(text);
  }
  if (FLAGS.includes(name) && ["", "true", "false"].includes(text)) {
    return text !== "false";
  }
  const file = FILES.get(name);
  if (!file) {
    return text;
  }
  try {
    return gzip.unpack(fromBase64(text.replaceAll("-", "+").replaceAll("_", "/")), file.limit);
  } catch {
    const message = `its ${name} is cut short, damaged or too large. Ask for the link again.`;
    throw refusedFile(file.code, "this link", message);
  }
}
