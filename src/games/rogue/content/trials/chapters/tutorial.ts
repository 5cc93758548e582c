// The first five trials teach a newcomer to play.
import { chapterOf } from "../rows.js";

export const TUTORIAL = chapterOf("First Steps", {
  "first-blood": {
    name: "First Blood",
    hint: "Walk into the rat to strike it. No blow ever misses.",
    goal: "slay",
    par: 5,
    style: "roots",
    hero: { hp: 12, attack: 3, defense: 1 },
    legend: { r: "rat" },
    map: `
      #########
      #.......#
      #@.....r#
      #.......#
      #########`,
  },
  "one-at-a-time": {
    name: "One at a Time",
    hint: "Look at a rat to see how hard it bites. Back into the passage, where only one can reach you at a time.",
    goal: "slay",
    par: 9,
    style: "tombs",
    hero: { hp: 20, attack: 3, defense: 1 },
    legend: { r: "rat" },
    map: `
          ######
          #.r..#
      #####...r#
      #....@...#
      #####...r#
          #.r..#
          ######`,
  },
  "grave-goods": {
    name: "Grave Goods",
    hint: "Pick up the mead and drink it. Pick up the thighbone and equip it, and then fight.",
    goal: "slay",
    par: 14,
    style: "catacombs",
    hero: { hp: 4, maxHp: 26, attack: 2, defense: 2 },
    legend: { s: "skeleton", ")": "thighbone", "!": "mead" },
    map: `
              #####
      #########...#
      #!@)......s.#
      #########...#
              #####`,
  },
  "stand-aside": {
    name: "Stand Aside",
    hint: "The archer marks where its arrows will fly. Step off the marks before it shoots.",
    goal: "slay",
    par: 8,
    style: "halls",
    hero: { hp: 21, attack: 6, defense: 1 },
    legend: { a: "archer" },
    map: `
      ########
      #......#
      #@....a#
      #......#
      ########`,
  },
  "daylight-robbery": {
    name: "Daylight Robbery",
    hint: "Learn Lunge at the runestone, and aim it at the skeleton. Then pick up the treasure, and leave by the stairs up.",
    goal: "rob",
    par: 9,
    style: "tombs",
    hero: { hp: 12, attack: 5, defense: 1 },
    runestone: ["lunge"],
    legend: { s: "skeleton", $: "sextons-glass" },
    map: `
      ###########
      #...::#...#
      #@.&::.s$<#
      #...::#...#
      ###########`,
  },
});
