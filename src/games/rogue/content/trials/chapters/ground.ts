// Each of these turns on a kind of terrain.
import { chapterOf } from "../rows.js";

export const GROUND = chapterOf("The Lie of the Land", {
  "after-you": {
    name: "After You",
    hint: "Nobody is at their best in a doorway.",
    goal: "slay",
    par: 8,
    style: "tombs",
    hero: { hp: 10, attack: 12, defense: 0 },
    legend: { W: "wight" },
    map: `
          #######
      #####.....#
      #...#.....#
      #...+.@...#
      #...#....W#
      #####.....#
          #######`,
  },
  "save-your-prayers": {
    name: "Save Your Prayers",
    hint: "A shrine answers once, however little you ask of it.",
    goal: "slay",
    par: 14,
    style: "halls",
    hero: { hp: 31, maxHp: 41, attack: 5, defense: 3 },
    legend: { V: "revenant" },
    map: `
      ###########
      #..#...#..#
      #_@......V#
      #..#...#..#
      ###########`,
  },
  "nothing-to-lose": {
    name: "Nothing to Lose",
    hint: "Spikes never take the last drop.",
    goal: "slay",
    par: 8,
    style: "catacombs",
    hero: { hp: 1, maxHp: 23, attack: 9, defense: 3, items: ["mead"] },
    legend: { T: "troll" },
    map: `
      ###########
      #..:::::..#
      #@.^^^...T#
      #..:::::..#
      ###########`,
  },
  "cold-feet": {
    name: "Cold Feet",
    hint: "On dry ground, your blows barely scratch it.",
    goal: "slay",
    depth: 8,
    par: 8,
    style: "meres",
    hero: { hp: 27, attack: 11, defense: 24 },
    legend: { v: "adder" },
    map: `
       #########
      ##..~#..##
      #..~~.@.v#
      ##...#..##
       #########`,
  },
  "long-grass": {
    name: "The Long Grass",
    hint: "The knife is for those who never saw it coming. Where there is no grass, stone will do.",
    goal: "slay",
    par: 15,
    style: "roots",
    hero: { hp: 8, attack: 7, defense: 0, items: ["flint-knife"] },
    legend: { T: "troll" },
    map: `
       ###########
      ##.""""".""#
      #.""....#."#
      #@......T""#
      #.""""..."##
      ###..""."""#
        ##########`,
  },
  "mind-the-gap": {
    name: "Mind the Gap",
    hint: "A charge stops only at the very edge.",
    goal: "slay",
    par: 5,
    style: "rifts",
    hero: { hp: 6, attack: 1, defense: 0, items: ["oak-maul"] },
    legend: { B: "boar" },
    map: `
      ###########
      #::#.....##
      #:::...@.B#
      #::####..##
      ###########`,
  },
});
