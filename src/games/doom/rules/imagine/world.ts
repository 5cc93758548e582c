// A whole game that agrees with a frame.
import { freeze } from "../../../../engine/freeze.js";
import type { Frame, Setup } from "../../../../engine/game.js";
import type { Point } from "../../../../engine/grid.js";
import { createStream } from "../../../../engine/random.js";
import { fileLinesOf } from "../../content/map/map.js";
import { record } from "../../frame/chart.js";
import { rulesOf } from "../../frame/view.js";
import { describe } from "../../frame/wording.js";
import type { Doom } from "../../types.js";
import { createState } from "../start.js";
import type { DoomState } from "../state.js";
import { placeHunters } from "./hunters.js";
import { imagineMap } from "./map.js";

/** Throws a RangeError if no map that can be won agrees with the frame. */
export function imagineWorld(
  rulesVersion: number,
  frame: Frame<Doom>,
  seed: string,
): { setup: Setup<Doom>; state: DoomState } {
  const { view, turn } = frame;
  const random = createStream(seed, "doom imagined");
  const { map, start, steps } = imagineMap(random, frame);
  const onMap = ({ x, y }: Point): Point => ({ x: start.x + x, y: start.y + y });
  const options = {
    map: fileLinesOf(map).join("\n"),
    replies: "classic",
    ...rulesOf(view),
  } as const;
  const setup = freeze(
    withReplies({ game: "doom", rulesVersion, options, content: map, seed }, frame),
  );

  const state = createState(setup);
  state.turn = turn;
  state.player = { start, at: onMap(view.player), steps };
  state.sightings = view.hunters.map((seen) => ({ ...onMap(seen), turn: seen.turn }));
  state.gold = view.gold;
  // The map has only the gold that is left.
  state.spareGold += view.gold;
  state.knowsGoal = view.goldToWin !== null;
  view.known.rows.forEach((row, y) => {
    record(state.chart, onMap({ x: view.known.x, y: view.known.y + y }), row);
  });
  placeHunters({ setup, state, cache: { known: null } }, random, frame);
  return { setup, state };
}

/** Only the reply to a MOVE or a PICKUP tells that a game has the course's wording. */
function withReplies(classic: Setup<Doom>, { events, text, view, turn }: Frame<Doom>): Setup<Doom> {
  const course = { ...classic, options: { ...classic.options, replies: "course" as const } };
  const reply = events.find(({ type }) => type === "move" || type === "pickup");
  return reply && describe(reply, { setup: course, view, turn })[0] === text[0] ? course : classic;
}
