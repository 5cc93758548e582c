/** Each folder of src/, and the others that it may import. See docs/architecture.md. */
const layers = {
  engine: [],
  games: ["engine"],
  content: ["engine", "games"],
  bots: ["engine", "games"],
  ui: ["engine", "games"],
  settings: ["engine", "content", "ui"],
  records: ["engine", "games", "ui", "start\\.ts"],
  storage: ["engine", "games", "ui", "records", "start\\.ts"],
  lab: ["engine", "games", "bots", "ui", "records", "storage", "start\\.ts"],
  charts: ["engine", "lab"],
  hosting: ["engine", "ui", "storage"],
  web: [
    "engine",
    "games",
    "bots",
    "ui",
    "records",
    "start\\.ts",
    "storage/decode\\.ts",
    "lab/statistics\\.ts",
  ],
  terminal: ["engine", "games", "bots", "ui", "records", "storage", "lab", "start\\.ts"],
};

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([layer, allowed]) => ({
      name: `${layer}-imports-inward`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: "^src/", pathNot: `^src/(${[layer, ...allowed].join("|")})` },
    })),
    {
      name: "no-game-imports-another",
      severity: "error",
      from: { path: "^src/games/([^/]+)/" },
      to: { path: "^src/games/", pathNot: "^src/games/$1/" },
    },
    {
      name: "the-library-runs-in-browsers",
      severity: "error",
      from: { path: "^src/index\\.ts$" },
      to: { path: "^(src/(terminal|cli|storage|lab)/|node:)", reachable: true },
    },
    {
      name: "portable-code-imports-no-node-module",
      severity: "error",
      from: {
        path: "^src/(engine/|games/|content/|bots/|ui/|settings/|records/|web/|[^/]+\\.ts$)",
      },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "no-development-dependency",
      severity: "error",
      // The build bundles what the command, the charts and the page import.
      from: { pathNot: "^src/(cli|terminal|storage|charts|web)/" },
      to: { dependencyTypes: ["npm-dev"] },
    },
    { name: "no-cycle", severity: "error", from: {}, to: { circular: true } },
    { name: "no-unresolved-import", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
