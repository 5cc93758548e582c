// The recording of a finished game, or of a file that was opened.
import type { VNode } from "preact";
import { badRecording } from "../../kit/recordings/chunks.js";
import { Recording } from "../../kit/recordings/recording.js";
import { useLoaded } from "../../kit/web/page/hooks.js";
import { Waiting } from "../../kit/web/page/page.js";
import { go, type Route } from "../../kit/web/page/routes.js";
import { recordingCalled } from "../../kit/web/store/games.js";
import { gzip } from "../../kit/web/store/gzip.js";
import { ReplayScreen } from "./replay-screen.js";

/** It is not stored: its file is the player's to open again. */
let opened: Recording | undefined;

export function watchRecording(recording: Recording): void {
  opened = recording;
  go("#/replay");
}

export function RecordingScreen({ subject: id, query }: Route): VNode {
  const recording = useLoaded(async () => {
    const bytes = id === "" ? undefined : await recordingCalled(id);
    const found = bytes ? new Recording(bytes, gzip) : id === "" && opened;
    if (!found) {
      throw badRecording("this recording is not in this browser. Open its file, or drop it here.");
    }
    return found;
  });
  return recording ? (
    <ReplayScreen recording={recording} startsAtEnd={query.has("end")} />
  ) : (
    <Waiting title="Replay" />
  );
}
