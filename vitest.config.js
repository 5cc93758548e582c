import { defineConfig } from "vitest/config";

export default defineConfig({
  // Generous, since a timeout is only there to end a hang: no test asserts a time.
  test: { include: ["test/**/*.test.js"], testTimeout: 120_000 },
});
