import type { Autopilot } from "../bots/autopilot.js";
import { type GameId, type Recipe, startFrom } from "../start.js";
import type { Ending, Front } from "./front.js";
import { withKeys } from "./screen/parts.js";
import type { Terminal } from "./screen/terminal.js";
import { watch } from "./watch.js";

type Choice = "new" | "retry" | "menu" | "quit";

/** None of these moves the player, so a key still held at the moment of death chooses nothing. */
const CHOICES = new Map<string, Choice>([
  ["n", "new"],
  ["r", "retry"],
  ["m", "menu"],
  ["q", "quit"],
]);

const OFFER = "`N` new game   `R` retry this seed   `M` main menu   `Q` quit";

/** Plays one game after another on the full screen, for as long as the player likes. */
export async function playGames<Id extends GameId>(
  terminal: Terminal,
  front: Front<Id>,
  recipe: Recipe<Id>,
  wish: { seed?: string | undefined; autopilot?: Autopilot<Id> | undefined },
): Promise<"menu" | "quit"> {
  let { seed } = wish;
  for (;;) {
    const run = startFrom<Id>(recipe, seed);
    const ending = await (wish.autopilot
      ? watch(terminal, front, run, wish.autopilot)
      : front.play(terminal, run));
    const choice = ending ? await offerAnotherGame(terminal, ending) : "quit";
    if (choice === "menu" || choice === "quit") {
      return choice;
    }
    seed = choice === "retry" ? run.setup.seed : undefined;
  }
}

async function offerAnotherGame(terminal: Terminal, ending: Ending): Promise<Choice> {
  terminal.dropTypedAhead();
  for (;;) {
    const key = await terminal.ask((canvas) => {
      ending.draw(canvas);
      canvas.writeCentered(canvas.height - 1, withKeys(OFFER));
    });
    const choice = CHOICES.get(key.toLowerCase());
    if (choice) {
      return choice;
    }
    ending.onKey?.(key);
  }
}
