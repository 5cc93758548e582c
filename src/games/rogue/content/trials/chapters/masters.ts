// Each of these turns on two or more rules that meet. The last is the hardest of all the trials.
import { chapterOf } from "../rows.js";

export const MASTERS = chapterOf("Old Hands", {
  "sit-and-stay": {
    name: "Sit and Stay",
    hint: "You cannot outrun a hound. But any hunter stops to gloat over a treasure that you give up.",
    goal: "slay",
    par: 12,
    style: "tombs",
    hero: { hp: 1, attack: 1, defense: 0, runes: ["shove"] },
    legend: { h: "hound", $: "hound-collar" },
    map: `
      #######
      #h...:#
      #.#.####
      #...$@.#
      ####...#
         #####`,
  },
  "dark-lantern": {
    name: "Dark Lantern",
    hint: "What you cannot see cannot see you. Nor can you aim at it.",
    goal: "rob",
    par: 17,
    style: "catacombs",
    hero: { hp: 1, attack: 1, defense: 0, runes: ["hook"] },
    legend: { a: "archer", v: "adder", $: "jet-lantern" },
    map: `
      #########
      #a:::...##
      #####.#$@#
      #####.####
      #v:::.#
      #<....#
      #######`,
  },
  "packed-lunch": {
    name: "Packed Lunch",
    hint: "Make it last. Your runes feed on kills, and they sleep when no foe is in sight.",
    goal: "escape",
    par: 11,
    style: "rifts",
    hero: { hp: 11, attack: 6, defense: 0, runes: ["vault", "hook"] },
    legend: { o: "ooze" },
    map: `
       ###########
      ##:::::::::##
      #o.@:..:..:<#
      #..::.:::::##
      ############`,
  },
  "royal-favor": {
    name: "Royal Favor",
    hint: "A king who cannot reach you has only one great attack in him. It would be wasted on you.",
    goal: "escape",
    par: 19,
    style: "halls",
    hero: { hp: 12, attack: 1, defense: 0, items: ["fern-seed"], runes: ["execute"] },
    legend: { K: "barrow-faceless-king", W: "wight" },
    map: `
            ###
      ###   #<#
      #@#####W#
      #"......#
      ##:::::##
       ##.K.##
        #####`,
  },
  "fetch-and-carry": {
    name: "Fetch and Carry",
    hint: "Every swap leaves someone on the wrong side. Not everyone needs a bridge.",
    goal: "slay",
    par: 13,
    style: "tombs",
    hero: { hp: 1, attack: 18, defense: 0, runes: ["swap"] },
    legend: { F: "fetch", v: "adder" },
    map: `
      ##########
      #F@.::...#
      #.#.::v#v#
      #...::...#
      ##########`,
  },
  "out-of-mind": {
    name: "Out of Mind",
    hint: "A shade that has lost your trail stays where it is.",
    goal: "escape",
    par: 19,
    style: "meres",
    hero: { hp: 1, attack: 1, defense: 0, items: ["sun-cape"], runes: ["swap"] },
    legend: { S: "shade" },
    map: `
       ##########
       #::::<::S#
       #~:::::::#
      ##"":::::##
      #@#":::::#
      #"""""""##
      #########`,
  },
});
