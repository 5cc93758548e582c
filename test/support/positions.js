// Moments of real games of The Barrow, as the release with rules version 1 saved them.
import fs from "node:fs";
import { gunzipSync } from "node:zlib";
import { load } from "../../src/apps/library/index.js";

const FOLDER = new URL("../fixtures/rogue-rules-1/", import.meta.url);

export const POSITIONS = fs.readdirSync(FOLDER).map((file) => file.replace(".json.gz", ""));

export function saveOf(name) {
  return JSON.parse(gunzipSync(fs.readFileSync(new URL(`${name}.json.gz`, FOLDER))));
}

export const position = (name) => load(saveOf(name));
