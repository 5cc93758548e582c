// A save from a file, which may be of a game that this browser has already.

import { fromBase64 } from "@exodus/bytes/base64.js";
import type { Setup } from "../../../engine/game.js";
import { bookmarksIn } from "../../recordings/recorder.js";
import { type Recording, recordingIn } from "../../recordings/recording.js";
import type { Score } from "../../scores/score.js";
import { follows, hasSeedOf, notesOf, notesToGoOn } from "../../sessions/copies.js";
import { GameSession } from "../../sessions/game-session.js";
import { openSave, type SavedGame } from "../../sessions/saved-game.js";
import { BrowserStore } from "./browser-store.js";
import { type StoredGame, scoresOfGame } from "./database.js";
import { allGames, keep, orNothing, recordingCalled } from "./games.js";
import { gzip } from "./gzip.js";

export interface Copy extends StoredGame {
  readonly saved: SavedGame;
}

/** The file's game is here already, further on or gone another way. Only the player knows which is meant. */
export interface Clash {
  /** The latest copy that is under way, or else the game's score. */
  readonly here: Copy | Score;
  /** Goes on from the file, in the place of a copy or beside all that is here. */
  takeUp(replaced?: Copy): BrowserStore;
}

/** The games under way that have this id, newest first. */
export async function copiesOf(id: string | null, setup: Setup): Promise<Copy[]> {
  const copies: Copy[] = [];
  for (const stored of (await allGames()).games) {
    const mayBe = hasSeedOf(stored, setup);
    const saved = mayBe ? await orNothing(async () => openSave(stored.save)) : undefined;
    if (saved && notesOf(saved).id === id) {
      copies.push({ ...stored, saved });
    }
  }
  return copies;
}

/** A save that has gone on from a stored game takes its place. `beside` came with the file. */
export async function takeIn(
  saved: SavedGame,
  beside: readonly Recording[],
): Promise<BrowserStore | Clash> {
  const { run } = saved;
  const notes = notesToGoOn(saved);

  const copies = await copiesOf(notes.id, run.setup);
  const scores = (await orNothing(() => scoresOfGame(notes.id, run.setup))) ?? [];
  const finished = await Promise.all(scores.map(({ id }) => recordingCalled(id)));
  // Any other would lend it a past that it never had.
  const shared = [...copies.map(({ recording }) => recording), ...finished]
    .flatMap((bytes) => recordingIn(bytes, gzip) ?? [])
    .filter((each) => [...bookmarksIn(each)].some(({ after }) => after === notes.bookmark.hash));
  const carried = recordingIn(fromBase64(saved.carried ?? ""), gzip);
  const session = GameSession.resume(gzip, saved, notes, [carried, ...beside, ...shared]);
  const takeUp = (replaced: Copy | undefined): BrowserStore => {
    return keep(new BrowserStore(session, { key: replaced?.key, revision: replaced?.revision }));
  };
  const overtaken = copies.find((copy) => follows(saved, copy.saved));
  if (overtaken) {
    session.fillGaps(recordingIn(overtaken.recording, gzip));
    return takeUp(overtaken);
  }
  const [here] = run.frame.status === "playing" ? [...copies, ...scores] : [];
  return here ? { here, takeUp } : takeUp(undefined);
}
