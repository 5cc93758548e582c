// The part of Small Dungeon's content file that only the extended rules read.
import * as v from "valibot";
import { readCommandLine } from "../../../../engine/command-line.js";
import { quote } from "../../../../engine/text.js";
import {
  type Conflict,
  choice,
  group,
  type KeyPath,
  table,
  whole,
} from "../../../../kit/content/fields.js";
import { BOSS, EXTENDED_CONTENT } from "../index.js";
import { OWN_COMMANDS } from "../offers.js";
import type { OfferRoom, SmallContent } from "../types.js";
import { commonEnemies, MOST, namedEnemy, weight, wordings } from "./rows.js";

const MOST_ROOMS = 30;
const MOST_FOCUS = 10;
const MOST_PERCENT = 1000;
/** As many as the screen has room for, beside the doors. */
const MOST_OFFERS_A_ROOM = 6;

const OFFER_ROOMS: readonly OfferRoom[] = [
  "merchant",
  "shrine",
  "fountain",
  "camp",
  "trap",
  "chest",
  "boss",
];

const change = (what: string) =>
  v.optional(whole(-MOST, MOST, `The ${what} that it adds or takes`));

const scale = (meaning: string) => {
  const percent = (what: string) => whole(0, MOST_PERCENT, what);
  return group({ hp: percent("Hp"), damage: percent("Damage"), gold: percent("Gold") }, meaning);
};

const offer = group({
  room: choice(OFFER_ROOMS, "Where it is"),
  price: v.optional(whole(0, MOST, "The gold that it costs")),
  gold: change("gold"),
  hp: change("hp"),
  maxHp: change("max hp"),
  attack: change("attack"),
  armor: change("armor"),
  focus: change("focus"),
  potions: change("potions"),
  risk: v.optional(
    group(
      { chance: whole(0, 100, ""), damage: whole(0, MOST, "") },
      "A chance of damage, as in { chance: 50, damage: 40 }",
    ),
  ),
  told: wordings("Wordings for taking it", "{hero} makes a choice.", ["hero"]),
});

export const extended = group(
  {
    rooms: whole(0, MOST_ROOMS, "On each floor, before the boss's"),
    dangers: group(
      { enemy: weight("An enemy"), lair: weight("A stronger, richer one"), trap: weight("A trap") },
      "What is behind the doors of the first room, the third, and so on.",
    ),
    respites: group(
      {
        chest: weight("A chest"),
        merchant: weight("A merchant. Unless this is 0, one is also sure before the boss"),
        shrine: weight("A shrine"),
        fountain: weight("A fountain"),
        camp: weight("A camp"),
        fork: weight("A fork in the way"),
      },
      "What is behind the other doors.",
    ),
    hero: group(
      {
        gold: whole(0, MOST, "Gold at the start"),
        potions: whole(0, MOST, "Potions at the start"),
        armor: whole(0, MOST, "Armor at the start. It comes off each blow"),
        focus: whole(1, MOST_FOCUS, "The focus that the special takes, and the most there can be"),
        attackPerKill: whole(0, MOST, "The attack that each kill adds"),
      },
      "More about the hero.",
    ),
    potionHp: whole(1, MOST, "The hp that a potion heals"),
    guard: whole(0, 100, "The percentage of a blow that a guard lets through"),
    special: whole(0, MOST_PERCENT, "The percentage of a blow that the hero's special deals"),
    enemySpread: whole(0, MOST, "An enemy deals its damage, plus or minus up to this"),
    specialChance: whole(0, 100, "The chance that an enemy announces a special"),
    mimicChance: whole(0, 100, "The chance that a chest is a mimic"),
    growth: scale("The percentage that each floor after the first adds to an enemy's figures."),
    lair: scale("An enemy's figures in a lair, as percentages."),
    offers: table(
      offer,
      'What rooms offer, by command. A chest holds one of its own at random; "boss" is a hoard.',
    ),
    enemies: commonEnemies("More enemies. One of the same id under the top-level enemies wins."),
    mimic: namedEnemy("What a chest may turn out to be."),
    bosses: table(namedEnemy(), "The bosses of all floors but the last, which the seed shuffles."),
  },
  "For --rules extended, which also reads hero, enemies and boss, but nothing else above.",
);

function conflictAt(path: KeyPath, message: string): Conflict {
  return { paths: [["extended", ...path]], message };
}

export function extendedConflicts(content: SmallContent): Conflict[] {
  return [...emptyChoices(content), ...takenIds(content), ...badOffers(content)];
}

function emptyChoices({ extended: part, enemies }: SmallContent): Conflict[] {
  const { dangers, respites } = part;
  const first = Object.values({ ...part.enemies, ...enemies }).filter((row) => row.fromFloor === 1);
  const hasWeight = (weights: readonly number[]): boolean => weights.some((each) => each > 0);
  const found: Conflict[] = [];
  if (!hasWeight(Object.values(dangers))) {
    found.push(conflictAt(["dangers"], "one of extended.dangers must have a weight above 0"));
  }
  if (!hasWeight(Object.values({ ...respites, fork: 0 }))) {
    const message = "one of extended.respites besides fork must have a weight above 0";
    found.push(conflictAt(["respites"], message));
  }
  if (dangers.enemy + dangers.lair > 0 && !hasWeight(first.map((row) => row.weight))) {
    const message = "under the extended rules, floor 1 needs an enemy with a weight above 0";
    found.push(conflictAt(["enemies"], message));
  }
  if (Object.keys(part.bosses).length === 0) {
    found.push(conflictAt(["bosses"], "extended.bosses needs at least one boss"));
  }
  return found;
}

/** A classic file may take the id of a built-in row here, but a row of the user's must not be lost. */
function takenIds(content: SmallContent): Conflict[] {
  return (["enemies", "bosses"] as const).flatMap((key) => {
    const added = Object.keys(content.extended[key]).filter((id) => {
      return !Object.hasOwn(EXTENDED_CONTENT[key], id);
    });
    return added
      .filter((id) => id === BOSS || Object.hasOwn(content.enemies, id))
      .map((id) => {
        const owner = id === BOSS ? "the last boss" : `enemies.${id}`;
        return conflictAt([key, id], `the id ${quote(id)} is kept for ${owner}`);
      });
  });
}

function badOffers({ extended: { offers, respites } }: SmallContent): Conflict[] {
  const rule = "it must be in lower case, start with a letter, and be no command of the game's own";
  const found = Object.keys(offers)
    .filter((id) => !isFreeCommand(id))
    .map((id) => {
      const message = `an offer's id is its command, so ${quote(id)} will not do: ${rule}`;
      return conflictAt(["offers", id], message);
    });
  for (const room of OFFER_ROOMS) {
    const count = Object.values(offers).filter((each) => each.room === room).length;
    if (room === "chest" && count === 0 && respites.chest > 0) {
      const message = "chests need an offer with room: chest, unless extended.respites.chest is 0";
      found.push(conflictAt(["offers"], message));
    } else if (room !== "chest" && count > MOST_OFFERS_A_ROOM) {
      const message = `${count} offers have room: ${room}, and the limit is ${MOST_OFFERS_A_ROOM}`;
      found.push(conflictAt(["offers"], message));
    }
  }
  return found;
}

function isFreeCommand(id: string): boolean {
  const { words } = readCommandLine(id);
  // With --episodes, whatever follows "reset" is a seed.
  const isOwn = OWN_COMMANDS.includes(id) || words[0] === "reset";
  return words.join(" ") === id && /^\p{L}/u.test(id) && !isOwn;
}
