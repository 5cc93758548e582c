// Copies of this checkout, and their launcher.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { folderWith, ROOT } from "./command.js";

/** A checkout that borrows this one's packages, so that no test needs the network. */
export function copyOfCheckout() {
  const copy = folderWith();
  const parts = ["barrow.mjs", "scripts", "src", "dist", "tsconfig.build.json"];
  for (const part of [...parts, "package.json", "package-lock.json", "LICENSE"]) {
    fs.cpSync(path.join(ROOT, part), path.join(copy, part), { recursive: true });
  }
  fs.mkdirSync(path.join(copy, "node_modules"));
  for (const entry of fs.readdirSync(path.join(ROOT, "node_modules"), { withFileTypes: true })) {
    const [from, to] = [ROOT, copy].map((each) => path.join(each, "node_modules", entry.name));
    if (entry.isFile()) {
      fs.copyFileSync(from, to);
    } else {
      fs.symlinkSync(from, to, "junction");
    }
  }
  return copy;
}

export function launch(checkout, args, options) {
  const launcher = path.join(checkout, "barrow.mjs");
  return spawnSync(process.execPath, [launcher, ...args], { encoding: "utf8", ...options });
}
