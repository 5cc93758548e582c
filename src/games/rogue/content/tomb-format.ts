// A tomb's row in a content file.
import * as v from "valibot";
import { flag, group, list, text, whole } from "../../../kit/content/fields.js";
import { looks, rarity } from "./schema.js";

export const tomb = group({
  name: text(1, 40, "What it is called"),
  description: looks.description,
  wrath: v.optional(whole(0, 100, "What breaking its seal adds to the wrath"), 1),
  royal: v.optional(flag("Whether it is a king's, who lies at its K"), false),
  legend: v.optional(v.record(v.string(), list(text(1, 40), 1, "")), {}),
  map: v.string(),
  ...rarity,
});
