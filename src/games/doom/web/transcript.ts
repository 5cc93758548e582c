// All that the screen keeps of a game's steps.
import { DIRECTION_NAMES, DIRECTIONS, describeOffset, stepFrom } from "../../../engine/grid.js";
import type { Seen, Step } from "../../../engine/run.js";
import { capitalized, listed } from "../../../engine/text.js";
import { HUNTERS } from "../content/hunters.js";
import { BOT, EXIT, GOLD, WALL } from "../content/map/map.js";
import { findInLook, patchAt } from "../frame/chart.js";
import { hintFor } from "../play/advice.js";
import { captionOf, repliesIn } from "../play/caption.js";
import { Footsteps } from "../play/footsteps.js";
import type { Doom } from "../types.js";

const KEPT_EXCHANGES = 40;

interface Exchange {
  readonly turn: number;
  readonly command: string;
  readonly replies: readonly string[];
  readonly hint: string | undefined;
}

export class Transcript {
  readonly game: Seen<Doom>;
  readonly footsteps = new Footsteps();
  exchanges: readonly Exchange[] = [];

  constructor(game: Seen<Doom>, past: Iterable<Step<Doom>>) {
    this.game = game;
    for (const step of past) {
      this.show(step);
    }
  }

  /** The rows that this turn's LOOK or lantern showed, if either did. */
  get sight(): readonly string[] | undefined {
    return this.game.frame.events.findLast((event) => "rows" in event)?.rows;
  }

  show({ command, frame }: Step<Doom>): void {
    this.footsteps.note(frame);
    if (command !== undefined) {
      const exchange = {
        turn: frame.turn,
        command,
        replies: repliesIn(frame),
        hint: hintFor(frame),
      };
      this.exchanges = [...this.exchanges, exchange].slice(-KEPT_EXCHANGES);
    }
  }

  /** Rows of signs are no use when spoken, so a LOOK is told in words. */
  narrate(): string {
    const { frame } = this.game;
    const replies = frame.text.filter((reply) => !this.sight?.includes(reply));
    const notes = captionOf(this.game).flatMap(([text, tone]) => (tone === "plain" ? [] : [text]));
    return [...replies, hintFor(frame) ?? "", ...this.#describeSight(), ...notes].join(" ").trim();
  }

  #describeSight(): string[] {
    const { sight, game } = this;
    if (!sight) {
      return [];
    }
    const { player, known } = game.frame.view;
    const names = {
      [BOT]: HUNTERS[game.setup.options.hunter].noun,
      [GOLD]: "gold",
      [EXIT]: "exit",
    };
    const things = Object.entries(names).flatMap(([glyph, name]) => {
      return findInLook(player, sight, glyph).map(
        (at) => `${capitalized(name)}: ${describeOffset(player, at)}.`,
      );
    });
    const open = DIRECTIONS.filter((way) => patchAt(known, stepFrom(player, way)) !== WALL);
    return [...things, `Open: ${listed(open.map((way) => DIRECTION_NAMES[way])) || "nowhere"}.`];
  }
}
