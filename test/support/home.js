// Run before each test file, so that neither it nor a command that it spawns sees the real home folder.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll } from "vitest";

const home = fs.mkdtempSync(path.join(os.tmpdir(), "barrow-home-"));
process.env.BARROW_HOME = home;
afterAll(() => fs.rmSync(home, { recursive: true, force: true }));
