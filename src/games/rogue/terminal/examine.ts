// The look key: one thing at a time, pointed out on the map.
import type { Key } from "../../../kit/play/keys.js";
import { joined, keyHint, paragraph } from "../../../kit/terminal/screen/parts.js";
import type { Terminal } from "../../../kit/terminal/screen/terminal.js";
import { type Examinable, examinablesIn } from "../play/examine.js";
import type { Journal } from "../play/journal.js";
import { type Bindings, bindingsIn } from "../play/keys.js";
import { type Card, CardTable } from "./cards.js";
import { drawLevel, moreBy } from "./draw.js";
import { pointAt } from "./map.js";
import { drawMessages } from "./messages.js";

export async function examine(terminal: Terminal, journal: Journal): Promise<void> {
  const bindings = bindingsIn(terminal.settings);
  const { view } = journal.frame;
  const things = examinablesIn(journal.frame, journal.setup.content);
  if (things.length === 0) {
    journal.note("There is nothing in sight to examine.");
  }
  const keys = [
    keyHint(`${bindings.label("look")} or Right`, "next"),
    keyHint("Left", "back"),
    keyHint("Esc", "close"),
  ];
  let index = 0;
  let firstLine = 0;
  let unreadFrom: number | undefined;
  for (let thing = things[index]; thing; thing = things[index]) {
    const card = cardOf(thing, `${index + 1} of ${things.length}`);
    const key = await terminal.ask((canvas) => {
      const layout = drawLevel(canvas, journal);
      const table = new CardTable(canvas, layout, view, [thing]);
      pointAt(canvas, layout.map.y, view, thing, thing.glyph);
      unreadFrom = table.lay(card, firstLine);
      drawMessages(canvas, table.log, view, journal.log, moreBy(bindings));
      canvas.writeLine(0, canvas.height - 1, joined(keys, 3));
    });
    const step = stepFor(key, bindings);
    if (step === undefined) {
      return;
    }
    // A text too long for its card is read to the end before the next.
    firstLine = step > 0 ? (unreadFrom ?? 0) : 0;
    if (firstLine === 0) {
      index = (index + step + things.length) % things.length;
    }
  }
}

function stepFor(key: Key, bindings: Bindings): number | undefined {
  const action = bindings.actionFor(key);
  if (action === "north" || action === "west") {
    return -1;
  }
  const isNext = action === "look" || action === "south" || action === "east";
  return isNext || key === "tab" || key === " " ? 1 : undefined;
}

function cardOf({ text: [title = "", ...facts] }: Examinable, place: string): Card {
  return {
    title: [`Look: ${place}`, "title"],
    lines: (width) => [
      ...paragraph(title, width, "strong"),
      ...facts.flatMap((fact) => paragraph(fact, width)),
    ],
  };
}
