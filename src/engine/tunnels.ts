import { type Grid, OFF_GRID } from "./grid.js";

/**
 * The rock to dig so that each of `goals` is joined to `origin`, by the way that takes the least
 * digging. A goal that no digging can reach is left as it is.
 */
export function tunnelsTo(
  grid: Grid,
  origin: number,
  goals: readonly number[],
  isOpen: (tile: number) => boolean,
  mayDig: (tile: number) => boolean,
): number[] {
  const cameFrom = new Int32Array(grid.size).fill(OFF_GRID);
  const isGoal = new Uint8Array(grid.size);
  for (const goal of goals) {
    isGoal[goal] = 1;
  }
  cameFrom[origin] = origin;
  let goalsLeft = new Set(goals).size;
  // Each wave holds the tiles that take one more tile of digging than the last.
  let wave = [origin];
  let next: number[] = [];
  const reach = (tile: number, from: number): void => {
    if (cameFrom[tile] === OFF_GRID) {
      const list = isOpen(tile) ? wave : mayDig(tile) && next;
      if (list) {
        cameFrom[tile] = from;
        list.push(tile);
      }
    }
  };
  while (wave.length > 0 && goalsLeft > 0) {
    for (const tile of wave) {
      goalsLeft -= isGoal[tile] ?? 0;
      reach(grid.north(tile), tile);
      reach(grid.east(tile), tile);
      reach(grid.south(tile), tile);
      reach(grid.west(tile), tile);
    }
    [wave, next] = [next, []];
  }

  const rock: number[] = [];
  for (let tile of goals) {
    // A tile that has been walked back from leads nowhere, so shared stretches are walked once.
    for (let from = cameFrom[tile] ?? OFF_GRID; from !== OFF_GRID; ) {
      if (!isOpen(tile)) {
        rock.push(tile);
      }
      cameFrom[tile] = OFF_GRID;
      tile = from;
      from = cameFrom[tile] ?? OFF_GRID;
    }
  }
  return rock;
}
