import { formatProblem } from "../../../engine/errors.js";
import { quote } from "../../../engine/text.js";
import type { Recipe } from "../../../start.js";
import { COMMAND_LIST, describeHunters, doubtAbout, hintFor } from "../../../ui/doom/advice.js";
import { GAME_CARDS } from "../../../ui/games.js";
import type { PlainFront } from "../../front.js";

const WARNINGS_SHOWN = 10;

export const plain: PlainFront<"doom"> = {
  warnings: mapWarnings,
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

function mapWarnings({ content: { warnings }, options }: Recipe<"doom">): string[] {
  const file = options.mapFile ?? "map";
  const lines = warnings.slice(0, WARNINGS_SHOWN).map((warning) => formatProblem(file, warning));
  if (warnings.length > WARNINGS_SHOWN) {
    lines.push(`There are more warnings; "barrow map check" lists them.`);
  }
  return lines;
}
