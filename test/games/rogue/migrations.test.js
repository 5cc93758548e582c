import { describe, expect, test } from "vitest";
import { load, start } from "../../../src/apps/library/index.js";
import { forecast } from "../../../src/apps/library/rogue.js";
import { migrateFrame } from "../../../src/engine/migrate.js";
import { rogue } from "../../../src/games/rogue/index.js";
import { botPlayer, playOut } from "../../support/players.js";
import { POSITIONS, position, saveOf } from "../../support/positions.js";

const keysOf = (thing) => Object.keys(thing).sort();

describe.each(POSITIONS)("the save %s, of rules version 1", (name) => {
  test("keeps its hero, level, pack and wrath, and gets today's content", () => {
    const { view } = saveOf(name).frame;
    const { frame, setup } = position(name);
    const { player, map, visible, wrath, turnsToWrath, depth } = view;
    expect(frame.view).toMatchObject({ player, map, visible, wrath, turnsToWrath, depth });
    expect(frame.view.creatures).toMatchObject(view.creatures.map(({ id, hp }) => ({ id, hp })));
    expect(frame.view.inventory).toMatchObject(view.inventory.map(({ name }) => ({ name })));
    expect(setup.content).toEqual(start("rogue").setup.content);
  });

  test("has a frame that gains all of today's fields, and can be foretold as it was stored", () => {
    const { frame } = saveOf(name);
    const today = position(name).frame;
    const { view } = migrateFrame(rogue, frame, 1);
    expect(keysOf(view)).toEqual(keysOf(today.view));
    expect(keysOf(view.player)).toEqual(keysOf(today.view.player));
    expect(forecast(frame).danger).toBe(forecast(today).danger);
  });
});

test("an old game goes on to levels with tombs and runes, and is saved as a new one", () => {
  const run = position("spear-door");
  run.send("look");
  const next = load(JSON.parse(JSON.stringify(run.save())));
  const choose = botPlayer("rogue", "diver:12");
  const views = [];
  playOut(next, (frame) => {
    views.push(frame.view);
    return choose(frame);
  });
  expect(next.setup.rulesVersion).toBe(rogue.rulesVersion);
  expect(next.frame.status).not.toBe("playing");
  expect(views.some(({ tombs }) => tombs.length > 0)).toBe(true);
  expect(views.some(({ runes }) => runes.length > 0)).toBe(true);
});

describe("a trick that slew for nothing under rules version 1", () => {
  const blowsOnPlayer = (frames, type) => {
    const events = frames.flatMap((frame) => frame.events);
    return events.filter(({ target, creature }) => target === "player" && creature === type);
  };

  test("a dance on the stairs no longer cancels a bog body's turns", () => {
    const run = position("stairs-dance");
    const frames = ["move s", "up"].map((command) => run.send(command));
    expect(blowsOnPlayer(frames, "bog-body")).toHaveLength(1);
  });

  test("a spear beside a door no longer keeps a wight from striking", () => {
    const run = position("spear-door");
    const steps = "w s e s e e e e e n n n n w w n n n n n n e e s s e e . n w w n n w w e e";
    const frames = steps.split(" ").map((way) => run.send(way === "." ? "wait" : `move ${way}`));
    const wasSlain = frames.some(({ events }) => {
      return events.some(({ type, creature }) => type === "kill" && creature === "wight");
    });
    expect(wasSlain && blowsOnPlayer(frames, "wight").length === 0).toBe(false);
  });
});

test("a content file that leaves only robbers, who were then found on depth 1, still plays", () => {
  const others = Object.keys(saveOf("bloat").setup.content.creatures).filter(
    (id) => id !== "robber",
  );
  const content = JSON.stringify({ creatures: Object.fromEntries(others.map((id) => [id, null])) });
  const run = start("rogue", { seed: 1, content });
  playOut(run, botPlayer("rogue", "diver:2"));
  expect(run.frame.view.player.kills).toBeGreaterThan(0);
});
