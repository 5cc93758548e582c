import type { Recipe } from "../../engine/game.js";
import { FileStore } from "../files/file-store.js";
import type { SavePaths } from "../files/open-session.js";
import { isInHome } from "../files/saves.js";
import { isBrief } from "../games.js";
import { type NewGame, newGame } from "../sessions/game-session.js";
import type { SavedGame } from "../sessions/saved-game.js";
import { prepareAgain } from "../start.js";
import type { Ending, FrontEnd, WatchedBot } from "./front-end.js";
import { replay } from "./replay/replay.js";
import { withKeys } from "./screen/parts.js";
import type { Draw, Terminal } from "./screen/terminal.js";
import { watch } from "./watch.js";
import { asWarnings, howToContinue, invocation } from "./wording.js";

type EndingChoice = "new" | "retry" | "menu" | "quit";

const CHOICES = new Map<string, EndingChoice>([
  ["n", "new"],
  ["r", "retry"],
  ["m", "menu"],
  ["q", "quit"],
]);

const OFFER = "`N` new game   `R` retry this seed   `P` play it back   `M` main menu   `Q` quit";

export interface PlayOptions extends SavePaths {
  readonly seed?: string | undefined;
  readonly autopilot?: WatchedBot | undefined;
}

/** Plays one game after another on the full screen, for as long as the player likes. */
export async function playGames(
  terminal: Terminal,
  frontEnd: FrontEnd,
  first: Recipe | SavedGame,
  firstOptions: PlayOptions,
): Promise<"menu" | "quit"> {
  const isAskedFor = firstOptions.autopilot || firstOptions.saveFile || firstOptions.recordFile;
  if (frontEnd.playBrief && !("run" in first) && isBrief(first) && !isAskedFor) {
    return frontEnd.playBrief(terminal, first);
  }
  let playOptions = firstOptions;
  let source = first;
  for (;;) {
    const game = "run" in source ? source : newGame(source, playOptions.seed);
    const choice = await playOne(terminal, frontEnd, game, playOptions);
    if (choice === "menu" || choice === "quit") {
      return choice;
    }
    const { setup } = game.run;
    const { autopilot, saveFile } = playOptions;
    // The file that the player named serves again, unless the last game is still in it.
    const isFree = saveFile && !isInHome(saveFile) && !saveFile.exists;
    const seed = choice === "retry" ? setup.seed : undefined;
    source = "run" in source ? await prepareAgain(setup) : source;
    playOptions = { autopilot, seed, saveFile: isFree ? saveFile : undefined };
  }
}

async function playOne(
  terminal: Terminal,
  frontEnd: FrontEnd,
  game: NewGame | SavedGame,
  { autopilot, saveFile, recordFile }: PlayOptions,
): Promise<EndingChoice> {
  const store = new FileStore(game, {
    saveFile,
    recordFile,
    bot: autopilot?.name,
    isAtTerminal: true,
    onErrors: (lines) => terminal.warn(lines),
    onClose(state) {
      const wayBack = howToContinue(`${invocation()} ${game.run.setup.game}`, state);
      terminal.leaveBehind([...asWarnings(state.errors), ...wayBack]);
    },
  });
  terminal.beforeSuspending = () => store.settle();
  try {
    const ending = await (autopilot
      ? watch(terminal, frontEnd, store, autopilot)
      : frontEnd.play(terminal, store));
    if (!autopilot) {
      terminal.leaveBehind(frontEnd.resultToShare?.(store.run) ?? []);
    }
    return ending ? await offerAnotherGame(terminal, frontEnd, ending, store) : "quit";
  } finally {
    store.close();
    terminal.warn([]);
  }
}

async function offerAnotherGame(
  terminal: Terminal,
  frontEnd: FrontEnd,
  ending: Ending,
  store: FileStore,
): Promise<EndingChoice> {
  const draw: Draw = (canvas) => {
    ending.draw(canvas);
    canvas.writeCentered(canvas.height - 1, withKeys(OFFER));
  };
  // Any of the choices may also be a key that the player was fighting with at the moment of death.
  for (let key = await terminal.askAfresh(draw); ; key = await terminal.ask(draw)) {
    const choice = CHOICES.get(key.toLowerCase());
    if (choice) {
      return choice;
    }
    if (key.toLowerCase() === "p") {
      await replay(terminal, frontEnd, store.session.recording);
    }
    ending.onKey?.(key);
  }
}
