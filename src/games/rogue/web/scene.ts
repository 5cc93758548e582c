// The level as the player knows it.

import type { Frame } from "../../../engine/game.js";
import type { Point } from "../../../engine/grid.js";
import { PLAIN_STONE } from "../../../kit/web/art/colors.js";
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
import type { CreatureView, ItemFacts } from "../frame/view.js";
import { terrainIn } from "../frame/wording/places.js";
import { itemsToDraw } from "../frame/wording/sights.js";
import { creatureTone, litTerrain } from "../play/appearance.js";
import type { Rogue } from "../types.js";
import { creatureIcon, itemIcon, STONES } from "./art.js";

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
  "=": { surface: "floor", icon: ICONS.seal },
  _: { surface: "floor", icon: ICONS.shrine, isLandmark: true },
};

/** By their glyphs in `view.map`. */
export const GROUNDS: ReadonlyMap<string, Ground> = new Map(
  Object.entries(TERRAIN).map(([terrain, ground]) => {
    const [glyph, tone] = litTerrain(terrain);
    return [terrain, { ...ground, glyph, tone }];
  }),
);

export const HERO: Appearance = { glyph: "@", tone: "player", icon: ICONS.hero };

export function creatureAppearance(creature: CreatureView): Appearance {
  return { glyph: creature.glyph, tone: creatureTone(creature), icon: creatureIcon(creature.type) };
}

export function itemAppearance(item: ItemFacts): Appearance {
  return { glyph: item.glyph, tone: "item", icon: itemIcon(item) };
}

export function sceneOf({ view, events }: Frame<Rogue>): Scene {
  const { player } = view;
  const visible = new Set(view.visible);
  const isDead = player.hp <= 0;
  const placed = ({ x, y }: Point, look: Appearance): Piece => ({ x, y, ...look });
  return {
    place: `depth ${view.depth}`,
    stone: STONES.get(view.style) ?? PLAIN_STONE,
    groundAt: (point) => GROUNDS.get(terrainIn(view, point)),
    lightAt: (point) =>
      visible.has(tileOf(point)) ? torchlight(player, view.lightRadius, point) : 0,
    pieces: [
      ...itemsToDraw(view).map((item): Piece => {
        return { ...placed(item, itemAppearance(item)), isStale: !visible.has(tileOf(item)) };
      }),
      ...view.creatures.map((creature): Piece => {
        const { id, hp, maxHp } = creature;
        return {
          ...placed(creature, creatureAppearance(creature)),
          id,
          health: hp / maxHp,
          badge: badgeOf(creature),
        };
      }),
      isDead
        ? { ...placed(player, { ...HERO, tone: "bad", icon: ICONS.death }), id: "player" }
        : { ...placed(player, HERO), id: "player", health: player.hp / player.maxHp },
    ],
    marks: view.creatures.flatMap(({ intent }) => {
      const tone = intent && isAttack(intent) ? "danger" : "omen";
      return (intent?.tiles ?? []).map(({ x, y }): Mark => ({ x, y, tone, shape: "wash" }));
    }),
    blows: events.flatMap(blowsOf),
  };
}

/** So that color is not all that tells a mood. */
function badgeOf({ intent, mood }: CreatureView): Appearance | undefined {
  if (intent) {
    return { glyph: "!", tone: "gold" };
  }
  if (mood === "asleep") {
    return { glyph: "z", tone: "item" };
  }
  return mood === "dazed" ? { glyph: "?", tone: "item" } : undefined;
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
  return event.type === "heal"
    ? [{ target: "player", text: `+${event.amount}`, tone: "good" }]
    : [];
}
