import { expect, test } from "vitest";
import { thaw } from "../../../../src/engine/codec.js";
import { freeze } from "../../../../src/engine/freeze.js";
import { createRecipe, createSetup } from "../../../../src/engine/run.js";
import { rogue } from "../../../../src/games/rogue/index.js";
import { copyState } from "../../../../src/games/rogue/rules/copies.js";

/** With a king, a mimic, a dropped treasure and a condition, since each of these is an optional field. */
function crowdedState() {
  const state = rogue.createState(createSetup(rogue, createRecipe(rogue, { depth: 8 }), "1"));
  const { level, player } = state;
  const king = thaw(level.tombs.flatMap(({ guards }) => guards).find(({ phase }) => phase));
  const item = { type: "sword", bonus: 1, at: level.up, seen: true };
  level.creatures = [...level.creatures, king];
  level.items.push({ ...item, isDropped: true }, { ...item, mimic: thaw(level.creatures[0]) });
  player.conditions.warded = 3;
  return state;
}

test("a copy of the state has every field, in the same order", () => {
  const state = crowdedState();
  expect(JSON.stringify(copyState(state))).toBe(JSON.stringify(state));
});

test("a copy of a frozen state shares nothing that the rules change in place", () => {
  const state = freeze(crowdedState());
  const { random, player, level } = copyState(state);
  const { conditions, pack, runes } = player;
  const mimics = level.items.flatMap(({ mimic }) => mimic ?? []);
  const parts = [random, player, level, conditions, pack, level.items];
  const things = [...pack, ...runes, ...level.creatures, ...level.items, ...mimics];
  expect([...parts, ...things].filter(Object.isFrozen)).toEqual([]);
  expect(level.tiles).not.toBe(state.level.tiles);
  expect(level.known).not.toBe(state.level.known);
});
