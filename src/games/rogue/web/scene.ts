// The level as the player knows it.

import type { Frame } from "../../../engine/game.js";
import { type Point, samePoint } from "../../../engine/grid.js";
import { ICONS } from "../../../kit/web/art/icons.js";
import {
  type Appearance,
  type Ground,
  type HitEffect,
  type Mark,
  type Piece,
  type Scene,
  torchlight,
} from "../../../kit/web/board/scene.js";
import type { RogueEvent } from "../frame/events.js";
import { isAttack, tileOf } from "../frame/reading.js";
import type {
  CreatureView,
  ItemFacts,
  KingBelow,
  OwnLook,
  RogueView,
  RuneFacts,
} from "../frame/view.js";
import { terrainIn } from "../frame/wording/places.js";
import { itemsToDraw } from "../frame/wording/sights.js";
import { guardsInGraves } from "../frame/wording/tombs.js";
import { creatureTone, itemTone, litTerrain } from "../play/appearance.js";
import type { Rogue } from "../types.js";
import { creatureIcon, heroIcon, itemIcon, kingIcon, runeIcon, stoneOf, THINGS } from "./art.js";
import { floorOfTomb } from "./tomb-floors.js";

const TERRAIN: Readonly<Record<string, Omit<Ground, "glyph" | "tone">>> = {
  "#": { surface: "wall" },
  ".": { surface: "floor" },
  "<": { surface: "floor", icon: ICONS.up, isLandmark: true },
  ">": { surface: "floor", icon: ICONS.down, isLandmark: true },
  "+": { surface: "floor", icon: ICONS.door },
  '"': { surface: "floor", icon: ICONS.grass },
  "~": { surface: "water" },
  ":": { surface: "chasm" },
  "^": { surface: "floor", icon: ICONS.trap },
  "=": { surface: "floor", icon: ICONS.seal, isLandmark: true },
  _: { surface: "floor", icon: ICONS.shrine, isLandmark: true },
  "&": { surface: "floor", icon: THINGS.runestone, isLandmark: true },
  ";": { surface: "floor", icon: THINGS.snare, isLandmark: true },
};

const KING_SCALE = 1.4;
export const CROWN: Appearance = { glyph: "^", tone: "gold", icon: THINGS.crown };
/** A tomb is never as dark as other remembered places, so that it can be read from outside. */
const TOMB_GLOW = 0.3;

/** By their glyphs in `view.map`. */
export const GROUNDS: ReadonlyMap<string, Ground> = new Map(
  Object.entries(TERRAIN).map(([terrain, ground]) => {
    const [glyph, tone] = litTerrain(terrain);
    return [terrain, { ...ground, glyph, tone }];
  }),
);

export const HERO: Appearance = { glyph: "@", tone: "player", icon: ICONS.hero };

export function heroAppearance(id: string): Appearance {
  return { ...HERO, icon: heroIcon(id) };
}

export function creatureAppearance(creature: CreatureView): Appearance {
  const { glyph, color } = creature;
  return { glyph, color, tone: creatureTone(creature), icon: creatureIcon(creature) };
}

/** As it lies in its grave. */
export function guardAppearance(guard: CreatureView): Appearance {
  return { ...creatureAppearance(guard), tone: "buried" };
}

/** One who is only told of. */
export function kingAppearance({ type, icon, color }: KingBelow): Appearance {
  return { glyph: "K", color, tone: "elite", icon: kingIcon(type, icon) };
}

export function runeAppearance(rune: RuneFacts): Appearance {
  return { glyph: "&", tone: "rune", icon: runeIcon(rune) };
}

export function itemAppearance(item: ItemFacts): Appearance {
  return { glyph: item.glyph, color: item.color, tone: itemTone(item), icon: itemIcon(item) };
}

