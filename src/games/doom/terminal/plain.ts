import { quote } from "../../../engine/text.js";
import { GAME_CARDS } from "../../../kit/play/games.js";
import type { LineFrontEnd } from "../../../kit/terminal/front-end.js";
import { COMMAND_LIST, describeHunters, doubtAbout, hintFor } from "../play/advice.js";

export const plain: LineFrontEnd<"doom"> = {
  greeting: ({ setup }) => [
    `${GAME_CARDS.doom.title}, on the map ${quote(setup.content.name)}.`,
    "Pick up enough gold (G), then QUIT on an exit (E).",
    describeHunters(setup.options),
    ...(setup.options.lantern ? ["Your lantern shows the tiles around you after each reply."] : []),
    `The commands are ${COMMAND_LIST}. Each takes a turn.`,
  ],
  converse: ({ run }) => ({
    opening: run.frame.text,
    answer: (line) => run.send(line).text,
    doubt: (line) => doubtAbout(run, line),
    hint: () => hintFor(run.frame),
  }),
};
