import { counted } from "../../../engine/text.js";
import type { RoomKind } from "../../../games/small/types.js";
import { ROOM_GLYPHS } from "../../../games/small/wording.js";
import type { Frame } from "../../../start.js";
import type { PlainFront } from "../../front.js";

export const plain: PlainFront<"small"> = {
  greeting: () => [],
  automatic: "next",
  converse: (run) => ({ opening: show(run.frame), answer: (line) => show(run.send(line)) }),
};

function show({ turn, events, text, view }: Frame<"small">): string[] {
  const opensPassage = turn === 0 || events.some((event) => event.type === "enter");
  return [...(turn === 0 ? mapOf(view.rooms) : []), ...(opensPassage ? [""] : []), ...text];
}

function mapOf(rooms: readonly RoomKind[]): string[] {
  const row = (middle: string): string => `* * ${middle} * *`;
  const count = (kind: RoomKind, noun: string): string => {
    return `${counted(rooms.filter((room) => room === kind).length, noun)}. ${ROOM_GLYPHS[kind]}`;
  };
  return [
    "Map of dungeon:",
    row("*"),
    ...rooms.toReversed().flatMap((room) => [row(ROOM_GLYPHS[room]), row("|")]),
    "",
    "The dungeon contains:",
    count("item", "item room"),
    count("enemy", "enemy room"),
    count("merchant", "merchant"),
    `And one boss room. ${ROOM_GLYPHS.boss}`,
  ];
}
