import { type Frozen, freeze } from "../../../engine/freeze.js";
import { memoByIdentity } from "../../../engine/memo.js";
import { BOSSES, ENEMIES, MIMIC } from "./enemies.js";
import { OFFERS } from "./offers.js";
import type { Enemy, ExtendedContent, SmallContent } from "./schema.js";

export const BOSS = "boss";

/** An id in `enemies` hides the same id in the extended tables. The one id in no table is the mimic's. */
export function enemyOf(content: Frozen<SmallContent>, type: string): Frozen<Enemy> {
  if (type === BOSS) {
    return content.boss;
  }
  return enemiesOf(content).get(type) ?? content.extended.mimic;
}

const enemiesOf = memoByIdentity(({ enemies, extended }: Frozen<SmallContent>) => {
  const tables = [extended.bosses, extended.enemies, enemies];
  return new Map(tables.flatMap((table) => Object.entries<Frozen<Enemy>>(table)));
});

const HERO_NAMES = [
  "Aldith",
  "Bertram",
  "Cuthbert",
  "Dorcas",
  "Edric",
  "Frideswide",
  "Godwin",
  "Hawise",
  "Isolde",
  "Jocelyn",
  "Kenelm",
  "Lettice",
  "Maud",
  "Osric",
  "Piers",
  "Wulfrun",
];

export const EXTENDED_CONTENT: ExtendedContent = {
  rooms: 6,
  dangers: { enemy: 65, lair: 20, trap: 15 },
  respites: { chest: 28, merchant: 14, shrine: 16, fountain: 14, camp: 14, fork: 14 },
  hero: { gold: 10, potions: 1, armor: 0, focus: 4, attackPerKill: 1 },
  potionHp: 40,
  guard: 25,
  special: 200,
  enemySpread: 9,
  specialChance: 50,
  mimicChance: 25,
  growth: { hp: 50, damage: 23, gold: 20 },
  lair: { hp: 160, damage: 110, gold: 300 },
  offers: OFFERS,
  enemies: ENEMIES,
  mimic: MIMIC,
  bosses: BOSSES,
};

