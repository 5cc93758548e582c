import { expect, test } from "vitest";
import { rogueFormat } from "../../../../src/games/rogue/content/format.js";
import { readTrial } from "../../../../src/games/rogue/content/trials/read.js";
import { trialOf } from "../../../support/trials.js";

const CLEAN = `name: Two Rooms
goal: slay
hero: { hp: 6, items: [mead] }
legend: { B: boar, "!": mead }
map: |
  #######
  #@.!.B#
  #######
`;

const read = (text) => readTrial(text, rogueFormat);
const faultsIn = (text) => {
  return read(text).problems.map(({ line, column, message }) => `${line}:${column} ${message}`);
};

test.each([
  ["with CRLF and a BOM", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["in a Markdown fence", `\`\`\`yaml\n${CLEAN}\`\`\`\n`],
  ["with a folded map", CLEAN.replace("|", ">")],
  ["with spaces after its rows", CLEAN.replaceAll("#\n", "#  \n")],
  ["with a comment after its name", CLEAN.replace("Rooms", "Rooms # the first")],
  ["with one item and no list", CLEAN.replace("[mead]", "mead")],
])("a file %s reads as a clean one", (_, text) => {
  expect(read(text).content?.trial).toEqual(read(CLEAN).content.trial);
});

test.each([
  ["#@.!.B#", "#@.r.B#", /^7:6 .*unknown mark "r".*as in r: rat/],
  ["#@.!.B#", "#@.>.B#", /^7:6 .*its way out is </],
  ["#@.!.B#", "#@·!.B#", /^7:5 .*Floor is a full stop/],
  ["  #######\n  #@", "\t#######\n\t#@", /^6:1 .*indented with a tab/],
  ["Two Rooms", "Puzzle #1", /^1:14 .*whole text between quotes/],
  ["{ hp: 6, items: [mead] }", "thief", /^3:7 .*like \{ hp: 12/],
  ["#@.!.B#", "#@.@.B#", /^7:6 .*a second @/],
  ["#@.!.B#", "#..!.B#", /^5:6 .*no hero/],
  ["#@.!.B#", "#@.&.B#", /^7:6 .*offers nothing/],
  ["#@.!.B#", "#@.!..#", /^2:7 .*no hostile creature/],
  ["#@.!.B#", `#@B${".".repeat(76)}#`, /^7:81 .*78 wide .*limit is 77 by 18/],
  ["slay", "escape", /^2:7 .*no stairs up/],
  ["slay", "sley", /^2:7 .*Did you mean "slay"/],
  ["goal: slay\n", "", /^1:1 the file needs goal/],
  ["boar", "grave boar", /^4:14 .*Did you mean "boar"/],
  ["[mead]", "[mead, meed]", /^3:30 .*not the id of an item/],
  ["items: [mead]", "runes: [lung]", /^3:24 .*Did you mean "lunge"/],
  ["hp: 6", "hp: 6, maxHp: 2", /^3:23 .*less than/],
  ["hp: 6", "hp: 0", /^3:13 hero.hp must be a whole number/],
  ["hero", "heor", /^3:1 .*Did you mean "hero"/],
  ['"!"', '"#"', /^4:20 .*has a meaning already/],
  ['"!"', "!", /^4:20 .*symbol must be between quotes/],
  ["map: |", "map:", /^5:1 .*Write "map: \|"/],
  ["map:", "content: { creatures: { boar: { hp: -1 } } }\nmap:", /^5:37 creatures.boar.hp must/],
])("%s written as %s is reported in its place", (right, wrong, fault) => {
  const text = CLEAN.replace(right, wrong);
  expect(faultsIn(text)).toEqual([expect.stringMatching(fault)]);
  expect(read(text).content).toBeUndefined();
});

test("a tile is found in ragged rows, and in JSON's rows", () => {
  const ragged = "goal: escape\nmap: |\n\n      ###\n   ####<#\n   #@?..#\n   ######";
  expect(faultsIn(ragged)).toEqual([expect.stringMatching(/^6:6 .*"\?"/)]);
  const json = JSON.stringify({ goal: "escape", map: ["#####", "#@?<#", "#####"] }, null, 1);
  expect(faultsIn(json)).toEqual([expect.stringMatching(/^5:6 .*"\?"/)]);
});

test("JSON that is indented with tabs is told its real mistake", () => {
  const json = '{\n\t"goal": "slay"\n\t"map": "@"\n}';
  expect(faultsIn(json)).toEqual([expect.stringMatching(/^3:2 Missing ,/)]);
});

test("a space that is meant as floor gets a warning", () => {
  const { problems } = read(CLEAN.replace("@.", "@ "));
  expect(problems).toMatchObject([{ level: "warning", code: "space-is-wall", line: 7, column: 5 }]);
});

test("an open edge is only a warning", () => {
  const { content, problems } = read(CLEAN.replace("B#", "B."));
  expect(problems).toMatchObject([{ level: "warning", code: "open-edge", line: 7, column: 9 }]);
  expect(content.trial.name).toBe("Two Rooms");
});

test.each([
  ["creatures", trialOf(`@\n${`${"r".repeat(51)}\n`.repeat(2)}`), "100 creatures and items"],
  ["bytes", CLEAN + "#".repeat(2 ** 20), "1 MB"],
  ["rows", trialOf("@r\n".padEnd(20_000, ".\n")), "fits on a level"],
])("too many %s are refused", (_, text, limit) => {
  expect(faultsIn(text).join()).toContain(limit);
});
