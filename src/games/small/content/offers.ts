import type { Offer } from "./schema.js";

export const OFFERS: Record<string, Offer> = {
  "buy potion": {
    room: "merchant",
    price: 20,
    potions: 1,
    told: [
      '{hero} buys a green potion. "Shake it first," says the merchant. "It likes that."',
      "{hero} buys a potion, green and warm, and is told not to ask why it is warm.",
    ],
  },
  "buy sword": {
    room: "merchant",
    price: 40,
    attack: 5,
    told: [
      "{hero} buys a better sword. The old one goes on the blanket at twice the price.",
      "{hero} buys a sword that has had only one owner, and him briefly.",
    ],
  },
  "buy armor": {
    room: "merchant",
    price: 35,
    armor: 3,
    told: [
      "{hero} buys some armor. The hole, says the merchant, has already had its turn.",
      "{hero} buys a piece of armor, and wears it on the side that gets hit most.",
    ],
  },
  pray: {
    room: "shrine",
    price: 15,
    maxHp: 15,
    told: [
      "{hero} drops coins in the bowl and prays. The god counts them first, and is then very kind.",
      "{hero} pays, kneels, and gets up an inch taller.",
    ],
  },
  bleed: {
    room: "shrine",
    maxHp: -12,
    attack: 4,
    told: [
      "{hero} cuts a thumb over the bowl. The god takes rather more than was meant, and pays in temper.",
      "{hero} bleeds on the altar. Something goes out for good, and something sharper comes in.",
    ],
  },
  bathe: {
    room: "fountain",
    hp: 45,
    told: [
      "{hero} climbs into the fountain. The cuts close, and the water turns a color best forgotten.",
      "{hero} bathes with one hand on the sword, and feels almost like a person.",
    ],
  },
  "fill flask": {
    room: "fountain",
    potions: 1,
    told: [
      "{hero} fills a flask. The water goes in clear, thinks it over, and turns green.",
      "{hero} bottles the last of the fountain, and most of a newt.",
    ],
  },
  rest: {
    room: "camp",
    hp: 30,
    focus: 4,
    told: [
      "{hero} sleeps by the embers, and dreams of a job indoors. Other indoors.",
      "{hero} eats the packed lunch, and sits for a while with both boots off.",
    ],
  },
  hone: {
    room: "camp",
    attack: 2,
    told: [
      "{hero} hones the blade until the fire is out.",
      "{hero} sharpens the sword on the hearthstone, and tests it on a hair, and then on a finger.",
    ],
  },
  crawl: {
    room: "trap",
    hp: -8,
    told: [
      "{hero} crawls under the blades, which take a little off the top.",
      "{hero} goes through flat on the floor, and leaves some skin on it.",
    ],
  },
  dash: {
    room: "trap",
    gold: 20,
    risk: { chance: 50, damage: 40 },
    told: [
      "{hero} counts the swings, runs, and snatches up a purse on the way.",
      "{hero} dashes between the blades, stooping for the purse of someone slower.",
    ],
  },
  potion: {
    room: "chest",
    potions: 1,
    told: [
      "Inside is a green potion, packed in straw as if to protect the straw.",
      "It holds a potion, green as a pond. {hero} stows it well away from the lunch.",
    ],
  },
  sword: {
    room: "chest",
    attack: 3,
    told: [
      "Inside is a sword, long and plain, and better than the one {hero} came with.",
      "It holds a gray sword wrapped in a shirt. {hero} leaves the shirt.",
    ],
  },
  armor: {
    room: "chest",
    armor: 2,
    told: [
      "Inside is a helmet with a dent in it. {hero} turns out to have the head for it.",
      "It holds a coat of mail, darned with string.",
    ],
  },
  purse: {
    room: "chest",
    gold: 30,
    told: [
      "Inside is a stocking full of coins, and a note that says BACK SOON.",
      "It holds the savings of someone who could not take it with them.",
    ],
  },
  "take sword": {
    room: "boss",
    attack: 5,
    told: [
      "{hero} takes a sword from the hoard. It has a name, which {hero} cannot pronounce.",
      "{hero} picks the sword that the others are keeping away from.",
    ],
  },
  "take armor": {
    room: "boss",
    armor: 3,
    told: [
      "{hero} takes a breastplate from the hoard, and shakes out the last owner.",
      "{hero} picks a shield with a lion on it, or possibly a cabbage.",
    ],
  },
  "take charm": {
    room: "boss",
    maxHp: 30,
    told: [
      "{hero} takes a charm from the hoard. It beats, slowly, and keeps better time than the heart.",
      "{hero} picks a hare's foot. It did the hare no good, so the luck must still be in it.",
    ],
  },
};

/** No offer of the content's may have one of these as its command. */
export const OWN_COMMANDS = [
  ...["strike", "guard", "special", "drink"],
  ...["left", "right", "next", "open", "shortcut", "detour", "help", "quit"],
];
