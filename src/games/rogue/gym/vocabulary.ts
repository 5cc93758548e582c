// The ids of barrow/Rogue-v1. They are apart from the content, so that no change there can move one.
import { Vocabulary } from "../../../kit/gym/vocabulary.js";
import * as terrain from "../frame/terrain.js";

const TERRAIN_CODES = {
  wall: terrain.WALL,
  floor: terrain.FLOOR,
  up: terrain.UP_STAIRS,
  down: terrain.DOWN_STAIRS,
  door: terrain.DOOR,
  grass: terrain.GRASS,
  water: terrain.WATER,
  chasm: terrain.CHASM,
  trap: terrain.TRAP,
  shrine: terrain.SHRINE,
  seal: terrain.SEAL,
  runestone: terrain.RUNESTONE,
  snare: terrain.SNARE,
};

export const TERRAIN = new Vocabulary("terrain", 32, Object.keys(TERRAIN_CODES).join(" "));

/** By the character code in `view.map`. */
export const TERRAIN_IDS = new Uint8Array(256).fill(TERRAIN.idOf("other"));
TERRAIN_IDS[terrain.UNKNOWN] = TERRAIN.idOf(undefined);
for (const [name, code] of Object.entries(TERRAIN_CODES)) {
  TERRAIN_IDS[code] = TERRAIN.idOf(name);
}

export const CREATURES = new Vocabulary(
  "creature",
  128,
  `cave-moth tomb-snail white-hare corpse-candle shriekcap rat bat robber skeleton adder archer bloat
  bog-body boar ooze hound mimic spider priest huscarl troll shade berserker giant ringer wight draugr
  hag fetch necromancer revenant barrow-reaper-king barrow-hunter-king barrow-mason-king
  barrow-spear-king barrow-faceless-king barrow-bog-king barrow-high-king`,
);

/** A tomb's guard is "buried" until it rises. */
export const MOODS = new Vocabulary("mood", 16, "asleep dazed fleeing hunting wandering buried");

export const CONDITIONS = new Vocabulary(
  "condition",
  16,
  "poisoned withered stuck mending warded furious hasted unseen",
);

export const INTENTS = new Vocabulary(
  "intent",
  32,
  "shoot web charge smash burst guard summon shriek blink whirl reap rend leap quake stalk wall",
);

export const TRAITS = new Vocabulary(
  "trait",
  128,
  `slow fast erratic flying rooted timid aloof dormant disguised pack escorted reaching piercing
  holding raging thieving venomous withering shoving regenerating splitting undying dazzling nourishing
  revealing shooting webbing charging smashing bursting guarding summoning shrieking blinking healing
  snuffing tolling whirling reaping rending leaping quaking stalking walling kingly`,
);

export const ITEMS = new Vocabulary(
  "item",
  192,
  `flint-knife ash-spear thighbone oak-maul bronze-axe blackthorn sickle antler-pick last-seax
  kings-sword wolfskin leather-jerkin eelskin swan-cloak adderskin horn-scale hedgehog-coat mail-shirt
  sun-cape yarrow mead honeycomb bog-moss woad agaric hares-foot fern-seed elf-cup thread war-horn
  thunderstone need-fire diggers-map lull-pipe whetstone rivets barrow-snare amber-bead bone-comb
  game-piece milk-tooth iron-key mourners-bell sextons-glass hound-collar jet-lantern hollow-idol
  tarnished-brooch blank-tablet watchers-eye ferrymans-purse widows-urn grave-drum thorn-armlet
  vigil-candlestick drowned-salt-cellar thralls-fetter outriders-spurs kings-ring kings-horn kings-mask
  kings-chalice kings-banner kings-torc barrow-crown`,
);

export const ITEM_KINDS = new Vocabulary("kind", 8, "weapon armor consumable");

export const GEAR_TRAITS = new Vocabulary(
  "gear_trait",
  64,
  `reach sweep knockback ambush pierce reap stun desperate stealth noisy spiked deflect slippery
  antivenom featherlight bright`,
);

export const EFFECTS = new Vocabulary(
  "effect",
  64,
  "mend ward fury haste vanish teleport recall fear thunder fire map calm snare hone reinforce",
);

export const CURSES = new Vocabulary(
  "curse",
  64,
  `clamor hastening hounded gloom hollow tarnish erasure forewarning toll spite unquiet thorns vigil
  thirst fetters spurs loyalty muster silence venom rally stifling homage`,
);

export const PRICES = new Vocabulary("price", 8, "guard traps seal");

/** By what they do, so that a content file's own runes have ids too. */
export const RUNE_POWERS = new Vocabulary(
  "rune_power",
  64,
  `lunge vault dash passing parting kick shove hurl hook quake pin millstone bulwark whirl lance
  execute feast cleave rampage fray swap stalk discord smoke riposte decoy cutthroat`,
);

export const RUNE_USES = new Vocabulary("rune_use", 8, "aimed invoked passive");

export const RECHARGES = new Vocabulary("recharge", 16, "kill dodge robbery beset");

export const TOMBS = new Vocabulary(
  "tomb",
  128,
  `gnawed-grave roost old-watchman two-sentries man-and-wife larder crooked-cist bowmans-rest crossfire
  shield-of-bones colonnade far-bank boar-pit plague-pit dry-stone fowlers-hide thieves-fall chandlery
  peat-cutting swineherd needle-floor porters-lodge two-ledges wake causeway kennel loom wild-hunt
  shield-and-psalm shield-wall chantry troll-bridge lampless-room bear-shirts long-gallery belfry
  threshing-floor narrow-house cold-hearth wrestling-ring hall-of-mirrors hags-mere ossuary
  second-burial last-muster throne-room ship-grave mead-hall stone-ring queens-garden`,
);

export const HERO_POWERS = new Vocabulary(
  "hero_power",
  32,
  "plain bloodlust cunning steadfast attuned birthright",
);

export const OATHS = new Vocabulary(
  "oath",
  32,
  "echoes unrest want dusk ebb hounds scars pride sacrifice tithe",
);

export const STYLES = new Vocabulary("style", 32, "roots tombs catacombs meres halls rifts");

export const GAINS = new Vocabulary("gain", 8, "attack defense");

export const GOALS = new Vocabulary("goal", 16, "slay escape rob");

export const EVENTS = new Vocabulary(
  "event",
  192,
  `start wait struggle pray teleport reveal seal rising move leap learn rune recharge stairs refused
  attack harm kingBelow kingFollows kingHalts kingNears kingArrives kingSnared phase snareSprung
  onslaught noticed woke sprang followed missed deflected shot charged parried burst summoned shrieked
  blinked tolled healed split revived shoved knockedBack hurled dragged swapped dazed frightened
  announce steal kill death levelUp regenerate heal condition light wrath loot tomb graves vault pickup
  drop equip unequip temper improve use sacrifice cursed uncursed gloat trial quit escape`,
);
