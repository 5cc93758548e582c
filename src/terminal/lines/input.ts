import { MAX_LINE_BYTES } from "../../engine/command-line.js";

export type Lines = AsyncGenerator<string, void>;

const NEWLINE = 0x0a;
/** Enough to be over the limit even without a BOM and a CR, which do not count toward it. */
const KEPT_BYTES = MAX_LINE_BYTES + 5;

/**
 * The lines of a stream. One that passes the limit is given at once, cut short but still too long, and
 * the rest of it is dropped as it arrives.
 */
export async function* readLines(stream: AsyncIterable<Buffer>): Lines {
  const line = Buffer.alloc(KEPT_BYTES);
  let length = 0;
  let dropping = false;

  for await (const chunk of stream) {
    let from = 0;
    while (from < chunk.length) {
      const newline = chunk.indexOf(NEWLINE, from);
      const ends = newline >= 0;
      const to = ends ? newline : chunk.length;
      if (!dropping) {
        length += chunk.copy(line, length, from, to);
        dropping = length === KEPT_BYTES;
        if (ends || dropping) {
          yield line.toString("utf8", 0, length);
          length = 0;
        }
      }
      dropping &&= !ends;
      from = to + 1;
    }
  }
  if (length > 0) {
    yield line.toString("utf8", 0, length);
  }
}

/** The next line, or nothing at the end of input. A person is shown the prompt first. */
export async function ask(lines: Lines, prompt: string): Promise<string | undefined> {
  const isPerson = process.stdin.isTTY && prompt !== "";
  if (isPerson) {
    process.stderr.write(prompt);
  }
  const next = await lines.next();
  if (next.done && isPerson) {
    process.stderr.write("\n");
  }
  return next.done ? undefined : next.value;
}
