// For npm's scripts. `prepare` passes --build-only, because there npm has just done the installing.
import { makeReady } from "./checkout.mjs";

await makeReady({ install: !process.argv.includes("--build-only") });
