// The wordings that the extended rules add. Those of each enemy and offer are in the content.
import type { SpecialId } from "../../content/types.js";
import { PROSE } from "../prose.js";
import type { RoomKind } from "./view.js";

type Wordings = readonly string[];

export const ENTRIES: Readonly<Record<RoomKind, Wordings>> = {
  enemy: PROSE.enter.enemy,
  merchant: PROSE.enter.merchant,
  lair: [
    "The door is clawed on the inside. This is a lair, and what lives here is the biggest of its kind.",
    "{hero} wades into a lair, ankle-deep in coins and other people's buckles. The owner has done well, and grown.",
  ],
  trap: [
    "A flagstone clicks, the door locks, and the way ahead fills with swinging blades. A purse lies in the middle.",
    "{hero} has time to wonder why the floor is so clean. Then the blades start. Somebody got halfway, with a purse.",
  ],
  chest: [
    "A chest stands alone in the middle of the room, keeping very still.",
    "Here is a chest with no dust on it. Either somebody cleans, or it moves about.",
    "{hero} finds a storeroom, bare but for one stout chest.",
  ],
  shrine: [
    "A small god sits in a niche, over a bowl. It takes coin or blood, and does not give credit.",
    "{hero} finds a shrine to someone with a great many arms. One of the hands is out, palm up.",
  ],
  fountain: [
    "A stone fish dribbles into a basin. The water glows a little, and there is enough for one use.",
    "{hero} hears water, and finds a fountain with a single basinful left in it.",
  ],
  camp: [
    "Somebody's campfire is still warm. There is an hour left in it, for resting or for work.",
    "{hero} finds a dry corner with a hearth, a whetstone, and a door that bolts from the inside.",
  ],
  fork: [
    "The way forks. A crawlway runs straight on under the next room, and a side passage wanders off into the dark.",
    "At a fork in the way, one chalk arrow says QUICK. The other says INTERESTING.",
  ],
  boss: [
    "{hero} pushes open the great door of the floor. The stairs are on the far side, and so is their keeper.",
    "The last door on this floor has a knocker. {hero} does not use it.",
  ],
};

/** `warning` is the announcement, `blow` what the damage follows, and `effect` what comes of it. */
export const SPECIAL_PROSE: Readonly<
  Record<SpecialId, { warning: Wordings; blow?: Wordings; effect?: Wordings }>
> = {
  smash: {
    warning: [
      "{enemy} rears up for a crushing blow!",
      "{enemy} draws back, and goes on drawing back. A crushing blow is coming!",
    ],
    blow: ["{enemy} comes down like a chimney", "The crushing blow lands, and the floor jumps"],
  },
  blast: {
    warning: [
      "{enemy} begins to glow. A blast of fire is coming!",
      "The air rushes toward {enemy}, who is gathering a blast of fire!",
    ],
    blow: [
      "{enemy} fills the room with fire",
      "The blast goes round every shield and under every plate",
    ],
  },
  venom: {
    warning: [
      "{enemy} drips, and the floor smokes. A venomous bite is coming!",
      "{enemy} bares wet fangs for a venomous bite!",
    ],
    blow: ["{enemy} bites, and hangs on", "The wet fangs strike"],
    effect: ["{hero} is poisoned.", "The venom goes in, and {hero} turns the color of a potion."],
  },
  steal: {
    warning: [
      "{enemy} has stopped watching the sword, and is watching the purse. A theft is coming!",
      "{enemy} flexes a light finger or two for a theft!",
    ],
    blow: ["{enemy} barges in, one hand low", "{enemy} jabs high and reaches for the purse"],
    effect: [
      "{amount} gold goes to an accomplice in the wall.",
      "{enemy} takes {amount} gold, and posts it down a drain for later.",
    ],
  },
  gulp: {
    warning: [
      "{enemy} gapes wide, and leans toward the pack for a gulp!",
      "{enemy} sniffs for potions, and gets ready to gulp!",
    ],
    blow: [
      "{enemy} snaps at the pack, and gets some shoulder",
      "{enemy} gulps at {hero} and the luggage",
    ],
    effect: ["{enemy} swallows a potion, flask and all.", "A potion is gone, and {enemy} hiccups."],
  },
  drain: {
    warning: [
      "{enemy} reaches out a long, hungry hand for a draining touch!",
      "The warmth starts to leave the room. {enemy} is preparing a draining touch!",
    ],
    blow: ["{enemy} draws the life out like a thread", "The cold hand closes"],
    effect: ["{enemy} gains {amount} hp by it.", "{enemy} looks {amount} hp better for it."],
  },
  parry: {
    warning: [
      "{enemy} stands quite still, inviting a strike. It is a parry!",
      "{enemy} leaves an opening a mile wide, and waits behind it to parry!",
    ],
    blow: ["The answer comes straight back along the blade", "{enemy} replies"],
    effect: [
      "{enemy} waits for a strike that does not come.",
      "{enemy} parries the air, beautifully.",
    ],
  },
  rage: {
    warning: [
      "{enemy} is working up a rage!",
      "{enemy} starts to snort and stamp. A rage is coming!",
    ],
    effect: [
      "{enemy} roars, and from now on does {amount} more damage.",
      "{enemy} boils over, and gains {amount} damage for good.",
    ],
  },
  mend: {
    warning: [
      "{enemy} steps back to mend!",
      "{enemy} takes stock of the damage, and is about to mend it!",
    ],
    effect: ["{enemy} mends {amount} hp.", "The wounds close. {enemy} gains {amount} hp."],
  },
};

