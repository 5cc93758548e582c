// The tombs that are first found at depths 4 to 7.
import { tombsOf } from "./rows.js";

export const LOWER_TOMBS = tombsOf({
  kennel: {
    name: "The Kennel",
    description: "The hounds are quick, but it is the web that must miss.",
    wrath: 1,
    minDepth: 4,
    legend: { h: ["hound"], x: ["spider"] },
    map: `
      ###########
      #h#.....#h#
      #.........#
      #....*...x#
      #..#...#..#
      #.........#
      #####=#####`,
  },
  loom: {
    name: "The Loom",
    description: "Whoever is caught in the web is a mark for the bow.",
    wrath: 2,
    minDepth: 4,
    legend: { x: ["spider"], a: ["archer"] },
    map: `
      #########
      #...x...#
      #.#...#.#
      #...*..a#
      #.#...#.#
      #x......#
      ####=####`,
  },
  "wild-hunt": {
    name: "The Wild Hunt",
    description: "The hound is on you first, and the boars come down the rides.",
    wrath: 3,
    minDepth: 4,
    legend: { h: ["hound"], B: ["boar"] },
    map: `
      ###########
      #....B....#
      #.""..."".#
      #B...*....#
      #.""..."".#
      #.......h.#
      #####=#####`,
  },
  "shield-and-psalm": {
    name: "Shield and Psalm",
    description: "The priest mends what you cut, so slip past the shield and reach him.",
    wrath: 2,
    minDepth: 5,
    legend: { H: ["huscarl"], p: ["priest"] },
    map: `
      #########
      #...p...#
      #.#...#.#
      #...H...#
      #.......#
      #...*...#
      #.......#
      #.......#
      ####=####`,
  },
  "shield-wall": {
    name: "The Shield Wall",
    description: "While a shield is up, spend the turn on getting out of the bow's line.",
    wrath: 1,
    minDepth: 5,
    legend: { H: ["huscarl"], a: ["archer"] },
    map: `
      ###########
      #....a....#
      #..:::::..#
      #.........#
      #..H.*.H..#
      #.........#
      #.........#
      #####=#####`,
  },
  chantry: {
    name: "The Chantry",
    description: "The priest heals only within six steps, so draw his flock away from him.",
    wrath: 3,
    minDepth: 5,
    legend: { p: ["priest"], B: ["boar"], x: ["spider", "hound"] },
    map: `
      #############
      #p.:...B....#
      #..:........#
      #..:....*...#
      #..::.#...#.#
      #.....x.....#
      #########=###`,
  },
  "troll-bridge": {
    name: "The Troll Bridge",
    description: "He mends too fast for half measures, so meet him where he stands in water.",
    wrath: 1,
    minDepth: 6,
    legend: { T: ["troll"], a: ["archer"], u: ["bloat"] },
    map: `
      ###########
      #a..:::...#
      #...:::...#
      #.T.~~~.*.#
      #...:::...#
      #.u.:::...#
      ########=##`,
  },
  "lampless-room": {
    name: "The Lampless Room",
    description: "The shade puts out your light, so learn the floor before you touch the prize.",
    wrath: 2,
    minDepth: 6,
    legend: { S: ["shade"], B: ["boar"], u: ["bloat"] },
    map: `
      ###########
      #S......^B#
      #::.^.....#
      #....*..^.#
      #.^.....::#
      #u...^..::#
      ####=######`,
  },
  "bear-shirts": {
    name: "The Bear-Shirts",
    description:
      "A wounded one strikes twice, so let the spikes and the burst do the wounding early.",
    wrath: 2,
    minDepth: 6,
    legend: { k: ["berserker"], u: ["bloat"] },
    map: `
      ###########
      #k.^...^.k#
      #.##...##.#
      #....*....#
      #.........#
      #..^.u.^..#
      #####=#####`,
  },
  "long-gallery": {
    name: "The Long Gallery",
    description: "The giant's blow fills the gallery, so keep a tile behind you to step back to.",
    wrath: 1,
    minDepth: 7,
    legend: { G: ["giant"], a: ["archer"] },
    map: `
      #############
      #.#.#.#.#.#.#
      #G....*....a#
      #.#.#...#.#.#
      #####...#####
      ######=######`,
  },
  belfry: {
    name: "The Belfry",
    description: "The ringer tolls while he sees you, and the way to him is long.",
    wrath: 1,
    minDepth: 7,
    legend: { R: ["ringer"], B: ["boar"], H: ["huscarl"] },
    map: `
      ###########
      #.R.:.....#
      #...:..#..#
      #.:::*...B#
      #.:....#..#
      #.....H...#
      #####=#####`,
  },
  "threshing-floor": {
    name: "The Threshing Floor",
    description: "Each blow is slow and plain to see, but one dodge may lead into the next.",
    wrath: 3,
    minDepth: 7,
    legend: { G: ["giant"], x: ["spider"] },
    map: `
      ###########
      ##.......##
      #.G.....G.#
      #....*....#
      #.........#
      ##...x...##
      #####=#####`,
  },
});
