// Bundles the command into dist/cli, as CommonJS with its packages inside: Node.js starts that fastest.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { build } from "vite";
import { root } from "./checkout.mjs";

/** All in one folder, which `storage/built-files.ts` counts on. */
const folder = path.join(root, "dist", "cli");

/** These are loaded only when needed, and are installed beside Barrow. */
const OUTSIDE = ["tinypool", "valibot", "yaml"];

/**
 * @param {string} source
 * @param {string} file
 * @param {"cjs" | "es"} format
 */
function bundle(source, file, format, license = false) {
  return build({
    root,
    configFile: false,
    logLevel: "warn",
    ssr: { noExternal: true, external: OUTSIDE },
    build: {
      ssr: source,
      target: "node20",
      outDir: folder,
      emptyOutDir: false,
      license: license && { fileName: "licenses.md" },
      rolldownOptions: {
        output: {
          format,
          entryFileNames: file,
          chunkFileNames: `[name]-[hash]${path.extname(file)}`,
          comments: false,
        },
      },
    },
  });
}

/**
 * Plays a game's first frame, and keeps all that has been compiled so far. See `cli/launch.ts`.
 * @param {string[]} args
 */
function keepBytecode(args) {
  const program = `
    const { script, bytecodeFile } = require("./main.js");
    process.on("exit", () => fs.writeFileSync(bytecodeFile, script.createCachedData()));`;
  execFileSync(process.execPath, ["-e", program, "barrow", ...args], {
    cwd: folder,
    stdio: "pipe",
  });
}

await bundle("src/cli/launch.ts", "main.js", "cjs");
await bundle("src/cli/main.ts", "command.js", "cjs", true);
await bundle("src/lab/worker.ts", "worker.mjs", "es");
fs.writeFileSync(path.join(folder, "package.json"), '{ "type": "commonjs" }\n');
for (const game of ["rogue", "doom", "small"]) {
  keepBytecode([game, "--plain", "--seed", "1"]);
}
keepBytecode(["rogue", "--json", "--seed", "2"]);
