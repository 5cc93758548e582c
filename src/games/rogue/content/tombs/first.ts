// The tombs of the first two depths, which teach one thing each.
import { tombsOf } from "./rows.js";

export const FIRST_TOMBS = tombsOf({
  "gnawed-grave": {
    name: "The Gnawed Grave",
    description: "They come from every corner, but the niche has room for one at a time.",
    wrath: 1,
    maxDepth: 3,
    legend: { r: ["rat"] },
    map: `
      #########
      ####.####
      #r.....r#
      #...*...#
      #.......#
      #r.....r#
      ####=####`,
  },
  roost: {
    name: "The Roost",
    description: "Bats seldom come together, so let each one come to you.",
    wrath: 1,
    maxDepth: 2,
    legend: { b: ["bat"] },
    map: `
      #########
      #b.....b#
      #.#.*.#.#
      #.......#
      #.....b.#
      ####=####`,
  },
  "old-watchman": {
    name: "The Old Watchman",
    description: "He strikes from two tiles away, so meet him at a corner.",
    wrath: 1,
    maxDepth: 2,
    legend: { s: ["skeleton"], r: ["rat"] },
    map: `
      ########
      #*...s.#
      #..#...#
      #......#
      #....r.#
      ##=#####`,
  },
  "two-sentries": {
    name: "The Two Sentries",
    description: "Both spears reach the prize, but not the next tile toward the seal.",
    wrath: 2,
    maxDepth: 3,
    legend: { s: ["skeleton"] },
    map: `
      #########
      #.s.*.s.#
      #.......#
      #..#.#..#
      #.......#
      ####=####`,
  },
  "man-and-wife": {
    name: "Man and Wife",
    description: "Rob him and start beside bones, or rob her and start among rats.",
    wrath: 1,
    maxDepth: 3,
    legend: { s: ["skeleton"], r: ["rat"] },
    map: `
      ###########
      #s*..#..*r#
      #....#....#
      ##.......r#
      #####=#####`,
  },
  larder: {
    name: "The Larder",
    description: "A rat dies of one blow, so deal with both before the cook comes round the wall.",
    wrath: 2,
    maxDepth: 3,
    legend: { s: ["skeleton"], r: ["rat"] },
    map: `
      #########
      #r*.#..s#
      #...#...#
      #r......#
      ##..#####
      ###=#####`,
  },
  "crooked-cist": {
    name: "The Crooked Cist",
    description: "The bones stand in the way out, and the bats are slow to help them.",
    wrath: 1,
    maxDepth: 3,
    legend: { s: ["skeleton"], b: ["bat"] },
    map: `
      #########
      #b....###
      #..*...b#
      ###.....#
      ###.s.###
      ####=####`,
  },
  "bowmans-rest": {
    name: "The Bowman's Rest",
    description: "When he takes aim, step aside and nearer.",
    wrath: 1,
    minDepth: 2,
    maxDepth: 3,
    legend: { a: ["archer"], r: ["rat"] },
    map: `
      ##########
      #........#
      #.*....a.#
      #........#
      #r...#####
      ###=######`,
  },
  crossfire: {
    name: "The Crossfire",
    description: "The prize lies where their lines meet.",
    wrath: 1,
    minDepth: 2,
    maxDepth: 5,
    legend: { a: ["archer"] },
    map: `
      #########
      #...a...#
      #.......#
      #a..*...#
      #.......#
      #.......#
      ####=####`,
  },
  "shield-of-bones": {
    name: "The Shield of Bones",
    description: "No arrow passes a body, so keep the spearman between you and the bow.",
    wrath: 2,
    minDepth: 2,
    maxDepth: 6,
    legend: { a: ["archer"], s: ["skeleton"] },
    map: `
      ###########
      #..#...#..#
      #*...s...a#
      #..#...#..#
      ##.......##
      ###=#######`,
  },
  colonnade: {
    name: "The Colonnade",
    description: "Fight the rats behind a pillar, where the bow cannot find you.",
    wrath: 2,
    minDepth: 2,
    maxDepth: 5,
    legend: { a: ["archer"], r: ["rat"] },
    map: `
      ###########
      #r........#
      #.#.#.#.#.#
      #...*....a#
      #.#.#.#.#.#
      #r........#
      ###=#######`,
  },
});
