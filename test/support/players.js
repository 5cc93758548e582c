// Players that see frames alone, for tests that need a whole game.
const STEPS = Object.entries({ n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0] });
const keyOf = ({ x, y }) => y * 10_000 + x;

/** The first direction of a shortest walk to a tile that `isGoal`, if there is one. */
export function firstStep(from, isOpen, isGoal) {
  const seen = new Set([keyOf(from)]);
  const queue = [{ x: from.x, y: from.y }];
  for (const place of queue) {
    for (const [direction, [dx, dy]] of STEPS) {
      const next = { x: place.x + dx, y: place.y + dy, first: place.first ?? direction };
      const key = keyOf(next);
      if (!seen.has(key) && isOpen(next)) {
        if (isGoal(next)) {
          return next.first;
        }
        seen.add(key);
        queue.push(next);
      }
    }
  }
  return undefined;
}

const same = (a, b) => a.x === b.x && a.y === b.y;

/** Clears each level down to `depth`, wears the best gear, heals, and climbs out. It never rests. */
export function delve({ view, commands }, depth) {
  const { player, inventory, creatures, items, map } = view;
  const tileAt = ({ x, y }) => map[y]?.[x] ?? "#";
  const toward = (isGoal) => {
    const direction = firstStep(player, (tile) => tileAt(tile) !== "#", isGoal);
    return direction && `move ${direction}`;
  };
  const stairs = (glyph, command) => {
    return commands.includes(command) ? command : toward((tile) => tileAt(tile) === glyph);
  };

  const dose = inventory.find((stack) => stack.heals);
  if (dose && player.hp * 3 < player.maxHp) {
    return `use ${dose.slot}`;
  }
  const hunters = creatures.filter((creature) => creature.hunting);
  if (hunters.length > 0) {
    const isNear = ({ x, y }) => Math.abs(x - player.x) + Math.abs(y - player.y) === 2;
    const meet = toward((tile) => hunters.some((hunter) => same(hunter, tile)));
    return hunters.every(isNear) ? "wait" : meet;
  }
  const better = inventory.find(({ attack, defense }) => {
    return (
      player.baseAttack + attack > player.attack || player.baseDefense + defense > player.defense
    );
  });
  if (better) {
    return `equip ${better.slot}`;
  }
  if (commands.includes("pickup")) {
    return "pickup";
  }
  if (view.depth < view.deepest) {
    return stairs("<", "up");
  }
  return (
    toward((tile) => items.some((item) => same(item, tile))) ??
    toward((tile) => tileAt(tile) === " ") ??
    (view.depth < depth ? stairs(">", "down") : stairs("<", "up"))
  );
}

/** Looks before each step, takes gold until it has enough, and quits on an exit. */
export function plunder({ view, events }) {
  const { known, player, gold, goldToWin, hunters } = view;
  const tileAt = ({ x, y }) => known.rows[y - known.y]?.[x - known.x] ?? " ";
  if (goldToWin === null) {
    return "HELLO";
  }
  const wanted = gold < goldToWin ? "G" : "E";
  if (tileAt(player) === wanted) {
    return wanted === "G" ? "PICKUP" : "QUIT";
  }
  if (events[0]?.type !== "look") {
    return "LOOK";
  }
  const isOpen = (tile) => tileAt(tile) !== "#" && !hunters.some((hunter) => same(hunter, tile));
  const isKnownOpen = (tile) => isOpen(tile) && tileAt(tile) !== " ";
  const direction =
    firstStep(player, isKnownOpen, (tile) => tileAt(tile) === wanted) ??
    firstStep(player, isOpen, (tile) => tileAt(tile) === " ");
  return `MOVE ${(direction ?? "n").toUpperCase()}`;
}

/** Plays until the end or `limit` commands, and gives the commands. */
export function playOut(run, choose, limit = 20_000) {
  const commands = [];
  while (run.frame.status === "playing" && commands.length < limit) {
    commands.push(choose(run.frame));
    run.send(commands.at(-1));
  }
  return commands;
}
