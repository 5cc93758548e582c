import type { Frame } from "../../../../engine/game.js";
import type { Run } from "../../../../engine/run.js";
import { counted } from "../../../../engine/text.js";
import type { Conversation } from "../../../../kit/terminal/front-end.js";
import type { Classic, RoomKind } from "../../frame/classic/types.js";
import { ROOM_GLYPHS } from "../../frame/classic/wording.js";

export function tellClassic(run: Run<Classic>): Conversation {
  return { opening: show(run.frame), answer: (line) => show(run.send(line)), automatic: "next" };
}

function show({ turn, events, text, view }: Frame<Classic>): string[] {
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
