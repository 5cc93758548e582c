// Bundles the page into one file, dist/page.html, with its icons, its fonts and their licences.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { collectNotices } from "./notices.mjs";
import { rounded } from "./outlines.mjs";
import { root } from "./root.mjs";

const ICONS = "@iconify-json/game-icons/icons.json";

const require = createRequire(import.meta.url);
const source = path.join(root, "src");
const dist = path.join(root, "dist");

/** @type {Record<string, { body: string }>} */
const library = require(ICONS).icons;

/** @param {string} name */
function outlineOf(name) {
  const outline = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(library[name]?.body ?? "")?.[1];
  if (!outline) {
    const near = Object.keys(library).filter((other) => other !== name && other.includes(name));
    const advice =
      near.length > 0 ? `Try ${near.slice(0, 8).join(", ")}.` : "See https://game-icons.net.";
    console.error(`icons.json: there is no icon "${name}" to use. ${advice}`);
    process.exit(1);
  }
  return rounded(outline);
}

/**
 * Outlines pack to half their size, and the page has an unpacker anyway, for recordings.
 * @param {object} table
 */
function packedModule(table) {
  const packed = gzipSync(JSON.stringify(table), { level: 9 }).toString("base64");
  return `
    import { fromBase64 } from "@exodus/bytes/base64.js";
    import { gzip } from ${JSON.stringify(path.join(source, "kit", "web", "store", "gzip.ts"))};
    export default JSON.parse(gzip.unpack(fromBase64("${packed}"), Infinity));`;
}

/** @type {import("vite").Plugin} */
const icons = {
  name: "icons.json with outlines in place of names",
  enforce: "pre",
  load(file) {
    if (!/\/src\/.*\/web\/(art\/)?icons\.json$/.test(file)) {
      return undefined;
    }
    const table = JSON.parse(fs.readFileSync(file, "utf8"), (_, value) => {
      return typeof value === "string" ? outlineOf(value) : value;
    });
    return { code: packedModule(table), moduleType: "js" };
  },
};

/** The files of packages that the styles take in, such as fonts. The bundler does not count them as modules. */
function filesInStyles() {
  return fs
    .readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".css") && !path.basename(file).startsWith("."))
    .map((file) => fs.readFileSync(path.join(source, file), "utf8"))
    .flatMap((css) => css.match(/(?<=url\(["']?|@import ["'])[@\w][^"'():]*(?=["')])/g) ?? [])
    .map((name) => require.resolve(name));
}

const notices = collectNotices([require.resolve(ICONS), ...filesInStyles()]);

await build({
  root: path.join(source, "apps", "page"),
  configFile: false,
  logLevel: "warn",
  plugins: [icons, notices.plugin, viteSingleFile()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: dist,
    emptyOutDir: false,
    modulePreload: false,
  },
});

const page = path.join(dist, "page.html");
fs.renameSync(path.join(dist, "index.html"), page);
fs.appendFileSync(page, `<!--\n${notices.text().replace(/-{2,}/g, "-")}-->\n`);
