// The extended rules' screen: the floor, the fighters, the story so far, and the choices.
import type { Run } from "../../../../engine/run.js";
import { capitalized, printable } from "../../../../engine/text.js";
import { isOpen } from "../../../../games/small/extended/choices.js";
import { SPECIALS } from "../../../../games/small/extended/specials.js";
import type { Extended, ExtendedView } from "../../../../games/small/extended/types.js";
import { amountOf } from "../../../../games/small/extended/wording.js";
import { GAME_CARDS } from "../../../../ui/games.js";
import { describeChoice, describeThreat, keyOf, ROOMS } from "../../../../ui/small/choices.js";
import type { Canvas, Line } from "../../../screen/canvas.js";
import { PANEL_TEXT_WIDTH } from "../../../screen/dialogs.js";
import { drawLines, drawSeed, healthBar, paragraph } from "../../../screen/parts.js";
import { clip, widthOf, wrap } from "../../../screen/text.js";
import { Story, type StoryScreen } from "../story.js";
import { drawFloor } from "./floor.js";

const FLOOR_TOP = 2;
const BARS_TOP = 5;
const STORY_RULE = 8;
const NAME_WIDTH = 15;
const BAR_WIDTH = 20;
const LONGEST_COMMAND = 20;

const RULES = `Go through one door of each pair, and kill the boss of every floor. The \
score is the hp and gold left after the last.

In a fight you move first. A strike builds focus, and so does a guard against an announced attack. With full focus, your special hits hard \
and breaks an announced attack. Armor comes off each blow. A potion heals and cures poison; in a \
fight it takes your move. Each kill adds to your attack. A ! on the map is a lair.`;

function helpText(): string {
  const entry = (name: string, about: string): string[] => {
    return wrap(about, PANEL_TEXT_WIDTH - 10).map(
      (line, row) => (row ? "" : name).padEnd(10) + line,
    );
  };
  return [
    ...RULES.split("\n").flatMap((line) => wrap(line, PANEL_TEXT_WIDTH)),
    "",
    ...Object.values(ROOMS).flatMap(({ name, about }) => entry(name, about)),
    "",
    "Enemies announce these a beat ahead:",
    ...Object.entries(SPECIALS).flatMap(([id, { rule }]) => entry(id, rule)),
  ].join("\n");
}

export class ExtendedScreen implements StoryScreen {
  readonly story = new Story();
  readonly help = helpText();
  readonly #run: Run<Extended>;
  readonly #showsChoices: boolean;

  constructor(run: Run<Extended>, { showsChoices }: { showsChoices: boolean }) {
    this.#run = run;
    this.#showsChoices = showsChoices;
    this.showBeat();
  }

  showBeat(): void {
    this.story.add(this.#run.frame);
  }

  draw(canvas: Canvas): void {
    const { view } = this.#run.frame;
    canvas.write(1, 0, GAME_CARDS.small.title, "title");
    const end = canvas.write(36, 0, `Floor ${view.floor} of ${view.floors}`, "strong");
    drawSeed(canvas, this.#run.setup.seed, end);
    drawFloor(canvas, FLOOR_TOP, view);
    drawFighters(canvas, view);
    const question = this.#showsChoices ? questionOf(view, canvas.width - 4) : [];
    const bottom = canvas.height - 2 - question.length;
    this.story.draw(canvas, STORY_RULE, bottom);
    drawLines(canvas, 2, bottom + 1, question);
  }
}

function drawFighters(canvas: Canvas, { hero, enemy }: ExtendedView): void {
  const drawBar = (
    y: number,
    fighter: { name: string; hp: number; maxHp: number },
    more: string,
  ): void => {
    const { name, hp, maxHp } = fighter;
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
      [label + " ".repeat(labelWidth - widthOf(label)), labelTone],
      [about, tone],
    ];
  });
  return [...(threat ? paragraph(threat, width, "bad") : []), ...choices];
}