export const DEEDS = {
  door: [
    "The {side} door opens at a push.",
    "It is the {side} door, then.",
    "The door on the {side} gives at the second shove.",
  ],
  floor: [
    "{hero} sleeps on the stairs, and goes down to floor {floor}.",
    "The stairs are long enough for a rest halfway. At the bottom is floor {floor}.",
  ],
  hoard: [
    "There is a hoard by the stairs, and {hero} can carry one thing more.",
    "Several things in the hoard are worth having, and {hero} has one hand free.",
  ],
  open: ["{hero} lifts the lid.", "{hero} opens the chest with the tip of the sword."],
  shortcut: [
    "{hero} crawls under the next room, and listens to it going by overhead.",
    "{hero} takes the shortcut, and comes out a room farther on, wearing most of it.",
  ],
  detour: ["{hero} takes the side passage.", "{hero} has always been a fool for a side passage."],
  mishap: [
    "It very nearly works: {damage} damage, and {hero} has {hpLeft} hp left.",
    "Luck is looking the other way: {damage} damage, which leaves {hero} {hpLeft} hp.",
  ],
  potion: [
    "{hero} drinks a potion with both eyes shut, gains {amount} hp, and now has {hp}.",
    "{hero} drinks a potion, chews, and gains {amount} hp, which makes {hp}.",
    "{hero} uncorks a potion. It goes down fighting: {amount} hp, for a total of {hp}.",
  ],
  poison: [
    "The poison takes {damage} hp, and leaves {hpLeft}.",
    "Poison costs {hero} {damage} hp more, which leaves {hpLeft}.",
  ],
  guard: [
    "{hero} gets behind the shield, and thinks small thoughts.",
    "{hero} guards, and watches for the moment.",
    "{hero} plants both feet and covers up.",
  ],
  mighty: [
    "{hero} lets go of everything but the sword, and deals {enemy} a mighty blow",
    "{hero} has been saving this one. The mighty blow takes {enemy} square",
    "{hero} spins right round and lands a mighty blow on {enemy}",
  ],
  parried: [
    "{hero} strikes, and {enemy} turns it aside.",
    "{hero} goes for the opening, and {enemy} shuts it.",
  ],
  break: [
    "{enemy} reels, and the {special} comes to nothing.",
    "So much for the {special}. {enemy} sees stars.",
  ],
  death: [
    "{hero} has been killed by the dungeon itself, which is not even a creature.",
    "So {hero} dies, of a decision.",
  ],
  victory: [
    "Behind the throne is a long stair up to the daylight. {hero} climbs it with {hp} hp and {gold} gold.",
    "{hero} walks home with {hp} hp and {gold} gold, and is asked what took so long.",
  ],
} as const;
