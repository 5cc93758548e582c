// Which rows of the content a frame shows, for a simulation that counts them.
import type { Encounters } from "../../../kit/content/encounters.js";
import type { Small } from "../types.js";

/** An event does not say which of these its enemy is from. */
const FOES = ["enemies", "extended.enemies", "extended.bosses"];
const OFFERS = "extended.offers";

export const encounters: Encounters<Small> = {
  tables: {
    ...Object.fromEntries(FOES.map((table) => [table, ["fatal"]])),
    [OFFERS]: ["used", "fatal"],
  },
  scan({ view, events }, note) {
    for (const { command } of "choices" in view ? view.choices : []) {
      note(OFFERS, command, "met");
    }
    const isKilledByOffer = events.some((event) => event.type === "death" && event.enemy === null);
    for (const event of events) {
      if (event.type === "take") {
        note(OFFERS, event.offer, "used");
        note(OFFERS, event.offer, isKilledByOffer ? "fatal" : "met");
      } else if ((event.type === "meet" || event.type === "death") && event.enemy !== null) {
        for (const table of FOES) {
          note(table, event.enemy, event.type === "death" ? "fatal" : "met");
        }
      }
    }
  },
};
