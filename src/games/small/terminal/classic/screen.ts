// The classic rules' screen: the rooms in a row, the fighters' hp, and the story so far.
import { clamp } from "../../../../engine/math.js";
import type { Seen } from "../../../../engine/run.js";
import { printable } from "../../../../engine/text.js";
import type { Tone } from "../../../../kit/play/tones.js";
import type { Canvas } from "../../../../kit/terminal/screen/canvas.js";
import { drawBox, drawSeed, healthBar } from "../../../../kit/terminal/screen/parts.js";
import { clip } from "../../../../kit/terminal/screen/text.js";
import type { ClassicRoomKind, ClassicView } from "../../frame/classic/view.js";
import { ROOM_GLYPHS } from "../../frame/classic/wording.js";
import { small } from "../../index.js";
import { describeChance, describeShift } from "../../play/chance.js";
import { CLASSIC_HELP } from "../../play/help.js";
import type { StoryLog } from "../../play/story.js";
import type { Classic } from "../../types.js";
import type { StoryPane, StoryScreen } from "../story-pane.js";

const ROOM_WIDTH = 11;
const PASSAGE_WIDTH = 3;
const ROOMS_TOP = 2;
const BARS_TOP = 7;
const STORY_TOP = 10;
const NAME_WIDTH = 15;
const BAR_WIDTH = 30;
const ROOMS_SHOWN = 5;

const ROOM_TONES: Readonly<Record<ClassicRoomKind, Tone>> = {
  item: "item",
  merchant: "gold",
  enemy: "hunting",
  boss: "hostile",
};

const HELP = `${CLASSIC_HELP}

? an item: a potion adds hp, a sword adds attack
M a merchant, who may or may not be affordable
X an enemy
B the boss`;

export function classicScreen(game: Seen<Classic>, story: StoryPane): StoryScreen {
  const draw = (canvas: Canvas): void => {
    const { frame, setup } = game;
    drawSeed(canvas, setup.seed, canvas.write(1, 0, small.title, "title") + 24);
    drawRooms(canvas, frame.view);
    drawBars(canvas, frame.view, story.log);
    story.draw(canvas, STORY_TOP - 1, canvas.height - 2);
    drawChance(canvas, story.log);
  };
  return { story, help: HELP, draw };
}

/** On the rule above the story. */
function drawChance(canvas: Canvas, log: StoryLog): void {
  const { frame } = log.game;
  const chance = log.chanceAt(frame);
  if (chance === undefined) {
    canvas.writeRight(STORY_TOP - 1, [[" Too many outcomes for exact odds ", "faint"]]);
    return;
  }
  const before = log.chanceAt(log.beats.at(-2) ?? frame) ?? chance;
  const shift = describeShift(before, chance);
  canvas.writeRight(STORY_TOP - 1, [
    [" Chance to win ", "plain"],
    [`${describeChance(chance)} `, "strong"],
    [shift ? `${shift} ` : "", chance > before ? "good" : "warning"],
    ["──", "faint"],
  ]);
}

function drawBars(canvas: Canvas, { hero }: ClassicView, { mostHp, enemy }: StoryLog): void {
  const drawBar = (y: number, name: string, hp: number, most: number, power: string): void => {
    canvas.write(4, y, clip(printable(name), NAME_WIDTH), "strong");
    canvas.writeLine(5 + NAME_WIDTH, y, [
      ...healthBar(hp, most, BAR_WIDTH),
      [` ${String(hp).padStart(3)} hp`, "strong"],
      [`   ${power}`, "plain"],
    ]);
  };
  drawBar(BARS_TOP, hero.name, hero.hp, mostHp, `attack ${hero.attack}`);
  if (enemy) {
    drawBar(BARS_TOP + 1, enemy.name, enemy.hp, enemy.maxHp, `damage ${enemy.damage}`);
  }
}

/** A long dungeon scrolls, and shows the rooms around the hero. */
function drawRooms(canvas: Canvas, view: ClassicView): void {
  const { rooms, room } = view;
  const first = clamp(room - 1, 0, Math.max(0, rooms.length - ROOMS_SHOWN));
  const shown = rooms.slice(first, first + ROOMS_SHOWN);
  drawRow(canvas, { ...view, rooms: shown, room: room - first });
  if (shown.length < rooms.length) {
    const label = `Rooms ${first + 1} to ${first + shown.length} of ${rooms.length}`;
    canvas.writeCentered(ROOMS_TOP - 1, [[label, "faint"]]);
  }
}

function drawRow(canvas: Canvas, { rooms, room, hero, enemy }: ClassicView): void {
  const stride = ROOM_WIDTH + PASSAGE_WIDTH;
  const left = Math.floor((canvas.width - rooms.length * stride) / 2) + PASSAGE_WIDTH;
  const middle = ROOMS_TOP + 1;
  rooms.forEach((kind, index) => {
    const x = left + index * stride;
    const tone = index <= room ? "wall" : "faint";
    drawBox(canvas, { x, y: ROOMS_TOP, width: ROOM_WIDTH, height: 3 }, tone);
    canvas.write(x - PASSAGE_WIDTH, middle, `${"─".repeat(PASSAGE_WIDTH)}┤`, tone);
    if (index > 0) {
      canvas.write(x - PASSAGE_WIDTH - 1, middle, "├", index - 1 <= room ? "wall" : "faint");
    }
    const isFight = kind === "enemy" || kind === "boss";
    const isDone = index < room || (index === room && isFight && !enemy);
    const glyphX = x + (index === room ? 7 : 5);
    canvas.write(glyphX, middle, ROOM_GLYPHS[kind], isDone ? "faint" : ROOM_TONES[kind]);
    const labelX = x + Math.floor((ROOM_WIDTH - kind.length) / 2);
    canvas.write(labelX, ROOMS_TOP + 3, kind, index === room ? "strong" : "faint");
  });
  const heroX = room < 0 ? left - PASSAGE_WIDTH - 2 : left + room * stride + 3;
  canvas.write(heroX, middle, hero.hp > 0 ? "@" : "%", hero.hp > 0 ? "player" : "bad");
}
