// Begins a session in a terminal, or resumes one from its save and the files beside that.
import { BarrowError } from "../../engine/errors.js";
import { type Recording, recordingIn } from "../recordings/recording.js";
import { follows, metadataOf, resumedMetadata } from "../sessions/copies.js";
import { GameSession, type NewGame } from "../sessions/game-session.js";
import { PROGRAM } from "../sessions/metadata.js";
import type { SavedGame } from "../sessions/saved-game.js";
import { truePath } from "./files.js";
import { gzip } from "./gzip.js";
import { findRecording } from "./recordings.js";
import type { SaveFile } from "./save-file.js";
import { freshSaveFile, lookInto } from "./saves.js";

/** What the player has asked for. */
export interface SavePaths {
  /** Claimed already. Without it, a person at a terminal gets a save in the home folder. */
  readonly saveFile?: SaveFile | undefined;
  readonly recordFile?: string | undefined;
}

export interface SessionOptions extends SavePaths {
  /** The built-in bot that plays, if one does. */
  readonly bot?: string | undefined;
  readonly isAtTerminal: boolean;
}

interface Opened {
  readonly session: GameSession;
  readonly superseded?: SupersededSave | undefined;
}

/** The save that stays under Continue when its game goes to the page, and comes back in another file. */
export interface SupersededSave {
  readonly file: SaveFile;
  readonly recording: Recording | undefined;
  /** Takes it from under Continue, unless it has been played since. */
  retire(): void;
}

export function openSession(game: NewGame | SavedGame, options: SessionOptions): Opened {
  const opened =
    "isSeedChosen" in game
      ? { session: GameSession.begin(gzip, game, options.bot) }
      : resumeSession(game, options);
  const { metadata, run } = opened.session;
  const bot = options.bot ?? (options.isAtTerminal ? undefined : PROGRAM);
  const joins = bot !== undefined && run.frame.status === "playing" && !metadata.bots.includes(bot);
  opened.session.metadata = {
    ...metadata,
    bots: joins ? [...metadata.bots, bot] : metadata.bots,
    recordFile: options.recordFile ? truePath(options.recordFile) : metadata.recordFile,
  };
  return opened;
}

function resumeSession(saved: SavedGame, { saveFile, recordFile }: SessionOptions): Opened {
  const metadata = resumedMetadata(saved);
  const files = [metadata.recordFile, saveFile?.recordingSoFar, recordFile];
  const recordings = files.map((file) => (file ? findRecording(file) : undefined));
  // A save may come from anyone, so the file that it names is written only if it holds this game.
  const isStillOurs = recordings[0]?.header.id === metadata.id;
  const embeddedRecording = recordingIn(Buffer.from(saved.embeddedRecording ?? "", "base64"), gzip);
  const own = isStillOurs ? metadata : { ...metadata, recordFile: null };
  const session = GameSession.resume(gzip, saved, own, [embeddedRecording, ...recordings]);
  const superseded = saveFile && supersededSave(saved, saveFile);
  if (superseded) {
    session.fillGaps(superseded.recording);
  }
  return { session, superseded };
}

/** None for a copy that has not moved yet: that is a player trying another way, who wants both. */
function supersededSave(saved: SavedGame, playedIn: SaveFile): SupersededSave | undefined {
  const file = freshSaveFile(saved.run.setup.game, metadataOf(saved).id);
  const positionIn = (): number | undefined => {
    const earlier = lookInto(file);
    const isEarlier = !(earlier instanceof BarrowError) && follows(saved, earlier);
    return isEarlier ? earlier.position : undefined;
  };
  const position = file.exists && file.name !== playedIn.name ? positionIn() : undefined;
  if (position === undefined || position === saved.position) {
    return undefined;
  }
  const retire = (): void => {
    if (!file.isInUse && positionIn() === position) {
      file.retire();
    }
  };
  return { file, recording: findRecording(file.recordingSoFar), retire };
}
