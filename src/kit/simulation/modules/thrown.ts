// What a module threw, and where in its author's own files.
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { BOT_HOST_FILE } from "../../files/built-files.js";

const LONGEST_TEXT = 300;

/** As stack traces write the folder of Barrow's build. */
const OUR_FOLDER = new URL("..", BOT_HOST_FILE).href;

/** The end of a line of a stack trace: a file, a line and a column. */
const PLACE = /(?:^ +at (?:async )?|\()((?:file:|\/|[a-z]:\\).*):(\d+:\d+)\)?$/i;

const READ_ONLY = /read.only property|not extensible|Cannot delete property/;

export interface Thrown {
  /** As "TypeError: oops (my-bot.js:3:9)." */
  readonly summary: string;
  /** The calls that led there, without those of Barrow and Node.js. */
  readonly stack: string;
}

export function describeThrown(thrown: unknown): Thrown {
  if (!(thrown instanceof Error)) {
    return { summary: `${describeValue(thrown)}.`, stack: "" };
  }
  const places = String(thrown.stack).split("\n").flatMap(placeIn);
  const [headline = ""] = `${thrown.name}: ${thrown.message}`.split("\n");
  const place = places.length > 0 ? ` (${places[0]})` : "";
  const hint = READ_ONLY.test(headline) ? " Frames are read-only: change a copy." : "";
  return {
    summary: `${headline.slice(0, LONGEST_TEXT).replace(/\.$/, "")}${place}.${hint}`,
    stack: places.length > 1 ? places.map((each) => `at ${each}\n`).join("") : "",
  };
}

export function describeValue(value: unknown): string {
  return inspect(value, { depth: 0, breakLength: Number.POSITIVE_INFINITY }).slice(0, LONGEST_TEXT);
}

function placeIn(line: string): string[] {
  const [, source, position] = PLACE.exec(line) ?? [];
  if (source === undefined) {
    return [];
  }
  const url = source.startsWith("file:") ? source : pathToFileURL(source).href;
  const file = path.relative(process.cwd(), fileURLToPath(url));
  return url.startsWith(OUR_FOLDER) ? [] : [`${file}:${position}`];
}
