// Each of these turns on a rune.
import { chapterOf } from "../rows.js";

export const RUNES = chapterOf("Cut in Stone", {
  "back-to-the-wall": {
    name: "Back to the Wall",
    hint: "You have one kick. What is behind the wight matters as much as what is behind you.",
    goal: "slay",
    par: 11,
    style: "rifts",
    hero: { hp: 10, attack: 2, defense: 0, runes: ["kick"] },
    legend: { W: "wight" },
    map: `
      ############
      #::::::#:::#
      #:.........##
      ##.#.##.#.@W#
      ####.####...#
         ###  #####`,
  },
  "three-on-a-spit": {
    name: "Three on a Spit",
    hint: "You have blood enough for one lance, so nobody may be left out.",
    goal: "slay",
    par: 6,
    style: "catacombs",
    hero: { hp: 3, maxHp: 25, attack: 7, defense: 0, runes: ["lance"] },
    legend: { s: "skeleton" },
    map: `
             #####
      ########..s##
      #.......@..s#
      ########..s##
             #####`,
  },
  "catch-and-release": {
    name: "Catch and Release",
    hint: "Only a killing blow gives the hook back, and a fall is not a blow.",
    goal: "slay",
    par: 9,
    style: "meres",
    hero: { hp: 5, attack: 4, defense: 0, runes: ["hook"] },
    legend: { T: "troll", s: "skeleton" },
    map: `
       #########
      ##..:::::##
      #..@::T:::#
      #...::::::#
      #....::s::#
      ##...::::##
       #########`,
  },
  "second-wind": {
    name: "Second Wind",
    hint: "A dodge gives the gale back, and there is more than one way to dodge.",
    goal: "escape",
    par: 9,
    style: "rifts",
    hero: { hp: 8, attack: 1, defense: 0, runes: ["gale"] },
    legend: { a: "archer" },
    map: `
      ##########
      #<.::::.:##
      #..:::::::##
      ######:::::#
      #..::::::::#
      #..@:::..::#
      ##.::::..:a#
       ###########`,
  },
  "return-ticket": {
    name: "Return Ticket",
    hint: "The stone gives one rune of three. Before you cross, think how you will get back.",
    goal: "rob",
    par: 11,
    style: "halls",
    hero: { hp: 8, attack: 5, defense: 0 },
    runestone: ["lunge", "swap", "hook"],
    legend: { T: "troll", r: "rat", $: "sextons-glass" },
    map: `
       ##########
      ##..::::::##
      #<..::.T$::#
      #@&.::r..::#
      ##..::::::##
       ##########`,
  },
  "short-fuse": {
    name: "Short Fuse",
    hint: "A rampage needs one easy kill to start it, and no gap to stop it.",
    goal: "slay",
    par: 8,
    style: "halls",
    hero: { hp: 4, attack: 12, defense: 0, runes: ["rampage"] },
    legend: { W: "wight", r: "rat" },
    map: `
       #######
      ##....r##
      #..#W#..#
      #WW..@..#
      #..#.#.W#
      ##.....##
       #######`,
  },
  "exit-pursued": {
    name: "Exit, Pursued",
    hint: "Their bite is far worse than yours. Let both reach you at once, and be elsewhere.",
    goal: "slay",
    par: 8,
    style: "roots",
    hero: { hp: 8, attack: 2, defense: 0, runes: ["decoy"] },
    legend: { v: "adder" },
    map: `
       #######
      ##.....##
      #...#..@#
      #.v.....#
      #..v#...#
      ##.....##
       #######`,
  },
  "hired-hands": {
    name: "Hired Hands",
    hint: "You cannot reach the archers, but a traitor strikes even at a slant. Dismiss nobody before the work is done.",
    goal: "slay",
    par: 16,
    style: "meres",
    hero: { hp: 10, attack: 23, defense: 0, runes: ["discord"] },
    legend: { a: "archer", g: "hag" },
    map: `
       ########
      ##a::...##
      #::...g.:#
      #...::...#
      #:g....::#
      ##..@::a##
       ########`,
  },
});
