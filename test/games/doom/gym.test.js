// barrow/Doom-v1, held against the frames that it is made from.
import { expect, test } from "vitest";
import { doomEncoding } from "../../../src/games/doom/gym/index.js";
import { botGame, observer } from "../../support/gym.js";

const WORDS = { "#": "wall", ".": "floor", G: "gold", E: "exit" };

const WIN = [...botGame("doom", { seed: 1 }, "explorer", 2000)];
const STEPS = [
  ...WIN,
  ...botGame("doom", { seed: 2, mapName: "random", hunters: 3, lantern: true }, "explorer", 150),
];

function around({ player }, things, width, height) {
  const placed = things.map(({ x, y, value }) => {
    return [x - player.x + (width - 1) / 2, y - player.y + (height - 1) / 2, value];
  });
  const within = placed.filter(([x, y]) => x >= 0 && x < width && y >= 0 && y < height);
  return Object.fromEntries(within.map(([x, y, value]) => [`${x},${y}`, value]));
}

function tilesOf({ known }) {
  return known.rows
    .flatMap((row, y) => [...row].map((tile, x) => ({ x: known.x + x, y: known.y + y, tile })))
    .flatMap(({ tile, ...point }) => (tile === " " ? [] : [{ ...point, value: WORDS[tile] }]));
}

test("observations say what the frames say, and nothing that only the ending reveals", () => {
  const seen = observer(doomEncoding, { crop: 7, wholeMap: true });
  expect(STEPS.some(({ frame }) => frame.view.hunters.length > 0)).toBe(true);
  for (const { frame } of STEPS) {
    const { view, turn } = frame;
    seen.observe(frame);
    const hunters = view.hunters.map((at) => ({
      ...at,
      value: Math.fround(1 / (1 + turn - at.turn)),
    }));
    expect(seen.grid("crop_terrain")).toEqual(around(view, tilesOf(view), 7, 7));
    expect(seen.grid("map_terrain")).toEqual(around(view, tilesOf(view), 81, 41));
    expect(seen.grid("crop_hunter")).toEqual(around(view, hunters, 7, 7));
    expect(seen.table("hunter").filter(Boolean)).toMatchObject(
      hunters.toReversed().map(({ x, value }) => ({ dx: x - view.player.x, freshness: value })),
    );
    const [player] = seen.table("player");
    expect(player).toMatchObject({ ...view.player, turn, gold: view.gold });
    const exits = tilesOf(view).filter(({ value }) => value === "exit");
    const steps = exits.map(({ x, y }) => Math.abs(x - player.x) + Math.abs(y - player.y));
    expect(player.exit_known ? Math.abs(player.exit_dx) + Math.abs(player.exit_dy) : Infinity).toBe(
      Math.min(...steps),
    );
    expect(seen.isWithinBounds()).toBe(true);
  }
});

test("the mask allows all of a winning game, whose dense reward adds up as the manual says", () => {
  const seen = observer(doomEncoding);
  let total = 0;
  WIN.slice(0, -1).forEach(({ frame, command }, index) => {
    seen.observe(frame);
    expect(seen.allowed().map(seen.commandOf)).toContain(command);
    expect(seen.commandOf(seen.actionOf(command.toLowerCase()))).toBe(command);
    total += doomEncoding.denseReward(frame, WIN[index + 1].frame);
  });
  const { view, status } = WIN.at(-1).frame;
  expect(status).toBe("won");
  expect(total).toBeCloseTo(0.01 * tilesOf(view).length + view.gold + 5);
});
