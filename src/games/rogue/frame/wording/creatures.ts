// What creatures do, in words.
import { capitalized, withArticle } from "../../../../engine/text.js";
import type { Cause, Deed, HarmEvent } from "../events.js";
import { ruleOf } from "../rulebook.js";
import type { CreatureView, IntentType, Onslaught } from "../view.js";
import { saidOf } from "./pronouns.js";

interface Called {
  readonly name: string;
  readonly elite: boolean;
  /** Present for a king, who is the only one of his kind. */
  readonly king?: unknown;
}

/** An elite goes by its own name, without its epithets. */
export function theCreature({ name, elite }: Called): string {
  return elite ? (name.split(" ")[0] ?? name) : `the ${name}`;
}

export function aCreature({ name, elite, king }: Called): string {
  if (king) {
    return `the ${name}`;
  }
  return elite ? name : withArticle(name);
}

/** Those of its traits, or of some that it will have. */
export function rulesOf(creature: CreatureView, traits = creature.traits): string[] {
  return traits.map((trait) => saidOf(creature, ruleOf(trait)));
}

/** Each follows the creature's name. */
const DEEDS: Readonly<Record<Deed, string>> = {
  noticed: "notices you.",
  woke: "wakes.",
  sprang: "drops its disguise!",
  followed: "follows you.",
  missed: "misses.",
  deflected: "cannot get past your armor.",
  shot: "shoots.",
  charged: "charges.",
  parried: "turns your blow with its shield.",
  burst: "bursts!",
  summoned: "claws its way out of the floor.",
  shrieked: "shrieks, and the whole level hears!",
  blinked: "appears on its mark.",
  tolled: "rings, and the barrow stirs.",
  healed: "is healed.",
  split: "splits in two.",
  revived: "falls, and gets up again.",
  shoved: "drives you back.",
  knockedBack: "is knocked back.",
  hurled: "flies over your shoulder.",
  dragged: "is dragged toward you.",
  swapped: "changes places with you.",
  dazed: "is dazed.",
  frightened: "turns to run.",
};

interface IntentWording {
  /** What the announcement looks like, and a word or two for it. */
  readonly sign: string;
  readonly tag: string;
  /** What to do about it now, and what to do whenever it comes in a fight. */
  readonly answer: string;
  /** Whether to offer slaying it as another answer, where one attack would. */
  readonly isStoppedByDeath?: boolean;
  readonly advice: string;
}

export const INTENTS: Readonly<Record<IntentType, IntentWording>> = {
  shoot: {
    sign: "takes aim",
    tag: "aiming",
    answer: "Step off its line.",
    advice: "Better: step aside when it aims.",
  },
  web: {
    sign: "aims a web",
    tag: "aiming",
    answer: "Step off its line.",
    advice: "Better: step aside when it aims.",
  },
  charge: {
    sign: "paws the ground",
    tag: "about to charge",
    answer: "Step off its line.",
    advice: "Better: step aside from its charge.",
  },
  smash: {
    sign: "winds up a great blow",
    tag: "winding up",
    answer: "Step back.",
    advice: "Better: step back when it winds up.",
  },
  burst: {
    sign: "swells",
    tag: "about to burst",
    answer: "Step back.",
    isStoppedByDeath: true,
    advice: "Better: step back when it swells.",
  },
  guard: {
    sign: "raises its shield",
    tag: "shield up",
    answer: "Do not strike it now.",
    advice: "Better: never strike its shield.",
  },
  summon: {
    sign: "calls to the floor",
    tag: "summoning",
    answer: "Stand on the mark.",
    isStoppedByDeath: true,
    advice: "Better: stand on its mark.",
  },
  shriek: {
    sign: "draws breath",
    tag: "about to shriek",
    answer: "Get away.",
    isStoppedByDeath: true,
    advice: "Better: get out of its sight.",
  },
  blink: {
    sign: "flickers",
    tag: "about to blink",
    answer: "Step onto the mark.",
    advice: "Better: step onto its mark.",
  },
  whirl: {
    sign: "swings round for a whirling blow",
    tag: "about to whirl",
    answer: "Step back.",
    advice: "Better: step back from the whirl.",
  },
  reap: {
    sign: "draws back a scythe",
    tag: "reaping",
    answer: "Step out of the close sweep, and into the wide one.",
    advice: "Better: step out of the reaping, and then in.",
  },
  rend: {
    sign: "points along the floor",
    tag: "about to rend",
    answer: "Step off the row and the column.",
    advice: "Better: step off the lines.",
  },
  leap: {
    sign: "crouches to leap",
    tag: "about to leap",
    answer: "Step to the unmarked tile beside you.",
    advice: "Better: step clear of the leap.",
  },
  quake: {
    sign: "stamps, and the roof cracks",
    tag: "stones loose",
    answer: "If your tile is marked, step off. If not, stay.",
    advice: "Better: keep off the marks of the stones.",
  },
  stalk: {
    sign: "sends a shadow after you",
    tag: "stalking",
    answer: "Keep moving, and do not step back.",
    advice: "Better: keep ahead of the shadow.",
  },
  wall: {
    sign: "calls up a wall of spears",
    tag: "spears rising",
    answer: "Step into the gap.",
    advice: "Better: step into the gap in the spears.",
  },
};

/** Each follows the creature's name. */
const ONSLAUGHTS: Readonly<Record<Onslaught, string>> = {
  whirl: "whirls.",
  reap: "sweeps the scythe round.",
  rend: "splits the floor.",
  leap: "leaps.",
  quake: "brings the stones down.",
  stalk: "lets the shadow strike.",
  wall: "drives the spears up.",
};

const CAUSES: Readonly<Record<Cause, string>> = {
  trap: "Spikes pierce",
  poison: "Poison burns",
  burst: "The blast hits",
  crush: "The blow crushes",
  fire: "Fire scorches",
  spikes: "Your spines prick",
  snare: "The snare catches",
  onslaught: "The great blow hits",
  crash: "The impact batters",
  execution: "Your rune cuts down",
  betrayal: "A friend's blow hits",
  rune: "The rune bleeds",
  fall: "The chasm swallows",
  curse: "The curse bleeds",
};

export function describeDeed(deed: Deed, who: Called): string {
  // An elite is met under its whole name.
  const isMeeting = who.elite && (deed === "noticed" || deed === "woke" || deed === "sprang");
  return `${capitalized(isMeeting ? who.name : theCreature(who))} ${saidOf(who, DEEDS[deed])}`;
}

export function describeAnnouncement(intent: IntentType, who: Called): string {
  return `${capitalized(theCreature(who))} ${saidOf(who, INTENTS[intent].sign)}!`;
}

export function describeOnslaught(onslaught: Onslaught, who: Called): string {
  return `${capitalized(theCreature(who))} ${ONSLAUGHTS[onslaught]}`;
}

export function describeHarm(harm: HarmEvent): string {
  const victim = harm.target === "player" ? "you" : theCreature(harm);
  return `${CAUSES[harm.cause]} ${victim}${harm.cause === "fall" ? "" : ` for ${harm.damage}`}.`;
}
