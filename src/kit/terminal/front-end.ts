import type { Key } from "../play/keys.js";
import type { Settings } from "../settings/settings.js";
import type { GameId, Recipe, Run, Seen, Step } from "../start.js";
import type { Canvas } from "./screen/canvas.js";
import type { Terminal } from "./screen/terminal.js";

export function canUseFullScreen(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== "dumb";
}

/** How one game is played in a terminal. */
export interface FrontEnd<Id extends GameId> {
  readonly id: Id;
  readonly plain: LineFrontEnd<Id>;
  /** A menu of the game's options, which start as in `last`. Nothing, if the player backs out. */
  choose?(terminal: Terminal, last: Recipe<Id>): Promise<Recipe<Id> | undefined>;
  /** Plays on the full screen until the game ends. Nothing, if the player saves and leaves. */
  play(terminal: Terminal, game: Kept<Id>): Promise<Ending | undefined>;
  createScreen(game: Seen<Id>, past: Past<Id>): GameScreen<Id>;
  /** Lines for a person to pass to friends, once the game has ended. A bot's game has none. */
  resultToShare?(run: Run<Id>): readonly string[];
}

/** The steps of a game up to and with the present one. A resumed game's screen learns its story from them. */
export type Past<Id extends GameId> = Iterable<Step<Id>>;

/** A game in play, as whatever stores it presents it. */
export interface Kept<Id extends GameId> {
  readonly run: Run<Id>;
  past(): Past<Id>;
  /** False if it cannot be saved, which the player has then been told. */
  saveNow(): boolean;
}

/** For a game that is stored nowhere. */
export function unkept<Id extends GameId>(run: Run<Id>): Kept<Id> {
  return { run, past: () => [{ frame: (run as Seen<Id>).frame }], saveNow: () => false };
}

/** A game as a spectator sees it on the full screen. */
export interface GameScreen<Id extends GameId> {
  /** Commands a second: one of the speeds in `ui/playback.ts`. */
  readonly usualSpeed: number;
  show(step: Step<Id>): void;
  /** Leaves the bottom row free, for the keys. */
  draw(canvas: Canvas): void;
  /** True if the key has scrolled back through what was shown. */
  scroll?(key: Key): boolean;
  ending(): Ending;
}

export interface LineFrontEnd<Id extends GameId> {
  /** For standard error, before the first frame. */
  greeting(run: Run<Id>): readonly string[];
  /** `person` has the settings of whoever types at a terminal. A pipe or a bot has none. */
  converse(game: Kept<Id>, person: Settings | undefined): Conversation;
}

/** One game in line mode. */
export interface Conversation {
  /** For standard output, before any line is read. */
  readonly opening: readonly string[];
  /** Plays a line, and gives the reply for standard output. */
  answer(line: string): readonly string[];
  /** Why a person should think twice before this line ends the game. */
  doubt?(line: string): string | undefined;
  /** A game that needs no input is sent this until it ends. */
  readonly automatic?: string | undefined;
  /** For standard error, after a reply. */
  hint?(): string | undefined;
}

export interface Ending {
  /** Leaves the bottom row free, for the offer of another game. */
  draw(canvas: Canvas): void;
  onKey?(key: Key): void;
  /** Whether it has a use of its own for Left and Right. */
  readonly scrollsSideways?: boolean;
}
