// A king's coming, his phases and his pursuit, in words.
import { capitalized, counted, listed } from "../../../../engine/text.js";
import type { KingEvent } from "../events.js";
import { SNARE_TURNS } from "../terrain.js";
import { theCreature } from "./creatures.js";

export function describeKingEvent(event: KingEvent): string {
  const king = `the ${event.name}`;
  switch (event.type) {
    case "kingBelow":
      return `Below these stairs lies ${king}, with the ${event.prize}. ${event.rule}`;
    case "phase": {
      const change = event.traits.length > 0 ? `: he is now ${listed(event.traits, "and")}` : "";
      return `${capitalized(theCreature(event))} roars, and fights in a new way${change}!`;
    }
    case "kingFollows":
      return `${capitalized(king)} comes after his prize.`;
    case "kingHalts":
      return `You no longer carry his prize, and ${king} gives up the chase.`;
    case "kingNears":
      return `A heavy tread on the stairs: ${king} is almost on this level!`;
    case "kingArrives":
      return `${capitalized(king)} steps off the stairs!`;
    case "kingSnared":
      return `A far roar: your snare has caught ${king}, and holds him for ${counted(SNARE_TURNS, "turn")}.`;
  }
}
