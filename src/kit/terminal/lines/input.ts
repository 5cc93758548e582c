import { LineCutter } from "../../files/lines.js";

export type Lines = AsyncGenerator<string, void>;

export async function* readLines(stream: AsyncIterable<Buffer>): Lines {
  const cutter = new LineCutter();
  for await (const chunk of stream) {
    yield* cutter.linesIn(chunk);
  }
  yield* cutter.rest();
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
