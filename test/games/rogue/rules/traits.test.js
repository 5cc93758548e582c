import { TRAITS } from "../../../../src/games/rogue/rules/creatures/traits.js";
import { proveEach } from "../../../support/arena.js";
import { ANNOUNCED } from "./traits/announced.js";
import { BLOWS } from "./traits/blows.js";
import { HABITS } from "./traits/habits.js";
import { ONSLAUGHTS } from "./traits/onslaughts.js";
import { ROYAL } from "./traits/royal.js";
import { SPELLS } from "./traits/spells.js";
import { WOUNDS } from "./traits/wounds.js";

proveEach(TRAITS, {
  ...HABITS,
  ...BLOWS,
  ...WOUNDS,
  ...ANNOUNCED,
  ...SPELLS,
  ...ONSLAUGHTS,
  ...ROYAL,
});
