import type { TombType } from "./schema.js";

export const TOMBS: Record<string, TombType> = {
  "rat-nest": {
    name: "The Gnawed Grave",
    description: "They come from every side. Get to where they must take turns.",
    wrath: 1,
    royal: false,
    legend: { r: ["rat"] },
    map: ["#########", "#r.....r#", "#...*...#", "#r.....r#", "####=####"].join("\n"),
    minDepth: 1,
    weight: 10,
  },
  crossfire: {
    name: "The Crossfire",
    description: "The prize lies where their lines meet.",
    wrath: 2,
    royal: false,
    legend: { a: ["archer"], s: ["skeleton", "huscarl"] },
    map: ["#########", "#...a...#", "#.......#", "#a..*..s#", "#.......#", "####=####"].join("\n"),
    minDepth: 1,
    weight: 10,
  },
};
