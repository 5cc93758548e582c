// A bot for the roguelike that searches fairly: it sees only frames, and tries its moves in imagined games.
//
//     npx tsc -p examples && barrow sim rogue --bot ./examples/build/search_bot.js --games 20
//
// It walks down to depth 3 and climbs out. Only its fights are searched.
import type { Frame, Run } from "barrow";
import { createErrands, findPath, imagine } from "barrow/rogue";

const DEPTH = 3;
/** Each command is tried in so many imagined games, and played on for so many turns in each. */
const WORLDS = 2;
const TURNS = 8;
/** In hp: what a command must gain to be worth an item. */
const PRICE_OF_AN_ITEM = 12;

type Seen = Frame<"rogue">;
type Place = { x: number; y: number };

export default class SearchBot {
  readonly #errands = createErrands();
  /** Turns of search since its last blow. They make it less willing to dodge, or it might for ever. */
  #idle = 0;

  choose(frame: Seen): string {
    if (frame.events.some((event) => event.type === "attack" && event.attacker === "player")) {
      this.#idle = 0;
    }
    if (frame.view.creatures.some((creature) => creature.hunting)) {
      return search(frame, this.#idle++ / 2);
    }
    return this.#errands.next(frame, "rest").command ?? roam(frame);
  }
}

/** The command that turns out best over the imagined games. It must beat plain attack by `margin`. */
function search(frame: Seen, margin: number): string {
  const worlds = Array.from({ length: WORLDS }, (_, n) => imagine(frame, `${frame.turn} ${n}`));
  const worthOf = (command: string): number => {
    const sum = worlds.reduce((total, world) => total + playOut(world.clone(), command), 0);
    return sum / WORLDS - (command.startsWith("use") ? PRICE_OF_AN_ITEM : 0);
  };
  const plain = rush(frame) ?? roam(frame);
  let best = { command: plain, worth: worthOf(plain) + margin };
  for (const command of frame.commands.filter(
    (it) => it !== plain && /^(move|wait|use)/.test(it),
  )) {
    const worth = worthOf(command);
    best = worth > best.worth ? { command, worth } : best;
  }
  return best.command;
}

/** Plays the command and then stands and fights, and says how well that has gone. */
function playOut(run: Run<"rogue">, command: string): number {
  let frame = run.send(command);
  for (let turn = 1; turn < TURNS && frame.status === "playing" && frame.view.hunted; turn++) {
    frame = run.send(rush(frame) ?? "wait");
  }
  const { player, creatures } = frame.view;
  const hpOfFoes = creatures.reduce((sum, { hp, hunting }) => sum + (hunting ? hp : 0), 0);
  return (frame.status === "lost" ? -1000 : player.hp + player.xp) - hpOfFoes / 2;
}

/** Straight at the nearest hunter. A playout asks on every turn, so it seeks no path. */
function rush({ view: { player, creatures }, commands }: Seen): string | undefined {
  const gapTo = ({ x, y }: Place): number => Math.abs(x - player.x) + Math.abs(y - player.y);
  const [foe = player] = creatures.filter((it) => it.hunting).sort((a, b) => gapTo(a) - gapTo(b));
  const ways = {
    n: foe.y < player.y,
    e: foe.x > player.x,
    s: foe.y > player.y,
    w: foe.x < player.x,
  };
  const moves = Object.entries(ways).flatMap(([way, isNearer]) => (isNearer ? `move ${way}` : []));
  return moves.find((move) => commands.includes(move));
}

/** Wears the best gear, fetches what is free, sees all of a new level, and takes the stairs. */
function roam(frame: Seen): string {
  const { map, player, inventory, items, depth, deepest } = frame.view;
  const upgrade = inventory.find(({ kind, attack, defense }) => {
    const worn = inventory.find((it) => it.equipped && it.kind === kind);
    return (attack ?? defense ?? 0) > (worn?.attack ?? worn?.defense ?? 0);
  });
  const hasFind = among(items.filter(({ price }) => !price));
  if (upgrade || hasFind(player)) {
    return upgrade ? `equip ${upgrade.slot}` : "pickup";
  }
  const bordersUnknown = ({ x, y }: Place): boolean => {
    return [map[y - 1]?.[x], map[y + 1]?.[x], map[y]?.[x - 1], map[y]?.[x + 1]].includes(" ");
  };
  const [way, stairs] = deepest < DEPTH ? ["down", ">"] : ["up", "<"];
  const isWorthAVisit = (at: Place): boolean =>
    depth === deepest && (hasFind(at) || bordersUnknown(at));
  return (
    stepToward(frame, isWorthAVisit) ??
    stepToward(frame, ({ x, y }) => map[y]?.[x] === stairs) ??
    (frame.commands.includes(way) ? way : "quit")
  );
}

function stepToward(frame: Seen, isGoal: (place: Place) => boolean): string | undefined {
  return findPath(frame, isGoal)?.[0]?.command;
}

function among(places: readonly Place[]): (place: Place) => boolean {
  return ({ x, y }) => places.some((place) => place.x === x && place.y === y);
}
