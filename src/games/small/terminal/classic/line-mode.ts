import type { Frame } from "../../../../engine/game.js";
import type { Run } from "../../../../engine/run.js";
import { counted } from "../../../../engine/text.js";
import type { Conversation } from "../../../../kit/terminal/front-end.js";
import type { ClassicRoomKind } from "../../frame/classic/view.js";
import { ROOM_GLYPHS } from "../../frame/classic/wording.js";
import type { Classic } from "../../types.js";

export function tellClassic(run: Run<Classic>): Conversation {
  return { opening: show(run.frame), answer: (line) => show(run.send(line)), automatic: "next" };
}

function show({ turn, events, text, view }: Frame<Classic>): string[] {
  const opensPassage = turn === 0 || events.some((event) => event.type === "enter");
  return [...(turn === 0 ? mapOf(view.rooms) : []), ...(opensPassage ? [""] : []), ...text];
}

function mapOf(rooms: readonly ClassicRoomKind[]): string[] {
  const row = (middle: string): string => `* * ${middle} * *`;
  const count = (kind: ClassicRoomKind, noun: string): string => {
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
