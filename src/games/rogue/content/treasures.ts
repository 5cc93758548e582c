// Cursed treasure. The worse the curse, the more it is worth.
import type { Curse } from "../rules/treasure/curses.js";
import type { TreasureType } from "./schema.js";

type Row = TreasureType<Curse>;

function treasure(name: string, worth: number, curse: Curse, description: string): Row {
  return { name, glyph: "$", description, worth, curse, deck: "any" };
}

function mild(...row: Parameters<typeof treasure>): Row {
  return { ...treasure(...row), deck: "first" };
}

function royal(...row: Parameters<typeof treasure>): Row {
  return { ...treasure(...row), deck: "none" };
}

export const TREASURES: Record<string, Row> = {
  "mourners-bell": mild(
    "mourner's bell",
    20,
    "clamor",
    "It has no clapper, and rings for every death.",
  ),
  "sextons-glass": mild(
    "sexton's glass",
    20,
    "hastening",
    "Gold dust for sand, and far too wide at the waist.",
  ),
  "hound-collar": mild(
    "hound's collar",
    22,
    "hounded",
    "Garnets on red leather. Every dog below knows the smell.",
  ),
  "jet-lantern": treasure(
    "jet lantern",
    22,
    "gloom",
    "It was made to give the dead a little darkness of their own.",
  ),
  "hollow-idol": treasure(
    "hollow idol",
    26,
    "hollow",
    "Thin gold around nothing. It takes its share of every triumph.",
  ),
  "tarnished-brooch": treasure(
    "tarnished brooch",
    26,
    "tarnish",
    "Pinned to a hero, it made him much like anyone else.",
  ),
  "blank-tablet": treasure(
    "blank tablet",
    32,
    "erasure",
    "Ivory. Whatever is cut near it slowly heals over.",
  ),
  "watchers-eye": treasure(
    "watcher's eye",
    26,
    "forewarning",
    "A crystal as big as an egg. It looks at your plans, and tells.",
  ),
  "ferrymans-purse": treasure(
    "ferryman's purse",
    30,
    "toll",
    "The fares of a thousand crossings. He still collects.",
  ),
  "widows-urn": treasure(
    "widow's urn",
    30,
    "spite",
    "She forgave nobody, and has taught the others.",
  ),
  "grave-drum": treasure(
    "grave drum",
    32,
    "unquiet",
    "Silver rims. It beats softly in time with your steps.",
  ),
  "thorn-armlet": treasure(
    "thorn armlet",
    34,
    "thorns",
    "The goldsmith turned the points inward, for a king who liked a quick end.",
  ),
  "vigil-candlestick": treasure(
    "vigil candlestick",
    36,
    "vigil",
    "Whoever holds it is sitting up with the dead, and may not nod.",
  ),
  "drowned-salt-cellar": treasure(
    "drowned salt cellar",
    36,
    "thirst",
    "From a hall that the sea took. All that you drink tastes of it.",
  ),
  "thralls-fetter": treasure(
    "thrall's fetter",
    40,
    "fetters",
    "Solid gold. He was a favorite, and it was never taken off.",
  ),
  "outriders-spurs": treasure(
    "outrider's spurs",
    40,
    "spurs",
    "They urge on whatever is behind you.",
  ),
  "kings-ring": royal(
    "king's ring",
    90,
    "loyalty",
    "Men swore on it to fight hardest at the last. They are held to it.",
  ),
  "kings-horn": royal(
    "king's horn",
    90,
    "muster",
    "It sounds by itself when it is carried toward the daylight.",
  ),
  "kings-mask": royal("king's mask", 85, "silence", "Beaten gold, with the lips closed."),
  "kings-chalice": royal(
    "king's chalice",
    100,
    "venom",
    "He had a taster. The taster had been paid.",
  ),
  "kings-banner": royal(
    "king's banner",
    85,
    "rally",
    "No two men ever stood under it without growing bold.",
  ),
  "kings-torc": royal(
    "king's torc",
    95,
    "stifling",
    "Eight ropes of gold. It tightens wherever the walls do.",
  ),
  "barrow-crown": {
    ...royal(
      "barrow crown",
      180,
      "homage",
      "Plain iron under the gold. All who lie here were buried facing it.",
    ),
    victory: "The Last Heir",
    ending:
      "The crown is cold in the sun, and then it is only a crown. Behind you the dead lie down, rank on rank, with nobody left to guard. Grass will close the door by spring.",
  },
};
