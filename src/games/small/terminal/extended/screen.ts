// The extended rules' screen: the floor, the fighters, the story so far, and the choices.
import type { Seen } from "../../../../engine/run.js";
import { capitalized, printable } from "../../../../engine/text.js";
import type { Canvas, Line } from "../../../../kit/terminal/screen/canvas.js";
import { PANEL_TEXT_WIDTH } from "../../../../kit/terminal/screen/dialogs.js";
import {
  drawLines,
  drawSeed,
  healthBar,
  paragraph,
} from "../../../../kit/terminal/screen/parts.js";
import { clip, padded, widthOf, wrap } from "../../../../kit/terminal/screen/text.js";
import { isOpen, perilOf } from "../../frame/extended/choices.js";
import type { ExtendedView, Hero, LivingFoe } from "../../frame/extended/view.js";
import { amountOf } from "../../frame/extended/wording.js";
import { small } from "../../index.js";
import { describeChoice, describeThreat, keyOf } from "../../play/choices.js";
import { EXTENDED_HELP, type HelpEntry, ROOM_ENTRIES, SPECIAL_ENTRIES } from "../../play/help.js";
import type { Extended } from "../../types.js";
import type { StoryPane, StoryScreen } from "../story-pane.js";
import { drawFloor } from "./floor.js";

const FLOOR_TOP = 2;
/** Clear of the pace, which a story that tells itself puts after the title. */
const FLOOR_COLUMN = 34;
const BARS_TOP = 5;
const STORY_RULE = 8;
const NAME_WIDTH = 15;
const BAR_WIDTH = 20;
const LONGEST_COMMAND = 20;

function helpText(): string {
  const entry = ([name, about]: HelpEntry): string[] => {
    return wrap(about, PANEL_TEXT_WIDTH - 10).map(
      (line, row) => (row ? "" : name).padEnd(10) + line,
    );
  };
  return [
    ...EXTENDED_HELP.flatMap((rule) => [...wrap(rule, PANEL_TEXT_WIDTH), ""]),
    "Rooms (on the map, a lair has a !):",
    ...ROOM_ENTRIES.flatMap(entry),
    "",
    "Enemies announce these a beat ahead:",
    ...SPECIAL_ENTRIES.flatMap(entry),
  ].join("\n");
}

export function extendedScreen(
  game: Seen<Extended>,
  story: StoryPane,
  showsChoices: boolean,
): StoryScreen {
  const draw = (canvas: Canvas): void => {
    const { view } = game.frame;
    canvas.write(1, 0, small.title, "title");
    const end = canvas.write(FLOOR_COLUMN, 0, `Floor ${view.floor} of ${view.floors}`, "strong");
    drawSeed(canvas, game.setup.seed, end);
    drawFloor(canvas, FLOOR_TOP, view);
    drawFighters(canvas, view);
    const question = showsChoices ? questionOf(view, canvas.width - 4) : [];
    const bottom = canvas.height - 2 - question.length;
    story.draw(canvas, STORY_RULE, bottom);
    drawLines(canvas, 2, bottom + 1, question);
  };
  return { story, help: helpText(), draw };
}

function drawFighters(canvas: Canvas, { hero, enemy }: ExtendedView): void {
  const drawBar = (y: number, { name, hp, maxHp }: Hero | LivingFoe, more: string): void => {
    canvas.write(1, y, clip(printable(name), NAME_WIDTH), "strong");
    canvas.writeLine(2 + NAME_WIDTH, y, [
      ...healthBar(hp, maxHp, BAR_WIDTH),
      [` ${hp}/${maxHp} hp`.padEnd(12), "strong"],
      [`  ${more}`, "plain"],
    ]);
  };
  drawBar(BARS_TOP, hero, `attack ${hero.attack}   armor ${hero.armor}`);
  const isFocused = hero.focus === hero.maxFocus;
  canvas.writeLine(2 + NAME_WIDTH, BARS_TOP + 1, [
    ["focus ", "plain"],
    ["■".repeat(hero.focus), isFocused ? "key" : "plain"],
    ["·".repeat(hero.maxFocus - hero.focus), "faint"],
    [`   ${amountOf("potions", hero.potions)}`, "good"],
    [`   ${amountOf("gold", hero.gold)}`, "gold"],
    [hero.poison > 0 ? `   poison ${hero.poison}` : "", "bad"],
  ]);
  if (enemy) {
    drawBar(BARS_TOP + 2, enemy, `damage ${enemy.damage}`);
  }
}

function questionOf(view: ExtendedView, width: number): Line[] {
  const threat = describeThreat(view);
  const labels = view.choices.map(({ command }) => clip(capitalized(command), LONGEST_COMMAND));
  const labelWidth = Math.max(0, ...labels.map(widthOf)) + 2;
  const choices = view.choices.map((choice, index): Line => {
    const label = labels[index] ?? "";
    const about = clip(printable(describeChoice(choice, view)), width - labelWidth - 2);
    const [keyTone, labelTone, tone] = isOpen(choice)
      ? (["key", "strong", "plain"] as const)
      : (["faint", "faint", "faint"] as const);
    return [
      [`${keyOf(choice, index).toUpperCase()}  `, keyTone],
      [padded(label, labelWidth), labelTone],
      [about, isOpen(choice) && perilOf(choice, view) ? "bad" : tone],
    ];
  });
  return [...(threat ? paragraph(threat, width, "bad") : []), ...choices];
}
