import { expect, test } from "vitest";
import { CreatureHooks, createRegistry, modify } from "../../../../src/games/rogue/rules/hooks.js";
import { arena, dummy, FACE_TO_FACE, post } from "../../../support/arena.js";

const { hooksOf } = createRegistry(
  {
    negating: { rule: "", runsLast: true, blows: (blows) => -blows },
    adding: { rule: "", pace: 3, blows: [(blows) => blows + 1, (blows) => blows + 2] },
    doubling: { rule: "", blows: (blows) => blows * 2 },
  },
  CreatureHooks,
);

test("hooks run in the table's order, whatever the list's, but for those that run last", () => {
  expect(modify(1, hooksOf(["doubling", "negating", "adding"]).blows)).toBe(-8);
});

test("a list has the hooks of its own names and no others", () => {
  expect(hooksOf(["adding"]).pace).toBe(3);
  expect(hooksOf(["doubling"])).toMatchObject({ pace: 1, blows: { length: 1 } });
  expect(hooksOf([])).toEqual(new CreatureHooks());
});

test.each([
  [
    ["venomous", "withering"],
    ["poisoned", "withered"],
  ],
  [
    ["withering", "venomous"],
    ["withered", "poisoned"],
  ],
])("what follows a strike comes in the creature's own order: %j", (traits, conditions) => {
  const game = arena(FACE_TO_FACE, { c: dummy(traits) }).play("wait");
  expect(game.eventsOf("condition").map(({ condition }) => condition)).toEqual(conditions);
});

test("a kill shows the map before it heals", () => {
  const kind = post(["nourishing", "revealing"], { hp: 1 });
  const game = arena(FACE_TO_FACE, { c: kind }, { player: { hp: 50 } }).play("move e");
  expect(game.events.map(({ type }) => type)).toEqual(["attack", "kill", "reveal", "heal"]);
});
