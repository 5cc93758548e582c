import { expect, test, vi } from "vitest";
import { start } from "../../../src/apps/library/index.js";
import { GameSession } from "../../../src/kit/sessions/game-session.js";
import { BrowserStore } from "../../../src/kit/web/store/browser-store.js";
import { storeGame } from "../../../src/kit/web/store/database.js";
import { gzip } from "../../../src/kit/web/store/gzip.js";

vi.mock("../../../src/kit/web/store/database.js", () => ({
  storeGame: vi.fn(async ({ key, revision }) => ({ key, revision: revision + 1 })),
}));

test("if the rules throw, the half-changed state is not stored", async () => {
  const run = start("doom", { seed: 1 });
  const store = new BrowserStore(GameSession.begin(gzip, { run, isSeedChosen: true }));
  await store.save();
  store.session.run.send("look");
  const realSend = run.send.bind(run);
  run.send = (command) => {
    realSend(command);
    throw new Error("a bug");
  };
  expect(() => store.session.run.send("look")).toThrow("a bug");
  await store.save();
  expect(storeGame.mock.calls.map(([{ save }]) => JSON.parse(save).frame.turn)).toEqual([0]);
});
