// Bundles the report's charts, so that Observable Plot is not a dependency at run time.
import fs from "node:fs";
import path from "node:path";
import { build } from "vite";
import { collectNotices } from "./notices.mjs";
import { root } from "./root.mjs";

const notices = collectNotices();

await build({
  root,
  configFile: false,
  logLevel: "warn",
  plugins: [notices.plugin],
  build: {
    lib: {
      entry: "src/kit/simulation/charts/page.ts",
      formats: ["iife"],
      name: "charts",
      fileName: () => "charts.js",
    },
    emptyOutDir: false,
  },
});

// Each report holds a copy of these libraries, so their notices go inside it.
const comment = `\n/*\n${notices.text().replaceAll("*/", "* /")}*/\n`;
fs.appendFileSync(path.join(root, "dist", "charts.js"), comment);
