import { expect, test } from "vitest";
import { decodeText } from "../../../src/kit/text/decode.js";

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

const ENCODINGS = [
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a BOM", (text) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16 LE", utf16],
  ["UTF-16 BE", (text) => utf16(text).swap16()],
];

// A detector that goes by how common letters are misreads many of these.
test.each([...ENCODINGS, ["Windows-1252", (text) => Buffer.from(text, "latin1")]])(
  "a short file with one accented letter is read in %s",
  (_, encode) => {
    const letters = Array.from({ length: 64 }, (_, index) => String.fromCharCode(0xc0 + index));
    const texts = letters.flatMap((letter) => [
      letter,
      `hero: { names: [Zo${letter}] }`,
      `name Caf${letter}\nwin 1\n#####\n#.GE#\n#####\n`,
    ]);
    expect(texts.map((text) => decodeText(encode(text)))).toEqual(texts);
  },
);

test.each(ENCODINGS)("%s holds any text, even a mark of damage", (_, encode) => {
  for (const text of ["", "牢 🐉", "a\uFFFDb"]) {
    expect(decodeText(encode(text))).toBe(text);
  }
});

test("Windows-1252 has its own signs where Latin-1 has control characters", () => {
  const bytes = Uint8Array.of(0x80, 0x85, 0x8a, 0x92, 0x93, 0x94, 0x97, 0x9c, 0x9f);
  expect(decodeText(bytes)).toBe("€…Š’“”—œŸ");
});

test("a BOM holds for a file that is damaged further on", () => {
  expect(decodeText(Uint8Array.of(...Buffer.from("\uFEFFé"), 0xe9))).toBe("é\uFFFD");
  expect(decodeText(utf16("éa").subarray(0, -1))).toBe("é\uFFFD");
});
