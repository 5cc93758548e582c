// A save from a file, which may be of a game that this browser has already.

import { fromBase64 } from "@exodus/bytes/base64.js";
import type { Setup } from "../../../engine/game.js";
import { bookmarksIn } from "../../recordings/recorder.js";
import { type Recording, recordingIn } from "../../recordings/recording.js";
import type { Score } from "../../scores/score.js";
import { follows, hasSeedOf, metadataOf, resumedMetadata } from "../../sessions/copies.js";
import { GameSession } from "../../sessions/game-session.js";
import { openSave, type SavedGame } from "../../sessions/saved-game.js";
import { BrowserStore } from "./browser-store.js";
import { type StoredGame, scoresOfGame } from "./database.js";
import { activate, allGames, orNothing, recordingCalled } from "./games.js";
import { gzip } from "./gzip.js";

export interface Copy extends StoredGame {
  readonly saved: SavedGame;
}

/** The file's game is here already, further on or gone another way. Only the player knows which is meant. */
export interface Conflict {
  /** The latest copy that is under way, or else the game's score. */
  readonly here: Copy | Score;
  /** Goes on from the file, in the place of a copy or beside all that is here. */
  accept(replaced?: Copy): BrowserStore;
}

/** The games under way that have this id, newest first. */
export async function copiesOf(id: string | null, setup: Setup): Promise<Copy[]> {
  const copies: Copy[] = [];
  for (const stored of (await allGames()).games) {
    const mayBe = hasSeedOf(stored, setup);
    const saved = mayBe ? await orNothing(async () => openSave(stored.save)) : undefined;
    if (saved && metadataOf(saved).id === id) {
      copies.push({ ...stored, saved });
    }
  }
  return copies;
}

/** A save that has gone on from a stored game takes its place. `beside` came with the file. */
export async function importSave(
  saved: SavedGame,
  beside: readonly Recording[],
): Promise<BrowserStore | Conflict> {
  const { run } = saved;
  const metadata = resumedMetadata(saved);

  const copies = await copiesOf(metadata.id, run.setup);
  const scores = (await orNothing(() => scoresOfGame(metadata.id, run.setup))) ?? [];
  const finished = await Promise.all(scores.map(({ id }) => recordingCalled(id)));
  // Any other would lend it a past that it never had.
  const shared = [...copies.map(({ recording }) => recording), ...finished]
    .flatMap((bytes) => recordingIn(bytes, gzip) ?? [])
    .filter((each) => [...bookmarksIn(each)].some(({ after }) => after === metadata.bookmark.hash));
  const embeddedRecording = recordingIn(fromBase64(saved.embeddedRecording ?? ""), gzip);
  const session = GameSession.resume(gzip, saved, metadata, [
    embeddedRecording,
    ...beside,
    ...shared,
  ]);
  const accept = (replaced: Copy | undefined): BrowserStore => {
    return activate(
      new BrowserStore(session, { key: replaced?.key, revision: replaced?.revision }),
    );
  };
  const superseded = copies.find((copy) => follows(saved, copy.saved));
  if (superseded) {
    session.fillGaps(recordingIn(superseded.recording, gzip));
    return accept(superseded);
  }
  const [here] = run.frame.status === "playing" ? [...copies, ...scores] : [];
  return here ? { here, accept } : accept(undefined);
}
