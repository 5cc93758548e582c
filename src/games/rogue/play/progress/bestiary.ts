// The bestiary as the player has filled it.
import { capitalized } from "../../../../engine/text.js";
import type { Tone } from "../../../../kit/play/tones.js";
import { CONTENT } from "../../content/index.js";
import { type BestiaryEntry, entriesOf } from "../../frame/wording/bestiary.js";
import type { PlayerProgress } from "./format.js";

/** `met` and `slain` are the dates when one first was. */
export type MetPlace = BestiaryEntry & { readonly met: string; readonly slain: string | null };

/** One that has not been met tells only where to look. */
export type Place =
  MetPlace | { readonly met: null; readonly kind: "creature" | "king"; readonly depths: string };

export const KIND_TONES: Readonly<Record<BestiaryEntry["kind"], Tone>> = {
  hostile: "hostile",
  harmless: "passive",
  king: "elite",
};

export function bestiaryOf({ met, slain }: PlayerProgress): Place[] {
  return entriesOf(CONTENT).map((entry) => {
    const { id, kind, depths } = entry;
    const date = met[id];
    return date
      ? { ...entry, met: date, slain: slain[id] ?? null }
      : { met: null, kind: kind === "king" ? kind : "creature", depths };
  });
}

export function countMet(places: readonly Place[]): string {
  const met = places.filter((place) => place.met !== null);
  return `${met.length} of ${places.length} met, ${met.filter(({ slain }) => slain).length} slain`;
}

export function nameOf(place: Place): string {
  if (place.met === null) {
    return place.kind === "king" ? "unknown king" : "unknown";
  }
  return place.name;
}

export function titleOf(place: Place): string {
  return capitalized(nameOf(place));
}

export function describeDepths({ depths }: Place): string {
  return `${/^\d+$/.test(depths) ? "depth" : "depths"} ${depths}`;
}

/** `day` words a stored date. */
export function describeMeeting(place: Place, day: (date: string) => string): string {
  if (place.met === null) {
    return "Not yet met.";
  }
  const slaying = place.slain ? `first slain ${day(place.slain)}` : "not yet slain";
  return `First met ${day(place.met)}, ${slaying}.`;
}
