import type { SmallInput } from "../options.js";

export const WAYS_TO_PLAY: readonly { title: string; pitch: string; options: SmallInput }[] = [
  {
    title: "Classic",
    pitch: "A few rooms and a boss. The dice decide; you sit back and read.",
    options: { rules: "classic" },
  },
  {
    title: "Extended",
    pitch: "You choose: doors, wares, and when to strike, guard or drink.",
    options: { rules: "extended", auto: false },
  },
  {
    title: "Extended, as a story",
    pitch: "A bot chooses, and the story tells itself.",
    options: { rules: "extended", auto: true },
  },
];
