import { expect, test } from "vitest";
import { GAMES } from "../../../src/apps/library/games.js";
import { start } from "../../../src/apps/library/index.js";
import { AddedStats, Lookout } from "../../../src/kit/simulation/added.js";

const CONTENT = `
creatures:
  newt: { name: newt, glyph: w, hp: 99, attack: 99, xp: 1 }
  eft: { name: eft, glyph: e, hp: 1, attack: 1, xp: 1 }
items:
  tonic: { name: tonic, glyph: "!", kind: consumable, heals: 1 }`;

const TRIAL = `
name: T
goal: slay
hero: { items: [tonic] }
legend: { w: newt }
map: |
  ######
  #@..w#
  ######`;

test("an added thing counts once a game as met, used or fatal", () => {
  const { encounters } = GAMES.rogue;
  const rows = [
    { table: "creatures", id: "newt" },
    { table: "creatures", id: "eft" },
    { table: "items", id: "tonic" },
  ];
  const [lookout, stats] = [new Lookout(encounters, rows), new AddedStats(encounters, rows)];
  for (const commands of [["use 1", ...Array(5).fill("wait")], ["wait"]]) {
    const run = start("rogue", { content: CONTENT, trial: TRIAL });
    for (const command of commands) {
      lookout.watch(run.send(command));
    }
    stats.add(lookout.takeSightings());
  }
  expect(stats.results.map(({ met, used, fatal }) => [met, used, fatal])).toEqual([
    [2, null, 1],
    [0, null, 0],
    [2, 1, null],
  ]);
});
