// The first five trials teach a newcomer to play.
import { chapterOf } from "./rows.js";

export const TUTORIAL = chapterOf("First Steps", {
  "first-blood": {
    name: "First Blood",
    hint: "Walk into a creature to strike it. No blow ever misses.",
    goal: "slay",
    par: 5,
    hero: { hp: 12, attack: 3, defense: 1 },
    legend: { r: "rat" },
    map: `
      #########
      #.......#
      #@.....r#
      #.......#
      #########`,
  },
});
