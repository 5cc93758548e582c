import type { Autopilot } from "../bots/autopilot.js";
import { type GameId, type Recipe, startFrom } from "../start.js";
import type { Ending, Front } from "./front.js";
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
    if (!wish.autopilot) {
      terminal.leaveBehind(front.resultToShare?.(run) ?? []);
    }
    const choice = ending ? await offerAnotherGame(terminal, ending) : "quit";
    if (choice === "menu" || choice === "quit") {
      return choice;
    }
    seed = choice === "retry" ? run.setup.seed : undefined;
  }
}

async function offerAnotherGame(terminal: Terminal, ending: Ending): Promise<Choice> {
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
    ending.onKey?.(key);
  }
}
