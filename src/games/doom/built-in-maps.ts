/** By the name that `--map` and `mapName` take. */
export const BUILT_IN_MAPS: Readonly<Record<string, string>> = {
  example: `name: Example Map
win: 2
####################
#....G.............#
#..................#
#..E...............#
#...............G..#
#..................#
#........G.........#
#..................#
#...........E......#
####################
`,
};

export const DEFAULT_MAP = "example";
