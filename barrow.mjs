#!/usr/bin/env node
// Runs Barrow from a checkout: installs and builds when something has changed, then plays.
// An old Node.js must parse this file to be refused, so the rest is imported after the check.
import "./src/apps/check-node.cjs";
import { root } from "./scripts/root.mjs";

import("./scripts/checkout.mjs").then(async ({ makeReady }) => {
  // npm runs scripts in the project's root. Any other INIT_CWD is left over from someone else's script.
  const { INIT_CWD, npm_lifecycle_event, npm_package_name } = process.env;
  const startedByNpm =
    npm_lifecycle_event === "start" && npm_package_name === "barrow" && process.cwd() === root;
  if (startedByNpm && INIT_CWD) {
    process.chdir(INIT_CWD);
  }

  await makeReady({ install: true });
  await import(new URL("./dist/cli/main.js", import.meta.url).href);
});
