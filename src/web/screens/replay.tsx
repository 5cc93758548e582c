// The recording of a finished game, or of a file that was opened.
import type { VNode } from "preact";
import { badRecording } from "../../records/chunks.js";
import { Recording } from "../../records/recording.js";
import { Waiting } from "../page/page.js";
import { go, type Route } from "../page/routes.js";
import { useLoaded } from "../page/waiting.js";
import { recordingCalled } from "../store/games.js";
import { gzip } from "../store/gzip.js";
import { Theater } from "./theater.js";

/** It is not stored: its file is the player's to open again. */
let opened: Recording | undefined;

export function watchRecording(recording: Recording): void {
  opened = recording;
  go("#/replay");
}

export function ReplayScreen({ subject: id, query }: Route): VNode {
  const recording = useLoaded(async () => {
    const bytes = id === "" ? undefined : await recordingCalled(id);
    const found = bytes ? new Recording(bytes, gzip) : id === "" && opened;
    if (!found) {
      throw badRecording("this recording is not in this browser. Open its file, or drop it here.");
    }
    return found;
  });
  return recording ? (
    <Theater recording={recording} startsAtEnd={query.has("end")} />
  ) : (
    <Waiting title="Replay" />
  );
}
