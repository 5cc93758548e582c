import { BarrowError } from "../../engine/errors.js";
import type { Recipe, Setup } from "../../engine/game.js";
import { createRecipe } from "../../engine/run.js";
import { printable } from "../../engine/text.js";
import { dailyDate, dailySeed } from "../../games/rogue/options.js";
import { nameDailyTerms } from "../../games/rogue/play/heroes.js";
import {
  describeCourse,
  describeTutorial,
  lessonDue,
} from "../../games/rogue/play/trials/course.js";
import { progressFile } from "../../games/rogue/terminal/progress-file.js";
import { showBestiary, showFeats } from "../../games/rogue/terminal/progress-screens.js";
import { browseTrials } from "../../games/rogue/terminal/trials/play.js";
import type { Rogue } from "../../games/rogue/types.js";
import { autopilotFor, usualBot } from "../../kit/bots/index.js";
import type { SaveFile } from "../../kit/files/save-file.js";
import { findSaves, lookInto } from "../../kit/files/saves.js";
import { gameOf } from "../../kit/games.js";
import { playGames } from "../../kit/terminal/play-games.js";
import {
  chooseSave,
  describeSave,
  listedSave,
  type OpenedSave,
  openSaveOnScreen,
} from "../../kit/terminal/saved-games.js";
import type { Canvas } from "../../kit/terminal/screen/canvas.js";
import { showHelp } from "../../kit/terminal/screen/dialogs.js";
import { menuItem, withKeys } from "../../kit/terminal/screen/parts.js";
import type { Draw, Terminal } from "../../kit/terminal/screen/terminal.js";
import { clip } from "../../kit/terminal/screen/text.js";
import { GAMES, loadFrontEnd } from "./games.js";
import { showScores } from "./scores-screen.js";

interface Opening {
  readonly byBot: boolean;
  readonly behind: Draw;
}

interface MenuEntry {
  readonly key: string;
  readonly title: string;
  /** Beside the title, and under it. */
  readonly extras?: string;
  readonly pitch?: string;
  readonly hasBot?: boolean;
  open(how: Opening): Promise<"menu" | "quit">;
}

/** A game's own menu starts as it was left. */
type LastPlayed = Map<string, Recipe>;

const EXTRAS_COLUMN = 30;
const ROOMY_HEIGHT = 30;

const HILL = [
  "               . , . ' . , .               ",
  "         . , '               ' , .         ",
  "     , '          ███████          ' ,     ",
  "  , '             █     █             ' ,  ",
  ",,.,,..,,,.,,..,,,█  @  █,,,..,,.,,,..,,.,,",
];

const HELP = `Choose a game with the arrows and \`Enter\`, or by its number.
\`B\` lets you watch a bot play it. In every game, \`?\` shows the rules.

A game is saved as you go, and Continue brings it back, even after
Ctrl-C or a closed window. Finished games are under Scores, to watch again.

Each game shows its seed. The same seed gives the same dungeon, so you
can play it again or pass it to a friend:

    barrow rogue --seed 7

For other keys or a light terminal, and for all the other options:

    barrow settings
    barrow --help

In a clone, write "npm start --" in place of "barrow".`;

export async function runMainMenu(terminal: Terminal): Promise<void> {
  const lastPlayed: LastPlayed = new Map();
  const listEntries = (): MenuEntry[] => {
    return [
      ...continueEntry(terminal),
      ...tutorialEntry(terminal),
      ...lastingEntries(terminal, lastPlayed),
    ];
  };
  let entries = listEntries();
  let selected = usualOf(entries);
  const draw: Draw = (canvas) => drawMenu(canvas, entries, selected);
  for (;;) {
    const key = (await terminal.ask(draw)).toLowerCase();
    // Here a digit names an entry, and does not walk.
    const action = /^\d$/.test(key) ? undefined : terminal.settings.bindings.actionFor(key);
    const byBot = key === "b" && selected?.hasBot === true;
    const entry = key === "enter" || byBot ? selected : entries.find((each) => each.key === key);
    if (entry) {
      selected = entry;
      if ((await entry.open({ byBot, behind: draw })) === "quit") {
        return;
      }
      entries = listEntries();
      selected = entries.find((each) => each.key === entry.key) ?? usualOf(entries);
    } else if (key === "q") {
      return;
    } else if (key === "?") {
      await showHelp(terminal, draw, "Barrow", HELP);
    } else if (selected && (action === "north" || action === "south")) {
      const step = action === "north" ? -1 : 1;
      selected = entries.at((entries.indexOf(selected) + step) % entries.length);
    }
  }
}

/** The tutorial is only offered, so Enter still starts a game. */
function usualOf(entries: readonly MenuEntry[]): MenuEntry | undefined {
  return entries.find(({ key }) => key !== "t");
}

function lastingEntries(terminal: Terminal, lastPlayed: LastPlayed): MenuEntry[] {
  const games = GAMES.map(
    ({ game }): Omit<MenuEntry, "key"> => ({
      ...game,
      hasBot: true,
      open: ({ byBot }) => playNew(terminal, game.id, { byBot, lastPlayed }),
    }),
  );
  const others: Omit<MenuEntry, "key">[] = [
    {
      title: "The daily dungeon",
      extras: `today: ${nameDailyTerms(dailySeed(new Date()))}`,
      hasBot: true,
      open: (how) => playDaily(terminal, how),
    },
    {
      title: "Scores",
      extras: "best and recent games, and their recordings",
      open: () => showScores(terminal).then(() => "menu"),
    },
    {
      title: "Trials",
      extras: describeCourse(progressFile().read().trials),
      open: () => browseTrials(terminal, {}).then(() => "menu"),
    },
    {
      title: "Feats",
      extras: "goals in The Barrow",
      open: () => showFeats(terminal).then(() => "menu"),
    },
    {
      title: "Bestiary",
      extras: "the creatures and kings that you have met",
      open: () => showBestiary(terminal).then(() => "menu"),
    },
  ];
  return [...games, ...others].map((entry, index) => ({ ...entry, key: String(index + 1) }));
}

