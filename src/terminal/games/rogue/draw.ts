// The roguelike's main screen: a status line, the level, messages, and a line of what matters now.
import type { CreatureView, RogueView } from "../../../games/rogue/frame.js";
import { GRID } from "../../../games/rogue/terrain.js";
import {
  itemsToDraw,
  itemsUnderfoot,
  nearestFirst,
  terrainIn,
} from "../../../games/rogue/wording/sights.js";
import type { Bindings } from "../../../ui/rogue/keys.js";
import type { MessageLog } from "../../../ui/rogue/log.js";
import { healthTone, type Tone } from "../../../ui/tones.js";
import { type Canvas, type Line, lineWidth, type Span } from "../../screen/canvas.js";
import {
  drawLines,
  drawSeed,
  healthBar,
  keyHint,
  paragraph,
  withKeys,
} from "../../screen/parts.js";

const MAP_TOP = 1;

const LIT_TERRAIN: Readonly<Record<string, Span>> = {
  "#": ["#", "wall"],
  ".": ["·", "floor"],
  "<": ["<", "exit"],
  ">": [">", "exit"],
};

export function drawGame(
  canvas: Canvas,
  view: RogueView,
  seed: string,
  log: MessageLog,
  bindings: Bindings,
): void {
  drawLevel(canvas, view, seed);
  const more: Line = [["(", "faint"], ...keyHint(bindings.label("log"), "for more) ", "faint")];
  drawMessages(canvas, view, log, more);
  drawContext(canvas, view, bindings);
}

export function drawLevel(canvas: Canvas, view: RogueView, seed: string): void {
  drawSeed(canvas, seed, canvas.writeLine(0, 0, statusLine(view, canvas.width)));
  const visible = new Set(view.visible);
  view.map.forEach((row, y) => {
    [...row].forEach((terrain, x) => {
      const [glyph, tone] = LIT_TERRAIN[terrain] ?? [terrain, "plain"];
      // Stairs stay green in memory: they are what a fleeing player looks for.
      const rememberedTone = tone === "exit" ? "good" : "faint";
      canvas.write(x, MAP_TOP + y, glyph, visible.has(GRID.tileAt(x, y)) ? tone : rememberedTone);
    });
  });
  for (const item of itemsToDraw(view)) {
    const tone = visible.has(GRID.tileAt(item.x, item.y)) ? "item" : "plain";
    canvas.write(item.x, MAP_TOP + item.y, item.glyph, tone);
  }
  for (const creature of view.creatures) {
    canvas.write(creature.x, MAP_TOP + creature.y, creature.glyph, creatureTone(creature));
  }
  const { x, y, hp, maxHp } = view.player;
  canvas.write(x, MAP_TOP + y, "@", healthTone(hp, maxHp) === "bad" ? "bad" : "player");
}

function creatureTone({ hostile, hunting }: CreatureView): Tone {
  if (!hostile) {
    return "passive";
  }
  return hunting ? "hunting" : "hostile";
}

/** The bar and then the experience goal give way when deep figures need the space. */
function statusLine({ depth, player }: RogueView, width: number): Line {
  const figure = (label: string, value: string | number, tone: Tone = "strong"): Line => [
    [`${label} `, "plain"],
    [String(value), tone],
  ];
  const build = (bar: Line, goal: string): Line => [
    ...figure("Depth", depth),
    ...figure("  HP", `${player.hp}/${player.maxHp}`, healthTone(player.hp, player.maxHp)),
    ...bar,
    ...figure("  Atk", player.attack),
    ...figure("  Def", player.defense),
    ...figure("  Lv", player.level),
    ...figure("  XP", player.xp, "gold"),
    [goal, "faint"],
  ];
  const goal = `/${player.nextLevelXp}`;
  const bar: Line = [[" ", "plain"], ...healthBar(player.hp, player.maxHp, 8)];
  return (
    [build(bar, goal), build([], goal)].find((line) => lineWidth(line) < width) ?? build([], "")
  );
}

/** `more` stands for the start of a message that does not fit. */
export function drawMessages(canvas: Canvas, view: RogueView, log: MessageLog, more: Line): void {
  // The level's last row is nearly always solid rock, and messages can use it.
  const lastRowIsBlank = view.map.at(-1)?.trim() === "";
  const top = MAP_TOP + GRID.height - (lastRowIsBlank ? 1 : 0);
  const space = canvas.height - 1 - top;
  const width = canvas.width - 1;
  const { latest = "", recent } = log;

  const lines = latest === "" ? [] : paragraph(latest, width);
  if (lines.length > space) {
    const [first = [], ...rest] = paragraph(latest, width - lineWidth(more)).slice(-space);
    drawLines(canvas, 0, top, [[...more, ...first], ...rest]);
    return;
  }
  for (const text of recent.toReversed()) {
    const older = paragraph(text, width, "faint");
    if (older.length + lines.length > space) {
      break;
    }
    lines.unshift(...older);
  }
  drawLines(canvas, 0, top, lines);
}

function drawContext(canvas: Canvas, view: RogueView, bindings: Bindings): void {
  const y = canvas.height - 1;
  const help = keyHint(bindings.label("help"), "help");
  const parts = [
    ...keysForHere(view, bindings),
    ...nearestFirst(view.player, view.creatures).map(creatureTag),
  ];
  if (!view.creatures.some((creature) => creature.hostile)) {
    parts.push(
      [[bindings.walkingLabel, "key"], ...withKeys(" or `arrows` move")],
      keyHint(bindings.label("inventory"), "inventory"),
      keyHint(bindings.label("look"), "look"),
      keyHint(bindings.label("log"), "messages"),
    );
  }
  let x = 0;
  for (const part of parts) {
    if (x + lineWidth(part) > canvas.width - lineWidth(help) - 3) {
      break;
    }
    x = canvas.writeLine(x, y, part) + 3;
  }
  canvas.writeRight(y, help);
}

function keysForHere(view: RogueView, bindings: Bindings): Line[] {
  const terrain = terrainIn(view, view.player);
  const hints: Line[] = [];
  const isDying = healthTone(view.player.hp, view.player.maxHp) === "bad";
  if (isDying && view.inventory.some((stack) => stack.heals)) {
    hints.push(keyHint(bindings.label("use"), "heal"));
  }
  if (itemsUnderfoot(view).length > 0) {
    hints.push(keyHint(bindings.label("pickup"), "pick up"));
  }
  if (terrain === ">") {
    hints.push(keyHint(bindings.label("down"), "descend"));
  }
  if (terrain === "<") {
    hints.push(keyHint(bindings.label("up"), view.depth === 1 ? "leave" : "climb"));
  }
  const alarm: Line[] = isDying ? [[["Near death!", "bad"]]] : [];
  return [...alarm, ...hints];
}

function creatureTag(creature: CreatureView): Line {
  const { glyph, name, hp, maxHp, hunting } = creature;
  return [
    [glyph, creatureTone(creature)],
    [` ${name} `, "plain"],
    [`${hp}/${maxHp}`, healthTone(hp, maxHp)],
    [hunting ? " hunting" : "", "faint"],
  ];
}
