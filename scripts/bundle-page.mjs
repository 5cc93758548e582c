// Bundles the page into one file, dist/page.html, with its icons, its fonts and their licences.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { root } from "./checkout.mjs";

const LICENCES = "page.licenses.md";
const FONTS = ["gentium-book-plus", "grenze-gotisch"];

const require = createRequire(import.meta.url);
const dist = path.join(root, "dist");

/** @type {Record<string, { body: string }>} */
const library = require("@iconify-json/game-icons/icons.json").icons;

/** @param {string} name */
function outlineOf(name) {
  const outline = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(library[name]?.body ?? "")?.[1];
  if (!outline) {
    const near = Object.keys(library).filter((other) => other !== name && other.includes(name));
    const advice =
      near.length > 0 ? `Try ${near.slice(0, 8).join(", ")}.` : "See https://game-icons.net.";
    console.error(`src/web/art/icons.json: there is no icon "${name}" to use. ${advice}`);
    process.exit(1);
  }
  return outline;
}

/** @type {import("vite").Plugin} */
const icons = {
  name: "icons.json with outlines in place of names",
  enforce: "pre",
  load(file) {
    if (!file.endsWith("/art/icons.json")) {
      return undefined;
    }
    const table = JSON.parse(fs.readFileSync(file, "utf8"), (_, value) => {
      return typeof value === "string" ? outlineOf(value) : value;
    });
    return JSON.stringify(table);
  },
};

await build({
  root: path.join(root, "src", "web"),
  configFile: false,
  logLevel: "warn",
  plugins: [icons, viteSingleFile()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: dist,
    emptyOutDir: false,
    modulePreload: false,
    license: { fileName: LICENCES },
  },
});

const notices = [
  fs.readFileSync(path.join(root, "LICENSE"), "utf8"),
  fs.readFileSync(path.join(dist, LICENCES), "utf8"),
  ...FONTS.map((font) => fs.readFileSync(require.resolve(`@fontsource/${font}/LICENSE`), "utf8")),
];
const page = path.join(dist, "page.html");
fs.renameSync(path.join(dist, "index.html"), page);
fs.appendFileSync(page, `<!--\n${notices.join("\n").replace(/-{2,}/g, "-")}-->\n`);
fs.rmSync(path.join(dist, LICENCES));
