import { expect, onTestFinished, test, vi } from "vitest";
import { start } from "../../../src/apps/library/index.js";
import { GameSession } from "../../../src/kit/sessions/game-session.js";
import { BrowserStore, unstored } from "../../../src/kit/web/store/browser-store.js";
import { gzip } from "../../../src/kit/web/store/gzip.js";

test("if the rules throw, the half-changed state is not saved", async () => {
  // Node.js has no IndexedDB, so every write is refused once its save has been made.
  onTestFinished(() => {
    unstored.value = [];
  });
  const run = start("doom", { seed: 1 });
  const session = GameSession.begin(gzip, { run, isSeedChosen: true });
  const saveText = vi.spyOn(session, "saveText");
  const store = new BrowserStore(session);
  session.run.send("look");
  await store.save();
  const realSend = run.send.bind(run);
  run.send = (command) => {
    realSend(command);
    throw new Error("a bug");
  };
  expect(() => session.run.send("look")).toThrow("a bug");
  await store.save();
  expect(saveText.mock.results.map(({ value }) => JSON.parse(value).frame.turn)).toEqual([1]);
});