function tutorialEntry(terminal: Terminal): MenuEntry[] {
  const first = lessonDue(progressFile().read());
  if (first === undefined) {
    return [];
  }
  const open: MenuEntry["open"] = () => browseTrials(terminal, { first }).then(() => "menu");
  return [{ key: "t", title: "Tutorial", extras: describeTutorial(first), open }];
}

/** None, without a save. Only the newest is read until the list is wanted. */
function continueEntry(terminal: Terminal): MenuEntry[] {
  const [found, ...older] = findSaves();
  if (!found) {
    return [];
  }
  const newest = listedSave(found);
  const more = older.length > 0 ? `, and ${older.length} more` : "";
  const needsList = older.length > 0 || newest.content instanceof BarrowError;
  const open: MenuEntry["open"] = async ({ behind }) => {
    const opened = needsList
      ? await chooseSave(terminal, findSaves().map(listedSave))
      : await openSaveOnScreen(terminal, behind, found.file);
    return opened && opened !== "new" ? playSaved(terminal, opened) : "menu";
  };
  return [{ key: "c", title: "Continue", extras: describeSave(newest) + more, open }];
}

async function playSaved(
  terminal: Terminal,
  { saved, saveFile }: OpenedSave,
): Promise<"menu" | "quit"> {
  return playGames(terminal, await loadFrontEnd(saved.run.setup.game), saved, { saveFile });
}

async function playNew(
  terminal: Terminal,
  id: string,
  { byBot, lastPlayed }: { byBot: boolean; lastPlayed: LastPlayed },
): Promise<"menu" | "quit"> {
  const frontEnd = await loadFrontEnd(id);
  const last = lastPlayed.get(id) ?? createRecipe(gameOf(id));
  const recipe = frontEnd.choose ? await frontEnd.choose(terminal, last) : last;
  if (!recipe) {
    return "menu";
  }
  lastPlayed.set(id, recipe);
  const autopilot = byBot ? autopilotFor(usualBot(recipe)) : undefined;
  return playGames(terminal, frontEnd, recipe, { autopilot });
}

/** The date chooses the hero, so there is no menu. Today's game goes on, if it is under way. */
async function playDaily(terminal: Terminal, { byBot, behind }: Opening): Promise<"menu" | "quit"> {
  const seed = dailySeed(new Date());
  const begun = byBot ? undefined : findSaves("rogue").find(({ file }) => isDailyOn(seed, file));
  if (begun) {
    const opened = await openSaveOnScreen(terminal, behind, begun.file);
    return opened ? playSaved(terminal, opened) : "menu";
  }
  const recipe = createRecipe(gameOf("rogue"));
  const autopilot = byBot ? autopilotFor(usualBot(recipe)) : undefined;
  return playGames(terminal, await loadFrontEnd("rogue"), recipe, { seed, autopilot });
}

function isDailyOn(seed: string, file: SaveFile): boolean {
  const saved = lookInto(file, "rogue");
  const setup = saved instanceof BarrowError ? undefined : (saved.run.setup as Setup<Rogue>);
  return setup?.seed === seed && dailyDate(setup) !== undefined;
}

function drawMenu(
  canvas: Canvas,
  entries: readonly MenuEntry[],
  selected: MenuEntry | undefined,
): void {
  const isRoomy = canvas.height >= ROOMY_HEIGHT;
  // Where rows are short, a blank one only sets the games apart from the rest.
  const rowsOf = (entry: MenuEntry): number => {
    const next = entries[entries.indexOf(entry) + 1];
    const hasGap = next && (isRoomy || Boolean(entry.pitch) !== Boolean(next.pitch));
    return (entry.pitch ? 2 : 1) + (hasGap ? 1 : 0);
  };
  const height = entries.reduce((sum, entry) => sum + rowsOf(entry), HILL.length + 3);
  const top = Math.max(0, Math.floor((canvas.height - 1 - height) / 2));
  HILL.forEach((row, index) => {
    const spans = row.split(/(█+|@)/).map((part) => {
      const stoneOrTurf = part.startsWith("█") ? "faint" : "good";
      return [part, part === "@" ? "player" : stoneOrTurf] as const;
    });
    canvas.writeCentered(top + index, spans);
  });
  canvas.writeCentered(top + HILL.length + 1, [["B  A  R  R  O  W", "title"]]);

  let y = top + HILL.length + 3;
  for (const entry of entries) {
    const { key, title, extras = "", pitch = "" } = entry;
    const isSelected = entry === selected;
    canvas.writeLine(5, y, menuItem(key.toUpperCase(), title, isSelected));
    canvas.write(EXTRAS_COLUMN, y, clip(printable(extras), canvas.width - EXTRAS_COLUMN), "good");
    canvas.write(10, y + 1, pitch, isSelected ? "plain" : "faint");
    y += rowsOf(entry);
  }
  const ways = selected?.hasBot ? "`Enter` play   `B` watch a bot" : "`Enter` open";
  const keys = `\`Up\` \`Down\` choose   ${ways}   \`?\` help   \`Q\` quit`;
  canvas.writeCentered(canvas.height - 1, withKeys(keys));
}
