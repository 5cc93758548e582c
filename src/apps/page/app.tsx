import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { MAPS } from "../../games/doom/web/editor/kind.js";
import { MapEditorScreen } from "../../games/doom/web/editor/screen.js";
import { DailyScreen } from "../../games/rogue/web/daily.js";
import { OWN_TRIALS } from "../../games/rogue/web/editor/kind.js";
import { TrialEditorScreen } from "../../games/rogue/web/editor/screen.js";
import { BestiaryScreen, FeatsScreen } from "../../games/rogue/web/progress.js";
import { TrialListScreen } from "../../games/rogue/web/trial-list.js";
import { Dialogs } from "../../kit/web/page/dialogs.js";
import { Notices } from "../../kit/web/page/notices.js";
import { Failure } from "../../kit/web/page/page.js";
import { type Route, route } from "../../kit/web/page/routes.js";
import { AboutScreen } from "./about.js";
import { DropZone } from "./files.js";
import { HomeScreen } from "./home.js";
import { LinkScreen } from "./link.js";
import { NewGameScreen } from "./new-game.js";
import { PlayScreen } from "./play.js";
import { RecordingScreen } from "./recording-screen.js";
import { ScoresScreen } from "./scores.js";
import { StorageWarning } from "./storage-warning.js";
import { WatchScreen } from "./watch.js";

type Screen = (props: Route) => VNode;

const DRAWINGS = [MAPS, OWN_TRIALS];

/** By the first part of the address. Any other is taken for a game's id. */
const SCREENS: ReadonlyMap<string, Screen> = new Map<string, Screen>([
  ["", HomeScreen],
  ["about", AboutScreen],
  ["bestiary", BestiaryScreen],
  ["daily", DailyScreen],
  [MAPS.screen, (at) => <MapEditorScreen {...at} kinds={DRAWINGS} />],
  [OWN_TRIALS.screen, (at) => <TrialEditorScreen {...at} kinds={DRAWINGS} />],
  ["feats", FeatsScreen],
  ["new", NewGameScreen],
  ["play", PlayScreen],
  ["replay", RecordingScreen],
  ["scores", ScoresScreen],
  ["trials", TrialListScreen],
  ["watch", WatchScreen],
]);

export function App(): VNode {
  const current = route.value;
  return (
    <>
      <StorageWarning />
      <Visit key={current.visit} {...current} />
      <Dialogs />
      <DropZone />
      <Notices />
    </>
  );
}

function Visit(current: Route): VNode {
  const [error] = useErrorBoundary();
  useLayoutEffect(() => scrollTo(0, 0), []);
  const Screen = SCREENS.get(current.screen) ?? LinkScreen;
  return error ? <Failure error={error} /> : <Screen {...current} />;
}
