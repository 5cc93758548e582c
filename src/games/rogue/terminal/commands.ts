import { Option } from "commander";
import type { TerminalGame } from "../../../kit/terminal/front-end.js";
import { rogue } from "../index.js";
import { dailySeed } from "../options.js";
import { PRESETS } from "../play/keys.js";
import type { Rogue } from "../types.js";
import { addTrialCommands } from "./trial-command.js";

export const rogueInTerminal: TerminalGame<Rogue, { daily?: boolean }> = {
  game: rogue,
  loadFrontEnd: async () => (await import("./index.js")).rogueFrontEnd,
  extend({ program, play }) {
    addTrialCommands(program);
    const daily = new Option("--daily", "today's dungeon (UTC), with a result to share");
    const keys = new Option(
      "--keys <preset>",
      'the keys, for this time only; see "barrow settings"',
    );
    play
      .addOption(
        daily.conflicts([
          "seed",
          "hero",
          "oaths",
          "hardship",
          "depth",
          "trial",
          "content",
          "episodes",
        ]),
      )
      .addOption(keys.choices(PRESETS).conflicts(["plain", "json"]));
  },
  seedIn: ({ daily }) => (daily ? dailySeed(new Date()) : undefined),
};