export function sceneOf({ view, events }: Frame<Rogue>, style: OwnLook): Scene {
  const { player } = view;
  const visible = new Set(view.visible);
  const isDead = player.hp <= 0;
  const placed = ({ x, y }: Point, look: Appearance): Piece => ({ x, y, ...look });
  const tombs = tombSurfaces(view);
  return {
    place: `depth ${view.depth}`,
    stone: stoneOf(view.style, style),
    groundAt(point) {
      const ground = GROUNDS.get(terrainIn(view, point));
      const surface = ground?.surface === "floor" && tombs.get(tileOf(point));
      return surface ? { ...ground, surface } : ground;
    },
    lightAt(point) {
      const light = visible.has(tileOf(point)) ? torchlight(player, view.lightRadius, point) : 0;
      return Math.max(light, tombs.has(tileOf(point)) ? TOMB_GLOW : 0);
    },
    pieces: [
      ...guardsInGraves(view)
        .filter((guard) => ![player, ...view.creatures].some((it) => samePoint(it, guard)))
        .map((guard): Piece => ({ ...placed(guard, guardAppearance(guard)), ...rankOf(guard) })),
      ...itemsToDraw(view).map((item): Piece => {
        const isStale = !visible.has(tileOf(item)) && !tombs.has(tileOf(item));
        return { ...placed(item, itemAppearance(item)), isStale };
      }),
      ...view.creatures.map((creature): Piece => {
        const { id, hp, maxHp } = creature;
        return {
          ...placed(creature, creatureAppearance(creature)),
          ...rankOf(creature),
          id,
          health: hp / maxHp,
          badge: badgeOf(creature),
        };
      }),
      isDead
        ? { ...placed(player, { ...HERO, tone: "bad", icon: ICONS.death }), id: "player" }
        : {
            ...placed(player, heroAppearance(view.hero.id)),
            id: "player",
            health: player.hp / player.maxHp,
          },
    ],
    marks: view.creatures.flatMap(({ intent }) => {
      const tone = intent && isAttack(intent) ? "danger" : "omen";
      return (intent?.tiles ?? []).map(({ x, y }): Mark => ({ x, y, tone, shape: "wash" }));
    }),
    blows: events.flatMap(blowsOf),
  };
}

/** By tile, for the tombs that are yet to be robbed. */
function tombSurfaces(view: RogueView): Map<number, Ground["surface"]> {
  return new Map([
    ...view.tombs.flatMap((tomb) => {
      return [...floorOfTomb(view, tomb)].map((tile) => [tile, "mosaic"] as const);
    }),
    ...guardsInGraves(view).map((guard) => [tileOf(guard), "grave"] as const),
  ]);
}

function rankOf({ king }: CreatureView): Partial<Piece> {
  return king ? { scale: KING_SCALE, badge: CROWN } : {};
}

/** So that color is not all that tells a mood. */
function badgeOf({ intent, mood, king }: CreatureView): Appearance | undefined {
  if (intent) {
    return { glyph: "!", tone: "gold" };
  }
  if (mood === "asleep") {
    return { glyph: "z", tone: "item" };
  }
  if (mood === "dazed") {
    return { glyph: "?", tone: "item" };
  }
  return king && CROWN;
}

function blowsOf(event: RogueEvent): HitEffect[] {
  if (event.type === "attack" || event.type === "harm") {
    const attacker = event.type === "attack" ? event.attacker : undefined;
    const tone = event.target === "player" ? "bad" : "strong";
    return [{ attacker, target: event.target, text: `−${event.damage}`, tone }];
  }
  if (event.type === "levelUp") {
    return [{ target: "player", text: `Level ${event.level}`, tone: "exit" }];
  }
  if (event.type === "recharge") {
    return [{ target: "player", text: `+${event.name}`, tone: "rune" }];
  }
  if (event.type === "phase") {
    return [{ target: event.id, text: `Phase ${event.phase}`, tone: "elite" }];
  }
  return event.type === "heal"
    ? [{ target: "player", text: `+${event.amount}`, tone: "good" }]
    : [];
}
