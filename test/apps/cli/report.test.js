import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { barrow, canRun, folderWith, sim, TINY_MAP } from "../../support/command.js";

test("a report is one page with the command that makes it again, and users' text stays text", () => {
  const name = "</script><img src=x>";
  const cwd = folderWith({ "my content.yaml": `boss: { name: "${name}" }` });
  const args = ["small", "--games", "30", "--content", "my content.yaml", "--report", "r.html"];
  const results = sim(args, { cwd });
  const page = fs.readFileSync(path.join(cwd, "r.html"), "utf8");
  expect(page).not.toContain("<img");
  expect(page).toContain(
    "barrow sim small --content &#34;my content.yaml&#34; --games 30 --seed 1 --bot random --report r.html",
  );
  expect(JSON.parse(/id="results">(.*?)<\/script>/.exec(page)[1])).toEqual(results);
});

test.each([
  ["missing/r.html", /its folder does not exist/],
  [".", /this is a folder/],
  ["bot.py", /a file that is not \.html/],
])("%s is refused before any game is played", (file, cause) => {
  const cwd = folderWith({ "bot.py": "precious" });
  const args = ["sim", "rogue", "--games", "999999999", "--report", file];
  expect(barrow(args, "", { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(cause),
  });
  expect(fs.readFileSync(path.join(cwd, "bot.py"), "utf8")).toBe("precious");
});

/** The page once its script has run. */
function drawn(folder, file) {
  const flags = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    `--user-data-dir=${path.join(folder, "profile")}`,
    // Chromium will not run as root with its sandbox.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const page = pathToFileURL(path.join(folder, file)).href;
  const settings = { encoding: "utf8", timeout: 60_000 };
  return spawnSync("chromium", [...flags, "--dump-dom", page], settings).stdout;
}

describe.runIf(canRun("chromium", "--version"))("in a browser", () => {
  test.each([
    [
      "rogue --bot diver:1 --bot brawler:9 --games 3",
      ["Win rate by bot", "Scores of diver:1", "Survival by depth", "Causes of death"],
    ],
    ["doom --maps m --games 1", ["Win rate by bot", "Win rate by map", "Scores of explorer"]],
  ])("the report of sim %s has its charts", (line, charts) => {
    const cwd = folderWith({ "m/a.txt": TINY_MAP });
    sim([...line.split(" "), "--report", "r.html"], { cwd });
    const labels = drawn(cwd, "r.html").matchAll(/<svg [^>]*aria-label="([^"]+)"/g);
    expect([...labels].map(([, label]) => label)).toEqual(charts);
  });
});
