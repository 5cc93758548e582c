// The examples of CONTRIBUTING.md, applied to a copy of the checkout.
import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folderWith, linesOf, ROOT } from "../support/command.js";
import { examplesIn } from "../support/manual.js";

const LEFT_BEHIND = /^(\.git|\.python-env|node_modules|dist|test|python)$/;

function copyOfCheckout() {
  const folder = folderWith();
  for (const name of fs.readdirSync(ROOT).filter((each) => !LEFT_BEHIND.test(each))) {
    fs.cpSync(path.join(ROOT, name), path.join(folder, name), { recursive: true });
  }
  fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(folder, "node_modules"));
  return folder;
}

/** Each part of an example starts with a comment that names its file. */
function partsIn(language) {
  return examplesIn("CONTRIBUTING.md", language).flatMap((example) => {
    const parts = example.split(/^\/\/ (?=src\/)/m).slice(1);
    return parts.map(linesOf).map(([file, ...lines]) => ({ file, lines }));
  });
}

/** Added lines go after the last line that was found, or before any at the top. */
function patched(text, diff) {
  const lines = text.split("\n");
  let place = 0;
  for (const change of diff) {
    const [sign, line] = [change[0], change.slice(1)];
    if (sign === "+") {
      lines.splice(place++, 0, line);
      continue;
    }
    expect(lines).toContain(line);
    place = lines.indexOf(line) + 1;
    if (sign === "-") {
      lines.splice(--place, 1);
    }
  }
  return lines.join("\n");
}

test("a creature, a trait, a bot and a game can be added as it says", { timeout: 300_000 }, () => {
  const cwd = copyOfCheckout();
  for (const { file, lines } of [...partsIn("ts"), ...partsIn("tsx")]) {
    fs.mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
    fs.writeFileSync(path.join(cwd, file), lines.join("\n"));
  }
  for (const { file, lines } of partsIn("diff")) {
    const target = path.join(cwd, file);
    fs.writeFileSync(target, patched(fs.readFileSync(target, "utf8"), lines));
  }
  const shell = (command, input) => {
    return execSync(`${command} 2>&1 || echo FAILED`, { cwd, input, encoding: "utf8" });
  };

  expect(shell("node barrow.mjs chests --seed 1", "open\nleave\n")).toMatch(/Gold!\nYou leave\./);
  expect(shell("npm run --silent typecheck")).toBe("");
  expect(shell("node barrow.mjs chests --most 0")).toMatch(/from 1 to 99/);
  expect(shell("node barrow.mjs content rogue")).toMatch(/leeching/);
  expect(shell("node barrow.mjs sim chests --report chests.html")).toMatch(/^random +\d/m);
  expect(shell("node barrow.mjs sim small --rules extended --bot hasty")).toMatch(/^hasty +\d/m);
  expect(shell("node barrow.mjs rogue --bot diver:2 --seed 1")).toMatch(/tomb crawler bites you/);
});
