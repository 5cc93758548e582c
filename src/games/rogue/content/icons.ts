// The names that `icon` takes. They are permanent. `web/named-icons.ts` has the picture of each.

// biome-ignore format: a table
const CREATURES = [
  "adder", "ant", "archer", "bat", "bear", "beast", "beetle", "berserker", "bird", "blob", "boar",
  "bull", "cat", "claw", "crab", "crow", "demon", "dog", "dragon", "draugr", "eel", "fairy",
  "fish", "fox", "frog", "ghost", "giant", "goblin", "golem", "hag", "horror", "horse", "hound",
  "imp", "king", "knight", "leech", "lizard", "maw", "mimic", "moth", "mummy", "necromancer",
  "newt", "octopus", "ogre", "plant", "priest", "rabbit", "rat", "raven", "reaper", "robber",
  "scorpion", "serpent", "shade", "skeleton", "slime", "snail", "snake", "spider", "stag",
  "thief", "toad", "tree", "troll", "vampire", "warrior", "wasp", "wight", "witch", "wizard",
  "wolf", "worm", "wraith", "zombie",
] as const;

// biome-ignore format: a table
const THINGS = [
  "amulet", "apple", "armor", "axe", "banner", "bell", "bomb", "bone", "book", "boots", "bow",
  "candle", "cave", "chest", "cloak", "club", "coins", "crown", "crystal", "cup", "dagger",
  "door", "drum", "eye", "feather", "fire", "flute", "gem", "grass", "grave", "hammer", "helmet",
  "herb", "honeycomb", "horn", "ice", "idol", "key", "knife", "lantern", "mail", "map", "mask",
  "mead", "meat", "moon", "mushroom", "pillars", "potion", "purse", "ring", "rope", "scroll",
  "scythe", "shield", "sickle", "skull", "spear", "staff", "stone", "sun", "sword", "tooth",
  "torch", "urn", "wand", "water",
] as const;

export const ICON_NAMES = { creatures: CREATURES, things: THINGS };

export type IconName = (typeof CREATURES)[number] | (typeof THINGS)[number];

/** The one that a name suggests. Its last word says most, as in "wolf spider", but not in "ring of fire". */
export function iconInName(name: string, icons: readonly string[]): string | undefined {
  const [head = ""] = name.toLowerCase().split(" of ");
  return head
    .split(/[^a-z]+/)
    .flatMap((word) => [word.replace(/s$/, ""), word])
    .findLast((word) => icons.includes(word));
}
