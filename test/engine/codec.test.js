import { expect, test } from "vitest";
import { clone, decode, encode, thaw } from "../../src/engine/codec.js";
import { freeze } from "../../src/engine/freeze.js";

const sample = () => ({
  here: { tiles: Uint8Array.of(1, 1, 2, 0, 0), list: [1, null, "a"] },
  left: freeze({ 1: { tiles: new Uint8Array(0) }, 2: { tiles: Uint8Array.of(255) } }),
});

test("a clone shares frozen parts, and nothing else", () => {
  const state = sample();
  const copy = clone(state);
  expect(copy).toEqual(state);
  expect(copy.left).toBe(state.left);
  copy.here.tiles[0] = 9;
  copy.here.list.push(2);
  expect(state).toEqual(sample());
});

test("a thawed copy can be changed", () => {
  const { left } = sample();
  const level = thaw(left[2]);
  level.tiles[0] = 7;
  level.visited = true;
  expect(left).toEqual(sample().left);
});

test("state survives JSON, and what was shared is shared again", () => {
  const loaded = decode(JSON.parse(JSON.stringify(encode(sample()))));
  expect(loaded).toEqual(sample());
  expect(clone(loaded).left).toBe(loaded.left);
  expect(Object.isFrozen(loaded.here)).toBe(false);
});
