// Which rows of the content a frame shows, for a simulation that counts them.
import type { Encounters } from "../../../kit/content/encounters.js";
import type { Rogue } from "../types.js";

export const encounters: Encounters<Rogue> = {
  tables: {
    creatures: ["fatal"],
    kings: ["fatal"],
    styles: ["fatal"],
    items: ["used"],
    treasures: ["used"],
    runes: ["used"],
    tombs: ["used"],
    heroes: [],
  },
  scan({ view, events }, note) {
    note("styles", view.style, "met");
    note("heroes", view.hero.id, "met");
    for (const { type, king } of [...view.creatures, ...view.tombs.flatMap((it) => it.guards)]) {
      note(king ? "kings" : "creatures", type, "met");
    }
    for (const { type, curse } of view.items) {
      note(curse ? "treasures" : "items", type, "met");
    }
    for (const { type, curse, equipped } of view.inventory) {
      note(curse ? "treasures" : "items", type, curse || equipped ? "used" : "met");
    }
    for (const { type, sealed } of view.tombs) {
      note("tombs", type, sealed ? "met" : "used");
    }
    for (const { type } of view.runestone?.runes ?? []) {
      note("runes", type, "met");
    }
    for (const { type } of view.runes) {
      note("runes", type, "used");
    }
    for (const event of events) {
      if (event.type === "use") {
        note("items", event.item, "used");
      } else if (event.type === "death") {
        note(event.king ? "kings" : "creatures", event.creature, "fatal");
        note("styles", view.style, "fatal");
      }
    }
  },
};
