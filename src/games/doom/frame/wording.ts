// People's player programs match these replies to the letter.
import type { WordingContext } from "../../../engine/game.js";
import { HUNTERS } from "../content/hunters.js";
import type { DoomRules, Replies } from "../options.js";
import type { Doom } from "../types.js";
import type { DoomEvent } from "./view.js";

interface Wording {
  move(success: boolean): string;
  pickup(success: boolean, gold: number): string;
}

const classicVerdict = (success: boolean): string => (success ? "SUCCESSFUL" : "UNSUCCESSFUL");
const courseVerdict = (success: boolean): string => (success ? "SUCCESS" : "FAIL");

const WORDINGS: Readonly<Record<Replies, Wording>> = {
  classic: { move: classicVerdict, pickup: classicVerdict },
  course: {
    move: courseVerdict,
    pickup: (success, gold) => `${courseVerdict(success)}. Gold owned: ${gold}`,
  },
};

export function describe(event: DoomEvent, { setup }: WordingContext<Doom>): readonly string[] {
  const wording = WORDINGS[setup.options.replies];
  const hunter = hunterCalled(setup.options);
  switch (event.type) {
    case "hello":
      return [`Gold to win: ${event.goldToWin}`];
    case "gold":
      return [`Gold owned: ${event.gold}`];
    case "move":
      return [wording.move(event.success)];
    case "pickup":
      return [wording.pickup(event.success, event.gold)];
    case "look":
    case "lantern":
      return event.rows;
    case "quit":
      return [describeQuit(event)];
    case "caught":
      return [
        event.mover === "hunter"
          ? `LOSE: ${hunter} caught you.`
          : `LOSE: you walked into ${hunter}.`,
      ];
    case "outrun":
      return [`LOSE: ${hunter} left the dungeon before you.`];
    case "robbed":
      return [`LOSE: ${hunter} has left you too little gold to win.`];
    case "unknownCommand":
      return ["INVALID"];
  }
}

/** "the bot", or "a bot" where there are several. */
export function hunterCalled({ hunter, hunters }: DoomRules): string {
  return `${hunters > 1 ? "a" : "the"} ${HUNTERS[hunter].noun}`;
}

function describeQuit({ won, onExit, gold, goldToWin }: DoomEvent & { type: "quit" }): string {
  if (won) {
    return `WIN: you left the dungeon with ${gold} gold.`;
  }
  const short = `${gold} of the ${goldToWin} gold needed`;
  if (onExit) {
    return `LOSE: you left with ${short}.`;
  }
  return gold < goldToWin
    ? `LOSE: you quit away from an exit, with ${short}.`
    : "LOSE: you had enough gold, but quit away from an exit.";
}