export const CONTENT: SmallContent = freeze({
  dungeon: { rooms: { min: 3, max: 5 }, weights: { item: 25, merchant: 25, enemy: 50 } },
  hero: { names: HERO_NAMES, hp: 100, attack: 25, spread: 9 },
  itemRoom: { weights: { potion: 70, sword: 30 } },
  merchant: { weights: { potion: 50, sword: 50 }, buyChance: 50 },
  potion: { min: 0, max: 50 },
  sword: { min: 0, max: 25 },
  enemies: {
    spider: {
      name: "Spider",
      weight: 40,
      hp: 35,
      damage: 15,
      fromFloor: 1,
      gold: 12,
      specials: ["venom"],
      looks: [
        "A piece of the dark unfolds eight legs. It is a spider, black and knee-high, and it is crouching to lunge.",
        "What {hero} took for a black footstool is a spider. It stands knee-high, and gathers itself to lunge.",
        "A black spider comes down its thread, as calm as a bucket down a well. It lands knee-high and ready to lunge.",
        "The curtains in here are not curtains. Their maker, a knee-high black spider, puts down its knitting to lunge.",
      ],
      blows: [
        "The spider lunges and sinks its fangs in above the boot",
        "The spider runs up the wall and lunges from somewhere unfair",
        "The spider feints with four legs and lunges with the other four",
        "The spider lunges low and finds the gap behind the knee",
        "The spider drops from the roof, fangs first",
        "The spider backs away, but only to get a run-up",
        "The spider bites like someone tasting soup",
      ],
      falls: [
        "The spider folds up, leg by leg, like a bad umbrella.",
        "The spider rolls over and dies. Somewhere a fly feels better without knowing why.",
        "The spider curls up dead. It looks much smaller now, and {hero} resolves to leave that out of the story.",
      ],
    },
    goblin: {
      name: "Goblin",
      weight: 40,
      hp: 50,
      damage: 20,
      fromFloor: 1,
      gold: 20,
      specials: ["steal"],
      looks: [
        "A goblin, small and green, is paring its nails with a dagger. It finishes the thumb before it gets up.",
        'A small green goblin stands guard with a dagger. "Password," it says, though nobody has ever told it one.',
        "A goblin looks up from its supper. It is small and green, and its dagger has gravy on it.",
        "Under a very large helmet is a small green goblin. The helmet is stolen. The dagger is a family piece.",
      ],
      blows: [
        "The goblin points at the ceiling, gasps, and stabs",
        "The goblin darts in under the shield, dagger first",
        "The goblin bites, then remembers the dagger and uses that too",
        "The goblin begs for mercy and stabs in the middle of the word",
        "The goblin stamps on a toe and follows up with the dagger",
        "The goblin throws its dagger, and fetches it back while {hero} is busy",
        "The goblin goes between {hero}'s legs and stabs on the way through",
      ],
      falls: [
        "The goblin sits down, says something unkind about {hero}'s mother, and dies.",
        "The goblin falls dead. Its dagger skitters away into a corner and spins there for a while.",
        "The goblin dies as it lived: surprised, and owing money.",
      ],
    },
    dragon: {
      name: "Dragon",
      weight: 20,
      hp: 75,
      damage: 30,
      fromFloor: 2,
      gold: 45,
      specials: ["blast"],
      looks: [
        "A dragon fills the room from wall to wall. It crept in as a hatchling, ate well, and has hated doors ever since.",
        "The heap of rusty shields in the corner breathes out. It is a dragon, the color of old iron, with a forge behind its teeth.",
        "A dragon lies coiled around a single coin. It is pale from years without sun, and it knows exactly how much it has.",
        "The floor is warm, and then the far wall opens an eye. The dragon has moss on its back and smoke in its whiskers.",
      ],
      blows: [
        "The dragon clears its throat, and the air catches fire",
        "The dragon's tail comes round like a ship's boom",
        "The dragon puts out one claw, as if testing a cake",
        "The dragon leans, and {hero} is between it and the wall",
        "The dragon snaps, with a sound like a portcullis",
        "The dragon tries to spread its wings, and there is not room for them and {hero}",
        "The dragon sneezes cinders",
      ],
      falls: [
        "The dragon's fire gutters and goes out. For the first time in a century, the room begins to cool.",
        "The dragon dies, and takes some time about it, the news having a long way to travel.",
        "The dragon lays its head on the stones and sighs one last ring of smoke. {hero} steps through it.",
      ],
    },
  },
  boss: {
    name: "Artorias",
    hp: 100,
    damage: 40,
    gold: 50,
    specials: ["smash", "parry", "mend"],
    looks: [
      "A knight in dark armor kneels in a purple aura, beside a sword as big as he is. {enemy} rises, and goes on rising.",
      "{enemy} has stood here so long that there is dust on his dark armor. A purple aura wakes around the knight, and he lifts a sword as big as himself with one hand.",
      "There seem to be two knights, but one is the sword. The other is {enemy}, in dark armor, with a purple aura pouring off him like cold off a pond.",
      "{enemy} was a good knight once, and still salutes. His armor is dark, his aura is purple, and the sword he salutes with is as big as he is.",
    ],
    blows: [
      "{enemy} brings the great sword down like a drawbridge",
      "{enemy} turns once on his heel, and the sword arrives a moment later",
      "{enemy} leaps, which nothing in that much armor should do, and lands blade first",
      "{enemy} sweeps the hall from wall to wall in one purple arc",
      "{enemy} strikes without anger, like a man splitting logs",
      "{enemy} corrects {hero}'s guard with a nod, and cuts through it",
      "{enemy} drags the blade up from the floor in a spray of purple sparks",
    ],
    falls: [
      "{enemy} sinks to one knee. The purple light drains out through the joints of his armor, and what is left sounds almost grateful.",
      "The great sword falls first, and rings for a long time. {enemy} looks at his empty hand, nods, and follows it.",
      "The aura goes out like a pinched candle. {enemy} is dead, and the armor stands a moment longer out of habit.",
    ],
  },
  extended: EXTENDED_CONTENT,
});
