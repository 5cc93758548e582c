// Bundles the report's charts, so that Observable Plot is not a dependency at run time.
import fs from "node:fs";
import path from "node:path";
import { build } from "vite";
import { root } from "./checkout.mjs";

const LICENCES = "charts.licenses.md";

await build({
  root,
  configFile: false,
  logLevel: "warn",
  build: {
    lib: {
      entry: "src/charts/page.ts",
      formats: ["iife"],
      name: "charts",
      fileName: () => "charts.js",
    },
    emptyOutDir: false,
    license: { fileName: LICENCES },
  },
});

// Each report holds a copy of these libraries, so their notices go inside it.
const dist = path.join(root, "dist");
const notices = fs.readFileSync(path.join(dist, LICENCES), "utf8").replaceAll("*/", "* /");
fs.appendFileSync(path.join(dist, "charts.js"), `\n/*\n${notices}*/\n`);
fs.rmSync(path.join(dist, LICENCES));
