// The tombs that are first found at depth 3.
import { tombsOf } from "./rows.js";

export const UPPER_TOMBS = tombsOf({
  "far-bank": {
    name: "The Far Bank",
    description: "Arrows cross the gap at once, and the archers must walk round it.",
    wrath: 1,
    minDepth: 3,
    legend: { a: ["archer"], z: ["bog-body"] },
    map: `
      ###########
      #.....:.a.#
      #z.*..:..a#
      #.....:...#
      #.....::..#
      #.........#
      ###=#######`,
  },
  "boar-pit": {
    name: "The Boar Pit",
    description: "Step aside late, and the charge runs on over the spikes.",
    wrath: 2,
    minDepth: 3,
    legend: { B: ["boar"] },
    map: `
      ###########
      #....B....#
      #.........#
      #B...*^.^.#
      #....^....#
      #.........#
      #####=#####`,
  },
  "plague-pit": {
    name: "The Plague Pit",
    description: "Let them swell among their friends, and then step back.",
    wrath: 1,
    minDepth: 3,
    legend: { u: ["bloat"], s: ["skeleton", "adder", "berserker"] },
    map: `
      #########
      #.......#
      #...*...#
      #.......#
      #.u.s.u.#
      #...u...#
      ####=####`,
  },
  "dry-stone": {
    name: "The Dry Stone",
    description: "Keep the one dry tile, and make them fight from the water.",
    wrath: 2,
    minDepth: 3,
    legend: { v: ["adder"], s: ["skeleton", "huscarl"] },
    map: `
      #########
      #v.~~~.v#
      #.~~~~~.#
      #.~~*~~.#
      #.~~~~~.#
      #..~~~s.#
      ####=####`,
  },
  "fowlers-hide": {
    name: "The Fowler's Hide",
    description:
      "In the tall grass the bows lose sight of you, but the adder does not need to see far.",
    wrath: 2,
    minDepth: 3,
    legend: { a: ["archer"], v: ["adder"] },
    map: `
      ###########
      #a.......a#
      #..""."".v#
      #.."".*"".#
      #..."""...#
      #.........#
      ######=####`,
  },
  "thieves-fall": {
    name: "The Thieves' Fall",
    description: "They will run with what they take, unless you hold the way out.",
    wrath: 1,
    minDepth: 3,
    maxDepth: 9,
    legend: { t: ["robber"], a: ["archer"] },
    map: `
      ###########
      #t...a...t#
      #..#...#..#
      #....*....#
      ####...####
      ####...####
      #####=#####`,
  },
  chandlery: {
    name: "The Chandlery",
    description: "Wax splits only where it has room, so fight it in the slot.",
    wrath: 1,
    minDepth: 4,
    legend: { o: ["ooze"], u: ["bloat"] },
    map: `
      ##########
      #...o..#.#
      #......#.#
      #u..*....#
      #......###
      #...o..###
      ###=######`,
  },
  "peat-cutting": {
    name: "The Peat Cutting",
    description: "Once the bog body has hold of you, you cannot dodge the boar.",
    wrath: 2,
    minDepth: 3,
    legend: { z: ["bog-body"], B: ["boar"] },
    map: `
      ###########
      #..z......#
      #.~.....~.#
      #..*....B.#
      #.~.....~.#
      #.........#
      ####=######`,
  },
  swineherd: {
    name: "The Swineherd",
    description: "A charge stops at the first body in its way, and it need not be yours.",
    wrath: 3,
    minDepth: 3,
    legend: { B: ["boar"], u: ["bloat"], s: ["skeleton"] },
    map: `
      ###########
      #B........#
      #...#.#...#
      #.u..*...B#
      #...#.#...#
      #......s..#
      #####=#####`,
  },
  "needle-floor": {
    name: "The Needle Floor",
    description: "You know where the spikes are, and they do not care.",
    wrath: 2,
    minDepth: 3,
    legend: { v: ["adder", "hound", "berserker"], a: ["archer"] },
    map: `
      ###########
      #v..^.^..v#
      #..^...^..#
      #.^..*..^.#
      #..^...^..#
      #a........#
      #####=#####`,
  },
  "porters-lodge": {
    name: "The Porter's Lodge",
    description: "A door stops arrows, and checks whoever comes through it.",
    wrath: 3,
    minDepth: 3,
    legend: { a: ["archer"], B: ["boar"], u: ["bloat"] },
    map: `
      ###########
      #a....#...#
      #.....+...#
      #B..*.#.u.#
      #.....+...#
      #.....#...#
      ###=#######`,
  },
  "two-ledges": {
    name: "The Two Ledges",
    description: "One prize lies under the bows, and the other beside the boar.",
    wrath: 2,
    minDepth: 3,
    legend: { a: ["archer"], B: ["boar"] },
    map: `
      #############
      #a.a.:::....#
      #....:::...B#
      #..*.:::.*..#
      #....:::....#
      ###.......###
      ######=######`,
  },
  wake: {
    name: "The Wake",
    description: "Each mourner bursts on those beside it, if you keep moving.",
    wrath: 2,
    minDepth: 3,
    legend: { u: ["bloat"], z: ["bog-body", "troll"] },
    map: `
      #########
      #u..z..u#
      #.......#
      #.#.*.#.#
      #.......#
      #u.....u#
      ####=####`,
  },
  causeway: {
    name: "The Causeway",
    description: "There is no stepping aside on the bridge, so choose an end of it at once.",
    wrath: 1,
    minDepth: 3,
    legend: { B: ["boar"], b: ["bat", "shade"], a: ["archer"] },
    map: `
      ###########
      #..:::::.b#
      #..:::::..#
      #B.....*..#
      #..:::::..#
      #..:::::.a#
      #.........#
      #########=#`,
  },
});
