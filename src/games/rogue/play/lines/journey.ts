import type { Frame } from "../../../../engine/game.js";
import { DIRECTION_NAMES, describeOffset, samePoint } from "../../../../engine/grid.js";
import { counted } from "../../../../engine/text.js";
import type { RogueView } from "../../frame/view.js";
import { describeItemsUnderfoot, describeTerrainUnderfoot } from "../../frame/wording/sights.js";
import type { Content, Rogue } from "../../types.js";
import { MessageLog } from "../log.js";

/** With no map to see it on, a step or a wait has to be said. */
export function describeTurn({ events: [first], text }: Frame<Rogue>): string[] {
  if (first?.type === "move") {
    return [`You go ${DIRECTION_NAMES[first.direction]}.`, ...text];
  }
  return first?.type === "wait" ? ["You wait.", ...text] : [...text];
}

/** The frames of an errand in a few lines: how far it went, and every message that still matters. */
export function describeJourney(
  start: RogueView,
  frames: readonly Frame<Rogue>[],
  content: Content,
): string[] {
  const last = frames.at(-1);
  if (!last || frames.length === 1) {
    return last ? describeTurn(last) : [];
  }
  // It folds a message that comes turn after turn, as poison's does.
  const messages = new MessageLog();
  for (const { view, text } of frames.slice(0, -1)) {
    const passed = [...describeTerrainUnderfoot(view, content), ...describeItemsUnderfoot(view)];
    messages.add(text.filter((line) => !passed.includes(line)));
  }
  const turns = counted(frames.length, "turn");
  const summary = samePoint(start.player, last.view.player)
    ? `${turns} pass.`
    : `You go ${describeOffset(start.player, last.view.player)} in ${turns}.`;
  return [summary, ...messages.all, ...last.text];
}
