// The tombs of kings, with open floor for dodging.
import { tombsOf } from "./rows.js";

export const ROYAL_TOMBS = tombsOf({
  "throne-room": {
    name: "The Throne Room",
    description: "Four pillars hold up the roof, and may stand between you and the king.",
    wrath: 2,
    royal: true,
    map: `
      ###########
      #....K....#
      #..#...#..#
      #.........#
      #....*....#
      #..#...#..#
      #.........#
      #####=#####`,
  },
  "ship-grave": {
    name: "The Ship Grave",
    description: "He lies in the stern with his steersman, and the bilge is full of water.",
    wrath: 2,
    royal: true,
    legend: { s: ["skeleton"] },
    map: `
      #############
      ###.......###
      ##...~~~...##
      #.K...#..*..#
      ##...~~~...##
      ###s......###
      #########=###`,
  },
  "mead-hall": {
    name: "The Mead Hall",
    description: "The rats have had the feast, and the king still keeps the head of the table.",
    wrath: 2,
    royal: true,
    legend: { r: ["rat"] },
    map: `
      #############
      #r..........#
      #...#...#...#
      #.K....*....#
      #...#...#...#
      #r..........#
      ########=####`,
  },
  "stone-ring": {
    name: "The Stone Ring",
    description: "Spikes lie between the stones, for whoever is led over them.",
    wrath: 2,
    royal: true,
    map: `
      ###########
      ##...K...##
      #..#...#..#
      #.^.....^.#
      #....*....#
      #..#...#..#
      ##.......##
      #####=#####`,
  },
  "queens-garden": {
    name: "The Sunken Garden",
    description: "One bowman watches the paths between the pools.",
    wrath: 2,
    royal: true,
    minDepth: 8,
    legend: { a: ["archer"] },
    map: `
      ###########
      #....K...a#
      #.~~...~~.#
      #.........#
      #....*....#
      #.~#...#~.#
      #.........#
      #####=#####`,
  },
});
