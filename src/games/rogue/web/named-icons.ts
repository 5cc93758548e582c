// The picture for each name that a content file may give as an `icon`.
import { ICONS, type Outline } from "../../../kit/web/art/icons.js";
import type { IconName } from "../content/icons.js";
import table from "./icons.json";

const { creatures, families, items, kings, spares, treasures } = table;

/** Those that the page has anyway are borrowed, so that it holds each outline once. */
const NAMED: Readonly<Record<IconName, Outline>> = {
  ...creatures,
  ...items,
  ...spares,
  amulet: items["amber-bead"],
  armor: ICONS.armor,
  axe: items["bronze-axe"],
  banner: treasures["kings-banner"],
  bell: creatures.ringer,
  bird: spares.raven,
  candle: treasures["vigil-candlestick"],
  chest: ICONS.chest,
  cloak: items.eelskin,
  club: items["oak-maul"],
  coins: ICONS.gold,
  crow: spares.raven,
  crown: treasures["barrow-crown"],
  cup: items["elf-cup"],
  dagger: items["last-seax"],
  dog: creatures.hound,
  door: ICONS.door,
  drum: treasures["grave-drum"],
  eye: treasures["watchers-eye"],
  flute: items["lull-pipe"],
  gem: ICONS.trinket,
  grass: ICONS.grass,
  grave: ICONS.grave,
  helmet: kings["barrow-spear-king"],
  herb: items.yarrow,
  horn: items["war-horn"],
  idol: treasures["hollow-idol"],
  key: items["iron-key"],
  king: kings["barrow-high-king"],
  knife: items["flint-knife"],
  lantern: ICONS.lantern,
  mail: items["mail-shirt"],
  map: items["diggers-map"],
  mask: treasures["kings-mask"],
  moon: families.shade,
  moth: creatures["cave-moth"],
  mummy: kings["barrow-bog-king"],
  mushroom: items.agaric,
  newt: spares.lizard,
  potion: ICONS.potion,
  purse: treasures["ferrymans-purse"],
  rabbit: creatures["white-hare"],
  reaper: creatures.revenant,
  rope: items["barrow-snare"],
  scroll: ICONS.scroll,
  scythe: kings["barrow-reaper-king"],
  serpent: creatures.adder,
  shield: ICONS.defense,
  skull: ICONS.death,
  slime: creatures.ooze,
  snail: creatures["tomb-snail"],
  snake: creatures.adder,
  spear: items["ash-spear"],
  stag: kings["barrow-hunter-king"],
  stone: items.whetstone,
  sun: ICONS.daylight,
  sword: ICONS.attack,
  thief: creatures.robber,
  toad: spares.frog,
  tooth: items["milk-tooth"],
  torch: ICONS.torch,
  urn: treasures["widows-urn"],
  warrior: creatures.huscarl,
  witch: creatures.hag,
  wolf: creatures.hound,
  wraith: creatures.shade,
  zombie: creatures["bog-body"],
};

const BY_NAME: ReadonlyMap<string | undefined, Outline> = new Map(Object.entries(NAMED));

/** Nothing for a name that a later release has added, as a save may hold. */
export function iconNamed(name: string | undefined): Outline | undefined {
  return BY_NAME.get(name);
}
