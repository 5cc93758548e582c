import { autopilotFor } from "../bots/autopilot.js";
import { usualBot } from "../bots/index.js";
import { type GameId, prepare, type Recipe } from "../start.js";
import { GAME_CARDS, type GameCard } from "../ui/games.js";
import { dailySeed } from "../ui/rogue/daily.js";
import { FRONTS } from "./games/index.js";
import { playGames } from "./play-games.js";
import type { Canvas } from "./screen/canvas.js";
import { showHelp } from "./screen/dialogs.js";
import { menuItem, withKeys } from "./screen/parts.js";
import type { Terminal } from "./screen/terminal.js";

interface Entry<Id extends GameId = GameId> extends GameCard {
  readonly id: Id;
  /** Without it, the seed is fresh. */
  seed?(): string;
}

const ENTRIES: readonly Entry[] = [
  ...(Object.keys(FRONTS) as GameId[]).map((id) => ({ id, ...GAME_CARDS[id] })),
  {
    id: "rogue",
    title: "The daily dungeon",
    pitch: "Today's Barrow, the same for everyone, with a result to share.",
    seed: () => dailySeed(new Date()),
  },
];

const HILL = [
  "               . , . ' . , .               ",
  "         . , '               ' , .         ",
  "     , '          ███████          ' ,     ",
  "  , '             █     █             ' ,  ",
  ",,.,,..,,,.,,..,,,█  @  █,,,..,,.,,,..,,.,,",
];

const HELP = `Choose a game with the arrows and \`Enter\`, or by its number.
\`B\` lets you watch a bot play it. In every game, \`?\` shows the rules.

Each game shows its seed. The same seed gives the same dungeon, so you
can play it again or pass it to a friend:

    barrow rogue --seed 7

For other keys or a light terminal, and for all the other options:

    barrow settings
    barrow --help

In a clone, write "npm start --" in place of "barrow".`;

export async function runMainMenu(terminal: Terminal): Promise<void> {
  let selected = 0;
  const lastPlayed: LastPlayed = {};
  const draw = (canvas: Canvas): void => drawMenu(canvas, selected);
  for (;;) {
    const key = (await terminal.ask(draw)).toLowerCase();
    const action = terminal.settings.bindings.actionFor(key);
    const entry = ENTRIES[key === "enter" || key === "b" ? selected : Number(key) - 1];
    if (entry) {
      selected = ENTRIES.indexOf(entry);
      if ((await playFromMenu(terminal, entry, key === "b", lastPlayed)) === "quit") {
        return;
      }
    } else if (key === "q") {
      return;
    } else if (key === "?") {
      await showHelp(terminal, draw, "Barrow", HELP);
    } else if (action === "north") {
      selected = (selected + ENTRIES.length - 1) % ENTRIES.length;
    } else if (action === "south") {
      selected = (selected + 1) % ENTRIES.length;
    }
  }
}

/** A game's own menu starts as it was left. */
type LastPlayed = { [Id in GameId]?: Recipe<Id> };

async function playFromMenu<Id extends GameId>(
  terminal: Terminal,
  { id, seed }: Entry<Id>,
  byBot: boolean,
  lastPlayed: { [Each in Id]?: Recipe<Each> },
): Promise<"menu" | "quit"> {
  const front = FRONTS[id];
  const last: Recipe<Id> = lastPlayed[id] ?? prepare(id);
  const recipe = front.choose ? await front.choose(terminal, last) : last;
  if (!recipe) {
    return "menu";
  }
  lastPlayed[id] = recipe;
  const autopilot = byBot ? autopilotFor(usualBot<Id>(recipe)) : undefined;
  return playGames(terminal, front, recipe, { seed: seed?.(), autopilot });
}

function drawMenu(canvas: Canvas, selected: number): void {
  const top = Math.floor((canvas.height - 22) / 2);
  HILL.forEach((row, index) => {
    const spans = row.split(/(█+|@)/).map((part) => {
      const stoneOrTurf = part.startsWith("█") ? "faint" : "good";
      return [part, part === "@" ? "player" : stoneOrTurf] as const;
    });
    canvas.writeCentered(top + index, spans);
  });
  canvas.writeCentered(top + HILL.length + 1, [["B  A  R  R  O  W", "title"]]);

  ENTRIES.forEach(({ title, pitch, extras = "" }, index) => {
    const y = top + HILL.length + 4 + index * 3;
    const isSelected = index === selected;
    canvas.writeLine(5, y, menuItem(index + 1, title, isSelected));
    canvas.write(28, y, extras, "good");
    canvas.write(10, y + 1, pitch, isSelected ? "plain" : "faint");
  });
  const keys = "`Up` `Down` choose   `Enter` play   `B` watch a bot   `?` help   `Q` quit";
  canvas.writeCentered(canvas.height - 1, withKeys(keys));
}
