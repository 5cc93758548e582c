import type { Autopilot } from "../bots/autopilot.js";
import type { SavedGame } from "../records/saved-game.js";
import { type GameId, prepareAgain, type Recipe, type Seen, startFrom } from "../start.js";
import { Keeper } from "../storage/keeper.js";
import { isInHome } from "../storage/saves.js";
import type { NewGame, Places } from "../storage/sitting.js";
import type { Ending, Front } from "./front.js";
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

export interface Wish<Id extends GameId> extends Places {
  readonly seed?: string | undefined;
  readonly autopilot?: Autopilot<Id> | undefined;
}

function newGame<Id extends GameId>(recipe: Recipe<Id>, seed?: string): NewGame<Id> {
  return { run: startFrom<Id>(recipe, seed), isSeedChosen: seed !== undefined };
}

/** Plays one game after another on the full screen, for as long as the player likes. */
export async function playGames<Id extends GameId>(
  terminal: Terminal,
  front: Front<Id>,
  first: Recipe<Id> | SavedGame<Id>,
  firstWish: Wish<Id>,
): Promise<"menu" | "quit"> {
  let wish = firstWish;
  let source = first;
  for (;;) {
    const game = "run" in source ? source : newGame<Id>(source, wish.seed);
    const choice = await playOne(terminal, front, game, wish);
    if (choice === "menu" || choice === "quit") {
      return choice;
    }
    const { setup } = game.run as Seen<Id>;
    const { autopilot, saveFile } = wish;
    // The file that the player named serves again, unless the last game is still in it.
    const isFree = saveFile && !isInHome(saveFile) && !saveFile.exists;
    const seed = choice === "retry" ? setup.seed : undefined;
    source = "run" in source ? await prepareAgain<Id>(setup) : source;
    wish = { autopilot, seed, saveFile: isFree ? saveFile : undefined };
  }
}

async function playOne<Id extends GameId>(
  terminal: Terminal,
  front: Front<Id>,
  game: NewGame<Id> | SavedGame<Id>,
  { autopilot, saveFile, recordFile }: Wish<Id>,
): Promise<Choice> {
  const keeper = new Keeper<Id>(game, {
    saveFile,
    recordFile,
    bot: autopilot?.name,
    isAtTerminal: true,
    onTrouble: (lines) => terminal.warn(lines),
    onClose(parting) {
      const wayBack = howToContinue(`${invocation()} ${front.id}`, parting);
      terminal.leaveBehind([...asWarnings(parting.troubles), ...wayBack]);
    },
  });
  terminal.beforeSuspending = () => keeper.settle();
  try {
    const ending = await (autopilot
      ? watch(terminal, front, keeper, autopilot)
      : front.play(terminal, keeper));
    if (!autopilot) {
      terminal.leaveBehind(front.resultToShare?.(keeper.run) ?? []);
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
