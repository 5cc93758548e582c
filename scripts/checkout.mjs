// Brings a checkout up to date. It runs before anything is installed, so it uses Node.js alone.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { withLock } from "./lock.mjs";

export const root = path.dirname(path.dirname(fileURLToPath(import.meta.url)));

const BUNDLERS = ["charts", "command", "page"].map((part) => `scripts/bundle-${part}.mjs`);

const dist = path.join(root, "dist");
const builtFrom = path.join(dist, ".sources");

/** @param {{ install: boolean }} steps */
export async function makeReady({ install }) {
  try {
    checkNodeVersion();
    const mustInstall = () => install && !isInstalled();
    if (!mustInstall() && isBuilt()) {
      return;
    }
    // Several bots may launch at once; the first does the work and the others find it done.
    await withLock(path.join(root, ".preparing"), () => {
      if (mustInstall()) {
        installPackages();
      }
      if (!isBuilt()) {
        build();
      }
    });
  } catch (error) {
    console.error(`barrow: ${error instanceof Error ? error.message : error}`);
    process.exit(1);
  }
}

function checkNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Node.js 20.19 or later is needed, and this is ${process.version}.`);
  }
}

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  return JSON.parse(fs.readFileSync(path.join(root, file), "utf8")).packages;
}

/** Compares the lock file with npm's record of what it last installed. */
function isInstalled() {
  const record = "node_modules/.package-lock.json";
  if (!fs.existsSync(path.join(root, record))) {
    return false;
  }
  const installed = packagesIn(record);
  return Object.entries(packagesIn("package-lock.json")).every(([folder, wanted]) => {
    if (folder === "" || wanted.optional) {
      return true;
    }
    return installed[folder]?.version === wanted.version && fs.existsSync(path.join(root, folder));
  });
}

function installPackages() {
  console.error("barrow: installing packages...");
  // Through the shell, because on Windows npm is a batch file. No package here needs its scripts.
  const result = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", {
    cwd: root,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (result.status !== 0) {
    throw new Error(`"npm ci" failed in ${root}; its message is above.`);
  }
}

function hashSources() {
  const sources = fs
    .readdirSync(path.join(root, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(tsx?|css|html|json)$/.test(file) && !path.basename(file).startsWith("."))
    .map((file) => path.join("src", file));
  const hash = createHash("sha256");
  for (const file of [...sources.sort(), "tsconfig.build.json", ...BUNDLERS, "package-lock.json"]) {
    hash.update(`${file}\0`).update(fs.readFileSync(path.join(root, file)));
  }
  return hash.digest("hex");
}

function isBuilt() {
  return fs.existsSync(builtFrom) && fs.readFileSync(builtFrom, "utf8") === hashSources();
}

function build() {
  console.error("barrow: building...");
  const sources = hashSources();
  const compiler = path.join(root, "node_modules", "typescript", "bin", "tsc");
  if (!fs.existsSync(compiler)) {
    throw new Error('TypeScript is not installed. "npm start" installs it and builds.');
  }
  fs.rmSync(dist, { recursive: true, force: true });
  for (const step of [
    [compiler, "-p", "tsconfig.build.json"],
    ...BUNDLERS.map((script) => [script]),
  ]) {
    if (spawnSync(process.execPath, step, { cwd: root, stdio: ["ignore", 2, 2] }).status !== 0) {
      throw new Error("the build failed; the compiler's message is above.");
    }
  }
  fs.chmodSync(path.join(dist, "cli", "main.js"), 0o755);
  fs.writeFileSync(builtFrom, sources);
}
