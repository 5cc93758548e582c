// A color in a content file: a name or hex, which becomes "#rrggbb".
import * as v from "valibot";
import { hexOf, rgbOf, shaded } from "../play/color.js";

/** As in CSS, but for brown, which is a red there, and those that CSS lacks. */
// biome-ignore format: a table
const NAMED: ReadonlyMap<string, string> = new Map(Object.entries({
  red: "f00", crimson: "dc143c", scarlet: "ff2400", maroon: "800000", coral: "ff7f50",
  salmon: "fa8072", pink: "ffc0cb", magenta: "f0f", fuchsia: "f0f", purple: "800080",
  violet: "ee82ee", lavender: "e6e6fa", plum: "dda0dd", indigo: "4b0082", navy: "000080",
  blue: "00f", skyblue: "87ceeb", cyan: "0ff", aqua: "0ff", turquoise: "40e0d0", teal: "008080",
  green: "008000", emerald: "50c878", lime: "0f0", olive: "808000", yellow: "ff0", khaki: "f0e68c",
  gold: "ffd700", amber: "ffbf00", orange: "ffa500", rust: "b7410e", copper: "b87333",
  bronze: "cd7f32", brown: "8b5a2b", tan: "d2b48c", beige: "f5f5dc", ivory: "fffff0", white: "fff",
  silver: "c0c0c0", gray: "808080", grey: "808080", black: "000",
}));

const SHADES: Readonly<Record<string, number>> = { dark: -0.4, light: 0.5, pale: 0.5, bright: 0.2 };
const SHADED_NAME = new RegExp(`^(${Object.keys(SHADES).join("|")})?(.*)$`);
const RULE = 'must be a color such as red or dark green, or hex between quotes such as "#c84"';

export const COLOR_NAMES = [...NAMED.keys()];

function readColor(written: string): string | undefined {
  const [, shade = "", name = ""] =
    SHADED_NAME.exec(written.toLowerCase().replace(/[\s_-]/g, "")) ?? [];
  const digits = NAMED.get(name) ?? name.replace(/^#/, "");
  const rgb = rgbOf(`#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`);
  return rgb && hexOf(shaded(rgb, SHADES[shade] ?? 0));
}

export function color(meaning: string): v.GenericSchema<unknown, string> {
  return v.pipe(
    v.lazy((written) => {
      const hex = typeof written === "string" ? readColor(written) : undefined;
      // What is no color fails as a choice among the names, which brings a guess at the one meant.
      return hex
        ? v.pipe(
            v.unknown(),
            v.transform(() => hex),
          )
        : v.picklist(COLOR_NAMES, RULE);
    }),
    v.description(`${meaning}: a name such as red or dark green, or hex between quotes`),
  );
}
