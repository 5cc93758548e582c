import zlib from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BarrowError } from "../../../src/apps/library/index.js";
import { gzip } from "../../../src/kit/files/gzip.js";
import { joinChunks, packChunk } from "../../../src/kit/recordings/chunks.js";
import { Timeline } from "../../../src/kit/recordings/timeline.js";
import { verify } from "../../../src/kit/recordings/verify.js";
import { asLines, framesOf, KINDS, recordingOf, wholeGame } from "../../support/stored.js";

/** The same entries, changed at will, in chunks of a few each. */
function repacked(bytes, change = (entry) => entry, size = 10) {
  const entries = [...recordingOf(bytes).entries()].map(change);
  const firsts = entries.map((_, index) => index).filter((index) => index % size === 0);
  return firsts.map((first) => packChunk(gzip, first, entries.slice(first, first + size)));
}

/** What a user would get: some frames and an error, or a refusal. */
function read(bytes) {
  try {
    const recording = recordingOf(bytes);
    return { lines: asLines(framesOf(recording)), readError: recording.readError };
  } catch (error) {
    expect(error).toBeInstanceOf(BarrowError);
    return { lines: [], refusal: error.message };
  }
}

test.each(Object.keys(KINDS))("%s comes back byte for byte, and verifies", async (kind) => {
  const { bytes, frames, commands } = wholeGame(KINDS[kind]);
  const recording = recordingOf(bytes);
  expect(asLines(framesOf(recording))).toEqual(asLines(frames));
  expect([...recording.steps()].map(({ command }) => command)).toEqual([undefined, ...commands]);
  expect(await verify(recording)).toMatchObject({ result: "same", frames: frames.length });
});

test("a timeline gives any step, and knows the turns and the levels", () => {
  const { bytes, frames } = wholeGame(KINDS.rogue);
  const timeline = new Timeline(recordingOf(bytes));
  for (const step of [0, 199, 200, 201, timeline.lastStep]) {
    expect(timeline.from(step).next().value.frame).toEqual(frames[step]);
  }
  expect(frames[timeline.stepOfTurn(250)].turn).toBe(250);
  expect(timeline.arrivals.map(({ level }) => level)).toEqual([1, 2, 1]);
  expect(timeline.arrivals[1].step).toBe(frames.findIndex(({ view }) => view.depth === 2));
});

describe("verify", () => {
  const { bytes } = wholeGame(KINDS.doom);
  const verdictAfter = (change) => verify(recordingOf(joinChunks(repacked(bytes, change))));

  test("names the first frame and field that differ", async () => {
    const verdict = await verdictAfter((entry) =>
      entry.replace('"turn":7,', '"turn":7,"score":9,'),
    );
    expect(verdict).toMatchObject({ result: "differs", frame: 7, field: "score" });
    expect(verdict).toMatchObject({ recorded: 9, played: 0 });
  });

  test("does not call another rules version wrong", async () => {
    const verdict = await verdictAfter((entry) => {
      return entry
        .replace('"rulesVersion":1', '"rulesVersion":9')
        .replace('"turn":7,', '"turn":8,');
    });
    expect(verdict).toEqual({ result: "other-rules", rulesVersion: 9, ours: 1 });
  });

  test("does not pass a damaged file, though its start agrees", async () => {
    const verdict = await verdictAfter((entry, at) => (at === 20 ? "?" : entry));
    expect(verdict).toMatchObject({ result: "damaged", frames: 19 });
  });

  test("checks the options as start does", async () => {
    const verdict = verdictAfter((entry) => entry.replace('"hunters":1', '"hunters":1e9'));
    await expect(verdict).rejects.toThrow(/cannot be set up: hunters must be/);
  });
});

describe("a spoiled recording gives only true frames, and says what is wrong", () => {
  const game = wholeGame(KINDS.doom, 3);
  const chunks = repacked(game.bytes);
  const bytes = joinChunks(chunks);
  const truth = asLines(game.frames);

  test("cut at any byte", () => {
    let most = 0;
    for (let length = 0; length < bytes.length; length += 3) {
      const { lines, readError, refusal } = read(bytes.subarray(0, length));
      expect(lines).toEqual(truth.slice(0, lines.length));
      expect(lines.length).toBeGreaterThanOrEqual(most);
      expect(readError?.kind).not.toBe("damaged");
      // Cut between two chunks, it is a game that has not ended.
      expect(Boolean(readError ?? refusal) || lines.length < truth.length).toBe(true);
      most = lines.length;
    }
    expect(most).toBe(truth.length);
  });

  test("cut inside its only chunk", () => {
    const { lines, readError } = read(game.bytes.subarray(0, game.bytes.length * 0.8));
    expect(lines.length).toBeGreaterThan(truth.length / 2);
    expect(readError.kind).toBe("cut short");
  });

  test("with any bytes changed", () => {
    const flips = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 })), {
      minLength: 1,
      maxLength: 3,
    });
    const holds = fc.property(flips, (changes) => {
      const spoiled = bytes.slice();
      for (const [at, bits] of changes) {
        spoiled[at] ^= bits;
      }
      const { lines, readError, refusal } = read(spoiled);
      expect(lines).toEqual(truth.slice(0, lines.length));
      // Gzip's own header has a few bytes that mean nothing.
      expect(Boolean(readError ?? refusal) || lines.length === truth.length).toBe(true);
    });
    fc.assert(holds, { seed: 1, numRuns: 600 });
  });

  test.each([
    ["a chunk missing", () => chunks.toSpliced(2, 1)],
    ["a chunk doubled", () => chunks.toSpliced(2, 0, chunks[1])],
    ["zeros after a power cut", () => [...chunks.slice(0, 2), new Uint8Array(4096)]],
    ["an entry that is none", () => repacked(bytes, (entry, at) => (at === 20 ? "[1]" : entry))],
    [
      "a frame without its text",
      () => repacked(bytes, (entry, at) => (at === 20 ? '["x",{"text":null}]' : entry)),
    ],
  ])("with %s", (_, spoil) => {
    const { lines, readError } = read(joinChunks(spoil()));
    expect(lines).toEqual(truth.slice(0, 19));
    expect(readError.kind).toBe("damaged");
  });

  test("one that unpacks to over 512 MB is refused before any of it is unpacked", () => {
    const packed = zlib.gzipSync(Buffer.alloc(8 * 2 ** 20));
    const bomb = packChunk({ pack: () => packed }, 0, []);
    expect(read(joinChunks([...chunks, ...Array(65).fill(bomb)])).refusal).toMatch(/512 MB/);

    new DataView(bomb.buffer).setUint32(bomb.length - 4, 100, true);
    expect(read(joinChunks([...chunks, bomb])).readError.kind).toBe("damaged");
  });

  test.each([
    ["barrow-recording 2\n", /format 2, from a newer version/],
    ['{"format":"barrow-save"}', /a save, not a recording/],
    ["GIF89a", /not a Barrow recording/],
    ["barrow-recording 1\r\n", /damaged in its first line/],
    ["barrow-recording 1\n", /cut short at byte 19, before its first frame/],
  ])("%j is refused", (text, message) => {
    expect(read(Buffer.from(text)).refusal).toMatch(message);
  });
});
