import type { Autopilot } from "../bots/autopilot.js";
import { Keeper } from "../files/keeper.js";
import { isInHome } from "../files/saves.js";
import type { NewGame, Places } from "../files/sitting.js";
import type { SavedGame } from "../sessions/saved-game.js";
import { type GameId, prepareAgain, type Recipe, type Seen, startFrom } from "../start.js";
import type { Ending, FrontEnd } from "./front-end.js";
import { invocation } from "./invocation.js";
import { asWarnings, howToContinue } from "./parting.js";
import { replay } from "./replay/replay.js";
import { withKeys } from "./screen/parts.js";
import type { Draw, Terminal } from "./screen/terminal.js";
import { watch } from "./watch.js";

type Choice = "new" | "retry" | "menu" | "quit";

const CHOICES = new Map<string, Choice>([
  ["n", "new"],
  ["r", "retry"],
  ["m", "menu"],
  ["q", "quit"],
]);

const OFFER = "`N` new game   `R` retry this seed   `P` play it back   `M` main menu   `Q` quit";

export interface PlayOptions<Id extends GameId> extends Places {
  readonly seed?: string | undefined;
  readonly autopilot?: Autopilot<Id> | undefined;
}

function newGame<Id extends GameId>(recipe: Recipe<Id>, seed?: string): NewGame<Id> {
  return { run: startFrom<Id>(recipe, seed), isSeedChosen: seed !== undefined };
}

/** Plays one game after another on the full screen, for as long as the player likes. */
export async function playGames<Id extends GameId>(
  terminal: Terminal,
  frontEnd: FrontEnd<Id>,
  first: Recipe<Id> | SavedGame<Id>,
  firstOptions: PlayOptions<Id>,
): Promise<"menu" | "quit"> {
  let playOptions = firstOptions;
  let source = first;
  for (;;) {
    const game = "run" in source ? source : newGame<Id>(source, playOptions.seed);
    const choice = await playOne(terminal, frontEnd, game, playOptions);
    if (choice === "menu" || choice === "quit") {
      return choice;
    }
    const { setup } = game.run as Seen<Id>;
    const { autopilot, saveFile } = playOptions;
    // The file that the player named serves again, unless the last game is still in it.
    const isFree = saveFile && !isInHome(saveFile) && !saveFile.exists;
    const seed = choice === "retry" ? setup.seed : undefined;
    source = "run" in source ? await prepareAgain<Id>(setup) : source;
    playOptions = { autopilot, seed, saveFile: isFree ? saveFile : undefined };
  }
}

async function playOne<Id extends GameId>(
  terminal: Terminal,
  frontEnd: FrontEnd<Id>,
  game: NewGame<Id> | SavedGame<Id>,
  { autopilot, saveFile, recordFile }: PlayOptions<Id>,
): Promise<Choice> {
  const keeper = new Keeper<Id>(game, {
    saveFile,
    recordFile,
    bot: autopilot?.name,
    isAtTerminal: true,
    onTrouble: (lines) => terminal.warn(lines),
    onClose(parting) {
      const wayBack = howToContinue(`${invocation()} ${frontEnd.id}`, parting);
      terminal.leaveBehind([...asWarnings(parting.troubles), ...wayBack]);
    },
  });
  terminal.beforeSuspending = () => keeper.settle();
  try {
    const ending = await (autopilot
      ? watch(terminal, frontEnd, keeper, autopilot)
      : frontEnd.play(terminal, keeper));
    if (!autopilot) {
      terminal.leaveBehind(frontEnd.resultToShare?.(keeper.run) ?? []);
    }
    return ending ? await offerAnotherGame(terminal, ending, keeper) : "quit";
  } finally {
    keeper.close();
    terminal.warn([]);
  }
}

async function offerAnotherGame(
  terminal: Terminal,
  ending: Ending,
  keeper: Pick<Keeper<GameId>, "recording">,
): Promise<Choice> {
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
      await replay(terminal, keeper.recording);
    }
    ending.onKey?.(key);
  }
}
