import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    setupFiles: ["test/support/home.js", "src/apps/library/games.ts"],
    // Generous, since a timeout is only there to end a hang: no test asserts a time.
    testTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: "100%",
    // Loading the source afresh for each file took a seventh of the time. So a test undoes what it mocks.
    isolate: false,
  },
});
