// Every built-in tomb.
import type { TombType } from "./schema.js";
import { DEEP_TOMBS } from "./tombs/deep.js";
import { FIRST_TOMBS } from "./tombs/first.js";
import { LOWER_TOMBS } from "./tombs/lower.js";
import { ROYAL_TOMBS } from "./tombs/royal.js";
import { UPPER_TOMBS } from "./tombs/upper.js";

export const TOMBS: Record<string, TombType> = {
  ...FIRST_TOMBS,
  ...UPPER_TOMBS,
  ...LOWER_TOMBS,
  ...DEEP_TOMBS,
  ...ROYAL_TOMBS,
};
