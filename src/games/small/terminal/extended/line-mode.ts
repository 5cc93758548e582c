import type { Frame } from "../../../../engine/game.js";
import type { Run } from "../../../../engine/run.js";
import type { Conversation } from "../../../../kit/terminal/front-end.js";
import { isOpen } from "../../frame/extended/choices.js";
import type { Choice, ExtendedView } from "../../frame/extended/view.js";
import { amountOf } from "../../frame/extended/wording.js";
import { small } from "../../index.js";
import { describeChoice, describeThreat, doorName } from "../../play/choices.js";
import { EXTENDED_HELP, GIVING_UP, ROOM_ENTRIES, SPECIAL_ENTRIES } from "../../play/help.js";
import type { Extended } from "../../types.js";

export function greetingFor({ setup }: Run<Extended>): string[] {
  const greeting = [
    `${small.title}. Kill the boss of each floor. Answer with a choice's number or its words, "help" or "quit".`,
    "Strikes build focus. With full focus, the special hits hard and breaks an announced attack.",
  ];
  return setup.options.auto ? [] : greeting;
}

export function converseExtended(run: Run<Extended>): Conversation {
  const { auto } = run.setup.options;
  const show = (frame: Frame<Extended>): string[] => {
    const asks = !auto && frame.status === "playing";
    return [...passageOf(frame, auto), ...(asks ? questionOf(frame.view) : [])];
  };
  return {
    opening: show(run.frame),
    answer: (line) => {
      const wantsHelp = ["help", "?"].includes(line.trim().toLowerCase());
      return wantsHelp ? ["", ...helpLines(), ...questionOf(run.frame.view)] : show(run.send(line));
    },
    doubt: (line) => (line.trim().toLowerCase() === "quit" ? GIVING_UP.warning : undefined),
    automatic: auto ? "next" : undefined,
  };
}

function helpLines(): string[] {
  return [
    ...EXTENDED_HELP,
    ...[...ROOM_ENTRIES, ...SPECIAL_ENTRIES].map((entry) => entry.join(": ")),
  ];
}

/** A story that tells itself has a paragraph for each room. Otherwise each answer starts one. */
function passageOf({ events, text, view }: Frame<Extended>, auto: boolean): string[] {
  const has = (type: string): boolean => events.some((event) => event.type === type);
  if (has("start")) {
    return [...mapOf(view), "", ...text];
  }
  const gap = !auto || has("enter") || has("floor") ? [""] : [];
  return [...gap, ...text, ...(has("floor") ? ["", ...mapOf(view)] : [])];
}

/** Its rooms have no numbers, which could be taken for choices. */
function mapOf({ floor, floors, doors, boss }: ExtendedView): string[] {
  return [
    `Map of floor ${floor} of ${floors}, from the first pair of doors:`,
    ...doors.map(({ left, right }) => `  ${doorName(left)} or ${doorName(right)}`),
    `  ${boss.name}, the boss`,
  ];
}

function questionOf(view: ExtendedView): string[] {
  const { hero, enemy, choices } = view;
  const figures = [
    `${hero.hp} of ${hero.maxHp} hp`,
    `attack ${hero.attack}`,
    `armor ${hero.armor}`,
    `focus ${hero.focus} of ${hero.maxFocus}`,
    amountOf("potions", hero.potions),
    amountOf("gold", hero.gold),
    ...(hero.poison > 0 ? [`poison ${hero.poison}`] : []),
  ];
  const threat = describeThreat(view);
  const said = (choice: Choice): string => `${choice.command} (${describeChoice(choice, view)})`;
  const unaffordable = choices.filter(({ lacks }) => lacks === "gold");
  return [
    "",
    `${hero.name}: ${figures.join(", ")}`,
    ...(enemy ? [`${enemy.name}: ${enemy.hp} of ${enemy.maxHp} hp, damage ${enemy.damage}`] : []),
    ...(threat ? [threat] : []),
    ...choices.filter(isOpen).map((choice, index) => `${index + 1}. ${said(choice)}`),
    ...unaffordable.map((choice) => `   ${said(choice)}`),
  ];
}
