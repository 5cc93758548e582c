// Seeded damage, for the fuzz tests. Each takes a stream, and leaves what it is given as it is.
import { chance, pick, roll } from "../../src/engine/random.js";

const ODD_TEXTS = [
  ...["", " ", "\t", "\n", "\r", "\r\n", "\0", "\x1b[2J", "\u00a0", "\u2028", "\u202e", "\ufeff"],
  ...["\ud83d", "🗝", "İ", "é", "__proto__", "constructor", "toString", "$&", "{hero}", "{x}"],
  ...["0", "1", "-1", "-0", "1.5", "1e3", "1e400", "0x10", "10000", "1000000", "9".repeat(30)],
  ...[..."#.GEPBgeA:-[]{},*&!|>'\"?%@~"],
  ...["null", "true", ".nan", ".inf", "---", "<<: ", "&a ", "*a", "!!set ", "win: ", "name: "],
];

const ODD_VALUES = [null, true, 0, 1, -1, 0.5, 1e9, 1e300, "", "x", "constructor", [], [0], {}];

export function oddText(random) {
  return pick(random, ODD_TEXTS);
}

/** With a few stretches cut, doubled, moved or replaced. */
export function mangledText(random, text) {
  let mangled = text;
  for (let edits = roll(random, 1, 4); edits > 0; edits--) {
    const from = roll(random, 0, mangled.length);
    const to = from + pick(random, [0, 0, 1, 1, 2, 8, 40, 400]);
    const elsewhere = roll(random, 0, mangled.length);
    const insert = pick(random, [
      "",
      oddText(random),
      oddText(random),
      oddText(random).repeat(pick(random, [2, 30, 3000])),
      mangled.slice(from, to).repeat(2),
      mangled.slice(elsewhere, elsewhere + 30),
    ]);
    mangled = mangled.slice(0, from) + insert + mangled.slice(to);
  }
  return mangled;
}

export function mangledBytes(random, bytes) {
  const mangled = [...bytes];
  for (let edits = roll(random, 1, 3); edits > 0; edits--) {
    const at = roll(random, 0, chance(random, 30) ? 40 : mangled.length);
    const insert = Array.from({ length: roll(random, 0, 2) }, () => roll(random, 0, 255));
    mangled.splice(at, pick(random, [0, insert.length, insert.length, 100, 10 ** 6]), ...insert);
  }
  return Uint8Array.from(mangled);
}

/** A JSON value with one part, at any depth, removed or replaced. */
export function mangledValue(random, value, replacementFor = () => pick(random, ODD_VALUES)) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || chance(random, 4)) {
    return replacementFor(value);
  }
  const key = pick(random, keys);
  const copy = Array.isArray(value) ? [...value] : { ...value };
  if (chance(random, 95)) {
    copy[key] = mangledValue(random, value[key], replacementFor);
  } else if (Array.isArray(copy)) {
    copy.splice(Number(key), 1);
  } else {
    delete copy[key];
  }
  return copy;
}
