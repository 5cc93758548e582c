import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folderWith, ROOT, TINY_MAP } from "../support/command.js";

/** A checkout that borrows this one's packages, so that no test needs the network. */
function copyOfCheckout() {
  const copy = folderWith();
  const parts = ["barrow.mjs", "scripts", "src", "dist", "tsconfig.build.json"];
  for (const part of [...parts, "package.json", "package-lock.json", "LICENSE"]) {
    fs.cpSync(path.join(ROOT, part), path.join(copy, part), { recursive: true });
  }
  fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(copy, "node_modules"), "junction");
  return copy;
}

function launch(checkout, args, options) {
  const launcher = path.join(checkout, "barrow.mjs");
  return spawnSync(process.execPath, [launcher, ...args], { encoding: "utf8", ...options });
}

test("it builds after a change, on standard error, and not again", () => {
  const checkout = copyOfCheckout();
  const hello = () => launch(checkout, ["doom", "--json", "--seed", "5"], { input: "HELLO\n" });
  expect(hello().stderr).toBe("");

  const maps = path.join(checkout, "src", "games", "doom", "built-in-maps.ts");
  fs.writeFileSync(maps, fs.readFileSync(maps, "utf8").replaceAll("win: 2", "win: 3"));
  // A lock left by a launcher that was killed.
  fs.writeFileSync(
    path.join(checkout, ".preparing"),
    String(spawnSync(process.execPath, ["-v"]).pid),
  );
  const rebuilt = hello();
  expect(rebuilt.stderr).toBe("barrow: building...\n");
  expect(rebuilt.stdout).toMatch(/^\{.*\n\{.*Gold to win: 3.*\n$/);
  expect(hello().stderr).toBe("");
});

test("under npm start, a relative path is from where the user stood", () => {
  const cwd = folderWith({ "a.txt": TINY_MAP });
  const command = `npm start --prefix "${path.resolve(ROOT)}" -- map check a.txt`;
  expect(spawnSync(command, { cwd, shell: true, encoding: "utf8" }).stdout).toContain("a.txt: ok");
});

test("an INIT_CWD left over from another script is not followed", () => {
  const cwd = folderWith({ "a.txt": TINY_MAP });
  const env = { ...process.env, INIT_CWD: ROOT, npm_lifecycle_event: "start" };
  expect(launch(ROOT, ["map", "check", "a.txt"], { cwd, env }).stdout).toContain("a.txt: ok");
});

test("advice names the command as it is typed in a clone", () => {
  const env = { ...process.env, BARROW_HOME: folderWith() };
  fs.cpSync(path.join(ROOT, "test", "fixtures", "format-1"), env.BARROW_HOME, { recursive: true });
  expect(launch(ROOT, ["scores"], { cwd: ROOT, env }).stdout).toContain(
    ": node barrow.mjs replay ",
  );
});
