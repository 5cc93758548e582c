import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { copyOfCheckout, launch } from "../support/checkout.js";

test("the launcher builds after a change, on standard error, and not again", () => {
  const checkout = copyOfCheckout();
  const hello = () => launch(checkout, ["doom", "--json", "--seed", "5"], { input: "HELLO\n" });
  expect(hello().stderr).toBe("");

  const maps = path.join(checkout, "src", "games", "doom", "content", "built-in-maps.ts");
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
