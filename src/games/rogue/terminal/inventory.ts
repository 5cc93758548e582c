// The inventory screens: the whole pack, or the part of it that one command can take.

import { clamp } from "../../../engine/math.js";
import { printable } from "../../../engine/text.js";
import type { Key } from "../../../kit/play/keys.js";
import type { Canvas, Line } from "../../../kit/terminal/screen/canvas.js";
import { PANEL_TEXT_WIDTH, scrollStep } from "../../../kit/terminal/screen/dialogs.js";
import { drawPanel, keyHint, paragraph, withKeys } from "../../../kit/terminal/screen/parts.js";
import type { Draw, Terminal } from "../../../kit/terminal/screen/terminal.js";
import { clip } from "../../../kit/terminal/screen/text.js";
import type { SlotVerb } from "../frame/commands.js";
import type { RogueView, StackView } from "../frame/view.js";
import { KIND_TAGS, nameWithCount } from "../frame/wording/items.js";
import { type PackDialog, packCommand } from "../play/dialogs.js";
import { type Action, type Bindings, bindingsIn } from "../play/keys.js";
import { describeStack, effectOf, outcomeOf, PACK_TITLES } from "../play/pack.js";
import { usualVerb } from "../play/preview.js";

const PAGE_SIZE = 12;
const NAME_WIDTH = 26;
const EFFECT_WIDTH = 12;
/** All that a full page leaves of the smallest screen. */
const MOST_DETAIL_ROWS = 7;

/** As arrows do in any list, so do the walking keys here, and left and right turn the page. */
const LIST_KEYS = new Map<Action | undefined, string>([
  ["north", "up"],
  ["south", "down"],
  ["west", "pageup"],
  ["east", "pagedown"],
]);

export function listKey(key: Key, bindings: Bindings): Key {
  return LIST_KEYS.get(bindings.actionFor(key)) ?? key;
}

/** Gives the chosen command, or nothing if the player backs out. */
export async function chooseItem(
  terminal: Terminal,
  behind: Draw,
  pack: PackDialog,
): Promise<string | undefined> {
  const bindings = bindingsIn(terminal.settings);
  const { verb, stacks } = pack;
  let selected = pack.first;
  let digits = "";
  for (;;) {
    const key = await terminal.ask((canvas) => {
      behind(canvas);
      drawPack(canvas, pack, selected, footerFor(verb, bindings));
    });
    const action = bindings.actionFor(key);
    const stack = stacks[selected];
    if (!stack || key === "escape" || action === "inventory" || action === "quit") {
      return undefined;
    }

    if (/^\d$/.test(key)) {
      const startingWith = (start: string): StackView[] => {
        return stacks
          .filter(({ slot }) => String(slot).startsWith(start))
          .sort((a, b) => a.slot - b.slot);
      };
      const goesOn = startingWith(digits + key).length > 0;
      digits = goesOn ? digits + key : key;
      const [first, ...others] = startingWith(digits);
      // A number acts at once, unless it could start a longer one, or is the end of a wrong one.
      if (verb && goesOn && String(first?.slot) === digits && others.length === 0) {
        return `${verb} ${digits}`;
      }
      selected = first ? stacks.indexOf(first) : selected;
      continue;
    }

    digits = "";
    const command = packCommand(pack, stack, key === "enter" ? key : action);
    if (command) {
      return command;
    }
    const step = scrollStep(listKey(key, bindings), PAGE_SIZE) ?? 0;
    selected = clamp(selected + step, 0, stacks.length - 1);
  }
}

function footerFor(verb: SlotVerb | undefined, bindings: Bindings): Line {
  const verbs = Object.keys(PACK_TITLES) as SlotVerb[];
  const actions = verb
    ? withKeys(`\`Enter\` ${verb}   or type a \`slot\`   `)
    : verbs.flatMap((each) => keyHint(bindings.label(each), `${each}   `));
  return [...withKeys("`Arrows` choose   "), ...actions, ...withKeys("`Esc` close")];
}

function drawPack(
  canvas: Canvas,
  { view, verb, stacks }: PackDialog,
  selected: number,
  footer: Line,
): void {
  const page = Math.floor(selected / PAGE_SIZE);
  const pages = Math.ceil(stacks.length / PAGE_SIZE);
  const current = stacks[selected];
  const rows = stacks
    .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
    .map((stack) => rowOf(view, verb, stack, stack === current));
  while (pages > 1 && rows.length < PAGE_SIZE) {
    rows.push([]);
  }
  // As tall for every item, so that the list stands still.
  const detailRows = Math.max(...stacks.map((stack) => detailsOf(view, stack, verb).length));
  const details = current ? detailsOf(view, current, verb) : [];
  const padding = new Array<Line>(detailRows - details.length).fill([]);
  const title = verb ? PACK_TITLES[verb] : "Inventory";
  drawPanel(canvas, {
    title: [pages > 1 ? `${title} (page ${page + 1} of ${pages})` : title, "title"],
    lines: [...rows, [], ...details, ...padding],
    footer,
    textWidth: PANEL_TEXT_WIDTH,
  });
}

function detailsOf(view: RogueView, stack: StackView, verb: SlotVerb | undefined): Line[] {
  const { rules, losses } = describeStack(view, stack, verb);
  return [
    ...paragraph(rules, PANEL_TEXT_WIDTH),
    ...losses.flatMap((loss) => paragraph(loss, PANEL_TEXT_WIDTH, "warning")),
    ...paragraph(stack.description, PANEL_TEXT_WIDTH, "faint"),
  ].slice(0, MOST_DETAIL_ROWS);
}

function rowOf(
  view: RogueView,
  verb: SlotVerb | undefined,
  stack: StackView,
  isSelected: boolean,
): Line {
  const effect = effectOf(stack);
  return [
    [isSelected ? ">" : " ", "title"],
    [`${String(stack.slot).padStart(2)} `, "key"],
    [
      clippedName(stack, NAME_WIDTH).padEnd(NAME_WIDTH),
      isSelected ? "selected" : "plain",
      stack.color,
    ],
    [` ${(stack.curse ? "[Treasure]" : KIND_TAGS[stack.kind]).padEnd(12)} `, "faint"],
    [`${clip(effect, EFFECT_WIDTH).padEnd(EFFECT_WIDTH)} `, "plain"],
    outcomeOf(view, verb ?? usualVerb(stack), stack),
  ];
}

/** A long name gives way to its worth and its count. */
export function clippedName(stack: Pick<StackView, "name" | "count">, width: number): string {
  const [worth = ""] = / (\+|worth )\d+$/.exec(stack.name) ?? [];
  const end = nameWithCount({ name: worth, count: stack.count });
  const start = stack.name.slice(0, stack.name.length - worth.length);
  return clip(printable(start), Math.max(1, width - end.length)) + end;
}
