// The enemies that only the extended rules have. Their figures are those of the first floor.
import type { CommonEnemy, Enemy } from "./schema.js";

export const ENEMIES: Record<string, CommonEnemy> = {
  skeleton: {
    name: "Skeleton",
    weight: 30,
    fromFloor: 1,
    hp: 45,
    damage: 16,
    gold: 15,
    specials: ["parry"],
    looks: [
      "A skeleton stands on guard in a fencer's pose. It has had a long time to practice, and no distractions.",
      "Some bones get up, sort themselves out, and salute with a rusty rapier.",
    ],
    blows: [
      "The skeleton lunges, a good foot farther than anyone with tendons could",
      "The skeleton flicks its rapier, grinning, though it can hardly help that",
      "The skeleton throws its own hand, and the hand is holding the rapier",
    ],
    falls: [
      "The skeleton comes apart with a sound like a dropped drawer of spoons.",
      "The skeleton collapses. The skull rolls to a stop, facing the wall in a marked manner.",
    ],
  },
  ogre: {
    name: "Ogre",
    weight: 25,
    fromFloor: 1,
    hp: 70,
    damage: 17,
    gold: 28,
    specials: ["smash"],
    looks: [
      "An ogre sits with its head against the roof, picking its teeth with a spear. It reaches for a club that still has leaves on.",
      "The pillar in the middle of the room scratches itself. It is an ogre, and the smaller pillar is its club.",
    ],
    blows: [
      "The ogre swats, as at a wasp",
      "The ogre prods with the club to see if {hero} is ripe",
      "The ogre takes a step, and it is partly on {hero}",
    ],
    falls: [
      "The ogre looks puzzled, and falls over before it has worked it out.",
      "The ogre goes down like a barn.",
    ],
  },
  wraith: {
    name: "Wraith",
    weight: 25,
    fromFloor: 2,
    hp: 45,
    damage: 19,
    gold: 22,
    specials: ["drain"],
    looks: [
      "The cold in the corner has a face. It is a wraith, gray and thin, and it looks at {hero} as one looks at a fire.",
      "A wraith drifts through the wall, trailing a shroud and an air of having been kept waiting.",
    ],
    blows: [
      "The wraith puts a hand through {hero}, and feels about",
      "The wraith breathes on {hero} like a February",
      "The wraith whispers something true",
    ],
    falls: [
      "The wraith thins, and thins, and is a draft.",
      "The wraith remembers that it is dead, and seems relieved.",
    ],
  },
};

export const MIMIC: Enemy = {
  name: "Mimic",
  hp: 50,
  damage: 16,
  gold: 40,
  specials: ["gulp"],
  looks: [
    "The lid opens by itself. It has teeth all the way round, and a tongue like a stair carpet. It is a mimic.",
    "The chest stands up. It is a mimic, and it has been holding its breath since spring.",
  ],
  blows: [
    "The mimic slams its lid on an elbow",
    "The mimic bites, with brass corners",
    "The mimic charges on a great many little feet",
  ],
  falls: [
    "The mimic sags, and brings up everything it has been saving.",
    "The mimic dies, and is at last as good as furniture.",
  ],
};

/** The worse its specials, the lighter its blows, so that no seed's first floor is much the hardest. */
export const BOSSES: Record<string, Enemy> = {
  "mother-gristle": {
    name: "Mother Gristle",
    hp: 130,
    damage: 29,
    gold: 30,
    specials: ["smash", "mend"],
    looks: [
      "{enemy} stirs a pot the size of a bath. She is an ogress in a clean apron, and she looks {hero} over for portions.",
      "An ogress looks up from her chopping block. {enemy} has the onions done already.",
    ],
    blows: [
      "{enemy} lays about her with the ladle",
      "{enemy} pinches {hero} to test for fat",
      "{enemy} flings a pan of something boiling",
    ],
    falls: [
      "{enemy} sits down in her own pot. It needed something.",
      "{enemy} falls, with a last word about not letting it catch on the bottom.",
    ],
  },
  "reeve-grimble": {
    name: "Reeve Grimble",
    hp: 125,
    damage: 35,
    gold: 45,
    specials: ["steal", "parry"],
    looks: [
      "{enemy} sits at a desk across the stair, a ghoul in a chain of office. He has {hero} down as owing.",
      "A ghoul with inky fingers closes his ledger. {enemy} collects the toll here, and has a sword for queries.",
    ],
    blows: [
      "{enemy} stabs, and makes a note of it",
      "{enemy} brings down the ledger, clasps first",
      "{enemy} deducts a small piece of {hero}",
    ],
    falls: ["{enemy} is written off.", "{enemy} topples across his desk, and blots the page."],
  },
  "old-nine-legs": {
    name: "Old Nine-Legs",
    hp: 120,
    damage: 31,
    gold: 30,
    specials: ["venom", "smash"],
    looks: [
      "The roof comes down a little way and looks at {hero}. It is {enemy}, mother of all the spiders, and the ninth leg was a knight's.",
      "{enemy} fills her web like a plum in a cobbler. She is a spider as big as a hay cart, with one leg over.",
    ],
    blows: [
      "{enemy} kicks, and has plenty more where that came from",
      "{enemy} plucks a thread, and the room hits {hero}",
      "{enemy} nips with fangs like sickles",
    ],
    falls: [
      "{enemy} draws in eight legs and dies. The ninth kicks on for a while.",
      "{enemy} drops from her web like a sack of wet washing.",
    ],
  },
  "abbot-tallow": {
    name: "Abbot Tallow",
    hp: 110,
    damage: 28,
    gold: 30,
    specials: ["drain", "blast"],
    looks: [
      "{enemy} stands among a thousand candles, and is the largest. The dead monk's wick is lit, and his face has run.",
      "A monk of yellow wax opens a burning book. {enemy} has been saving the sermon for a visitor.",
    ],
    blows: [
      "{enemy} blesses {hero} with hot wax",
      "{enemy} swings a censer on six feet of chain",
      "{enemy} reads out a verse with an edge on it",
    ],
    falls: [
      "{enemy} gutters, leans, and is a puddle with a rosary in it.",
      "{enemy} goes out, leaving a thread of smoke and a smell of birthdays.",
    ],
  },
  "hob-ironhead": {
    name: "Hob Ironhead",
    hp: 130,
    damage: 30,
    gold: 30,
    specials: ["rage", "smash"],
    looks: [
      "{enemy} is beating a sword flat on the anvil, with his forehead. The smith has a boar's tusks and a boar's patience.",
      "The forge is hot and so is the smith. {enemy}, boar-headed and bare to the waist, has been interrupted.",
    ],
    blows: [
      "{enemy} swings the small hammer",
      "{enemy} butts {hero} like a rivet",
      "{enemy} takes hold with the tongs",
    ],
    falls: ["{enemy} falls across the anvil, and rings.", "{enemy} cools slowly, ticking."],
  },
};
