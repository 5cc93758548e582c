// The tombs that are first found at depth 8 or below.
import { tombsOf } from "./rows.js";

export const DEEP_TOMBS = tombsOf({
  "narrow-house": {
    name: "The Narrow House",
    description: "The draugr hurts twice when your back is to a wall, so keep to the middle.",
    wrath: 2,
    minDepth: 8,
    legend: { D: ["draugr"], a: ["archer"] },
    map: `
      #########
      ###.*.###
      #a......#
      #...D...#
      #......a#
      ###...###
      ####=####`,
  },
  "cold-hearth": {
    name: "The Cold Hearth",
    description:
      "Armor is little help against the wight, so bring him over the spikes and into the pool.",
    wrath: 1,
    minDepth: 8,
    legend: { W: ["wight"], u: ["bloat"], B: ["boar"] },
    map: `
      ###########
      #W.^.~....#
      #.##~~~.#.#
      #..^~*...B#
      #.##~...#.#
      #u........#
      ######=####`,
  },
  "wrestling-ring": {
    name: "The Wrestling Ring",
    description: "The draugr shoves you where you would not step, so look behind you.",
    wrath: 3,
    minDepth: 8,
    legend: { D: ["draugr"], G: ["giant"], x: ["spider"] },
    map: `
      ###########
      #x..^.^...#
      #.^.....^.#
      #..D.*....#
      #.^.....^G#
      #...^.^...#
      #####=#####`,
  },
  "hall-of-mirrors": {
    name: "The Hall of Mirrors",
    description: "No wall keeps a fetch from your back, but you can stand on its mark.",
    wrath: 2,
    minDepth: 9,
    legend: { F: ["fetch"], a: ["archer"] },
    map: `
      ###########
      #F...#...F#
      #.#.....#.#
      #....*....#
      #.#.....#.#
      #a........#
      #####=#####`,
  },
  "hags-mere": {
    name: "The Hag's Mere",
    description: "Heal before she reaches you, and make her do it through the water.",
    wrath: 1,
    minDepth: 9,
    legend: { g: ["hag"], x: ["spider"], F: ["fetch"] },
    map: `
      ###########
      #~~~g~~~..#
      #~~~~~~~.x#
      #~~..*.~~.#
      #F~....~~.#
      #~~~~..~~~#
      #####=#####`,
  },
  ossuary: {
    name: "The Ossuary",
    description:
      "The caller will fill the room if you let him, so go through the shield or round it.",
    wrath: 2,
    minDepth: 10,
    legend: { N: ["necromancer"], H: ["huscarl", "draugr"], u: ["bloat"] },
    map: `
      ###########
      #....N....#
      #.##.H.##.#
      #.#.....#.#
      #....*....#
      #.u.......#
      #.........#
      #####=#####`,
  },
  "second-burial": {
    name: "The Second Burial",
    description: "He gets up once, so keep some spikes for the second time.",
    wrath: 1,
    minDepth: 11,
    legend: { V: ["revenant"], F: ["fetch"], a: ["archer"] },
    map: `
      ###########
      #a..:V....#
      #...:^:..F#
      #.........#
      #.^..*..^.#
      #....^....#
      #.........#
      ####=######`,
  },
  "last-muster": {
    name: "The Last Muster",
    description: "A whole war band lies here, and only the pillars are on your side.",
    wrath: 1,
    minDepth: 12,
    weight: 6,
    legend: {
      G: ["giant"],
      a: ["archer"],
      H: ["huscarl", "wight", "revenant"],
      p: ["priest"],
      B: ["boar"],
    },
    map: `
      #############
      #a....p....B#
      #..#.....#..#
      #.....G.....#
      #..#.....#..#
      #.H...*.....#
      #..#.....#..#
      #...........#
      ######=######`,
  },
});
