// The kings. Their blows are light for their depth, since the fight is long and their marks are deadly.
import type { TraitName } from "../rules/creatures/traits.js";
import type { KingType } from "./schema.js";

type Row = KingType<TraitName>;
type Shared = "glyph" | "hostile" | "sight" | "persistence" | "dropChance" | "weight";

/** Its keys are in the order of a content file's. */
function king({
  name,
  description,
  verb,
  hp,
  attack,
  defense,
  xp,
  ...rest
}: Omit<Row, Shared>): Row {
  const looks = { name, glyph: "K", description, verb, hostile: true };
  const senses = { sight: 8, persistence: 30, dropChance: 100 };
  return { ...looks, hp, attack, defense, xp, ...senses, ...rest, weight: 10 };
}

export const KINGS: Record<string, Row> = {
  "barrow-reaper-king": king({
    name: "Reaper King",
    description: "He was given to the fields for a good harvest, and means to bring it in.",
    verb: "cuts",
    hp: 58,
    attack: 8,
    defense: 0,
    xp: 50,
    traits: [],
    rule: "His scythe sweeps close, and then wide: step out, then back in, and keep room behind you.",
    phases: [["whirling"], ["reaping"]],
    prize: "kings-torc",
    minDepth: 1,
  }),
  "barrow-hunter-king": king({
    name: "Hunter King",
    description: "They buried him with his hounds. He has not needed them.",
    verb: "spears",
    hp: 60,
    attack: 8,
    defense: 0,
    xp: 50,
    traits: [],
    rule: "He leaps on where you stand, and near death he runs faster than you.",
    phases: [["leaping"], ["leaping", "rending"], ["leaping", "stalking", "fast"]],
    prize: "kings-horn",
    minDepth: 1,
  }),
  "barrow-mason-king": king({
    name: "Mason King",
    description: "He set every stone of this roof, and knows which ones are loose.",
    verb: "hammers",
    hp: 60,
    attack: 8,
    defense: 1,
    xp: 50,
    traits: [],
    rule: "He brings down the roof on every other tile: look before you step, or stay.",
    phases: [["quaking"], ["quaking", "rending"], ["quaking", "walling"]],
    prize: "kings-ring",
    minDepth: 1,
  }),
  "barrow-spear-king": king({
    name: "Spear King",
    description: "His whole host lies under this floor, points upward.",
    verb: "runs at",
    hp: 60,
    attack: 8,
    defense: 0,
    xp: 50,
    traits: [],
    rule: "His buried host thrusts up along his lines, and later all round you but for one gap.",
    phases: [["rending"], ["walling"], ["walling", "rending", "reaching"]],
    prize: "kings-banner",
    minDepth: 1,
  }),
  "barrow-faceless-king": king({
    name: "Faceless King",
    description: "Nobody saw him without the mask. Nobody is sure that there was anyone to see.",
    verb: "chills",
    hp: 60,
    attack: 8,
    defense: 0,
    xp: 55,
    traits: [],
    rule: "His shadow strikes wherever you have stood, and at the last he puts out your light.",
    phases: [["stalking"], ["stalking", "whirling"], ["stalking", "leaping", "snuffing"]],
    prize: "kings-mask",
    minDepth: 5,
  }),
  "barrow-bog-king": king({
    name: "Bog King",
    description: "Strangled, stabbed and drowned, to be on the safe side. It was not enough.",
    verb: "mauls",
    hp: 58,
    attack: 8,
    defense: 0,
    xp: 55,
    traits: [],
    rule: "He herds you with walls and sweeps, and once he is hurt his touch stops all healing.",
    phases: [["walling"], ["whirling", "quaking", "withering"], ["reaping", "withering"]],
    prize: "kings-chalice",
    minDepth: 5,
  }),
  "barrow-high-king": king({
    name: "High King",
    description: "The barrow was raised for him. The other kings are his grave goods.",
    verb: "hews",
    hp: 80,
    attack: 9,
    defense: 1,
    xp: 80,
    traits: [],
    rule: "He has every art of the lesser kings, and turns to new ones as he weakens.",
    phases: [
      ["whirling", "rending"],
      ["leaping", "quaking"],
      ["reaping", "stalking", "walling"],
    ],
    prize: "barrow-crown",
    minDepth: 12,
    maxDepth: 12,
  }),
};
