// Each of these turns on the rule of one creature.
import { chapterOf } from "../rows.js";

export const CREATURES = chapterOf("Know Your Enemy", {
  "help-yourself": {
    name: "Help Yourself",
    hint: "A robber fights only while he has nothing to run off with.",
    goal: "slay",
    par: 13,
    style: "catacombs",
    hero: { hp: 8, maxHp: 20, attack: 3, defense: 0 },
    legend: { t: "robber", "!": "yarrow" },
    map: `
      #####
      #...#####
      #!.@..t.#
      #...#####
      #####`,
  },
  "elbow-room": {
    name: "Elbow Room",
    hint: "Half a wax dies twice as fast, but it needs room to split.",
    goal: "slay",
    par: 9,
    style: "meres",
    hero: { hp: 15, attack: 10, defense: 0 },
    legend: { o: "ooze", r: "rat" },
    map: `
        ###
      ###.#######
      #.....@.or#
      ###########`,
  },
  "rear-guard": {
    name: "Rear Guard",
    hint: "An arrow goes no farther than the first body in its way.",
    goal: "escape",
    par: 11,
    style: "rifts",
    hero: { hp: 9, attack: 5, defense: 2 },
    legend: { a: "archer", r: "rat" },
    map: `
      ############
      #::::::::::#
      #a:.......<#
      #::....::::#
      ##.@#..#####
       #r.####
       ####`,
  },
  "behind-you": {
    name: "Behind You!",
    hint: "A fetch would sooner be at your back than in your way. Its mark is no use to it with you on top.",
    goal: "rob",
    par: 17,
    style: "halls",
    hero: { hp: 9, attack: 1, defense: 0 },
    legend: { F: "fetch", $: "jet-lantern" },
    map: `
       ##########
      ##.#::::::#
      #<.@...F$:#
      ##.#::::::#
       ##########`,
  },
  "last-light": {
    name: "Last Light",
    hint: "A moth dazzles only once, so wait for the whole audience.",
    goal: "slay",
    par: 8,
    style: "roots",
    hero: { hp: 9, attack: 13, defense: 0 },
    legend: { m: "cave-moth", K: "berserker", h: "hound" },
    map: `
       #########
      ##...:.K.##
      #...h..@m.#
      ##...:...##
       #########`,
  },
  "clergy-first": {
    name: "Clergy First",
    hint: "A priest keeps his distance, and on a bridge so must whoever is behind him. Let him see you first.",
    goal: "rob",
    par: 15,
    style: "halls",
    hero: { hp: 9, attack: 1, defense: 0 },
    legend: { p: "priest", K: "berserker", $: "sextons-glass" },
    map: `
      ############
      #...::::.p.##
      #<...$...K..#
      #..@::::...##
      ############`,
  },
  "helping-hand": {
    name: "A Helping Hand",
    hint: "You cannot walk away from a bog body. There are other ways to travel.",
    goal: "escape",
    par: 17,
    style: "meres",
    hero: { hp: 14, attack: 1, defense: 9 },
    legend: { D: "draugr", z: "bog-body" },
    map: `
       ##############
      ##:::::@::::::#
      #::::::""""."<#
      #D...""":::z::#
      ###############`,
  },
  "four-gun-salute": {
    name: "Four-Gun Salute",
    hint: "You will never reach the adder. A burst will, from the corner, and you have no corpse to spare.",
    goal: "slay",
    par: 13,
    style: "rifts",
    hero: { hp: 5, maxHp: 20, attack: 1, defense: 0 },
    legend: { u: "bloat", v: "adder" },
    map: `
         #####
      ####::v#
      #u..u.:#
      #uu.#.:#
      #....@##
      #######`,
  },
});
