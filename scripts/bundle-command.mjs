// Bundles the command into dist/cli. Loading its hundreds of modules one by one took most of a launch.
import { build } from "vite";
import { root } from "./checkout.mjs";

await build({
  root,
  configFile: false,
  logLevel: "warn",
  build: {
    // For Node.js: packages stay outside the bundle, and nothing is minified.
    ssr: true,
    target: "node20",
    outDir: "dist/cli",
    rolldownOptions: {
      input: { main: "src/cli/main.ts", worker: "src/lab/worker.ts" },
      // All in one folder, which `lab/built-files.ts` counts on.
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
