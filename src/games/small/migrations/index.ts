// How saves of earlier rules come to today's. Versions 1 and 2 differ only in figures under `extended`.
import { freeze } from "../../../engine/freeze.js";
import { type Migration, rowOf } from "../../../engine/game.js";
import { BOSSES } from "../content/enemies.js";
import { CONTENT, EXTENDED_CONTENT } from "../content/index.js";
import type { SmallContent } from "../content/schema.js";

const BOSSES_1 = {
  "mother-gristle": { hp: 130, damage: 21 },
  "reeve-grimble": { hp: 110, damage: 23 },
  "old-nine-legs": { hp: 115, damage: 22 },
  "abbot-tallow": { hp: 105, damage: 23 },
  "hob-ironhead": { hp: 125, damage: 21 },
};

/** A test compares it with the content in a save of that version. */
const CONTENT_1: SmallContent = freeze({
  ...CONTENT,
  extended: {
    ...EXTENDED_CONTENT,
    growth: { hp: 60, damage: 20, gold: 20 },
    bosses: Object.fromEntries(
      Object.entries(BOSSES_1).map(([id, figures]) => [id, { ...rowOf(BOSSES, id), ...figures }]),
    ),
  },
});

export const MIGRATIONS: Readonly<Record<number, Migration>> = { 1: { builtIn: CONTENT_1 } };
