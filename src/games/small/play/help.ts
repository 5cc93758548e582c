// The rules, as the help tells them.
import { SPECIALS } from "../content/specials.js";
import { ROOM_NOTES } from "./choices.js";

export type HelpEntry = readonly [name: string, about: string];

export const GIVING_UP = { title: "Give up?", warning: "The story will end here, with no score." };

export const CLASSIC_HELP = `The hero walks from room to room, and the dice decide the rest. There is
nothing to choose: sit back and read. The chance to win is exact: it is
worked out from the rooms ahead and the figures on the screen.`;

/** Paragraphs on the extended rules. */
export const EXTENDED_HELP = [
  [
    "Go through one door of each pair, and kill the boss of every floor.",
    "The score is the hp and gold left after the last.",
  ],
  [
    "In a fight you move first. A strike builds focus, and so does a guard against an announced attack.",
    "With full focus, your special hits hard and breaks an announced attack.",
    "Armor comes off each blow. A potion heals and cures poison; in a fight it takes your move.",
    "Each kill adds to your attack.",
  ],
].map((sentences) => sentences.join(" "));

export const ROOM_ENTRIES: readonly HelpEntry[] = Object.entries(ROOM_NOTES);

export const SPECIAL_ENTRIES = Object.entries(SPECIALS).map(
  ([id, { rule }]): HelpEntry => [id, rule],
);
