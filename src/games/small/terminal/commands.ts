import type { TerminalGame } from "../../../kit/terminal/front-end.js";
import { small } from "../index.js";
import type { Small } from "../types.js";
import { addOddsCommand } from "./odds-command.js";
export const smallInTerminal: TerminalGame<Small> = {
  game: small,
  loadFrontEnd: async () => (await import("./index.js")).smallFrontEnd,
  extend({ program, sim }) {
    sim.addHelpText("after", "\nUnder the extended rules, the default bot is tactician.");
    addOddsCommand(program);
  },
};
