// For npm's scripts. `prepare` passes --build-only, because there npm has just done the installing.
// An old Node.js must parse this file to be refused, so the rest is imported after the check.
import "../src/apps/check-node.cjs";

import("./checkout.mjs").then(({ makeReady }) => {
  return makeReady({ install: !process.argv.includes("--build-only") });
});
