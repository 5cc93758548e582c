import type { Budget } from "./budget.js";

interface BlowCounts {
  /** At index n: the chance that blow n + 1 is the one that kills. */
  readonly exactly: readonly number[];
  /** At index n: the chance that the enemy outlives n blows. Past the end it is 0. */
  readonly more: readonly number[];
}

/** How many of the hero's blows an enemy takes to die, up to `mostBlows`. */
export function blowsToSlay(
  enemyHp: number,
  { attack, spread }: { attack: number; spread: number },
  mostBlows: number,
  budget: Budget,
): BlowCounts {
  const exactly: number[] = [];
  const more = [1];
  // The chance that it is alive with each hp. Only those from `low` to `high` can be.
  let alive = budget.allocate(enemyHp + 1);
  let struck = budget.allocate(enemyHp + 1);
  let low = enemyHp;
  let high = enemyHp;
  alive[enemyHp] = 1;

  while (exactly.length < mostBlows && high > 0) {
    budget.spend((high - low + 1) * (2 * spread + 1) * 2);
    for (let luck = -spread; luck <= spread; luck++) {
      // Plus 0 and minus 0 are the same blow, so it is twice as likely.
      const chance = (luck === 0 ? 2 : 1) / (2 * (spread + 1));
      const damage = Math.max(0, attack + luck);
      for (let hp = low; hp <= high; hp++) {
        const left = Math.max(0, hp - damage);
        struck[left] = (struck[left] ?? 0) + (alive[hp] ?? 0) * chance;
      }
    }
    exactly.push(struck[0] ?? 0);
    struck[0] = 0;
    alive.fill(0, low, high + 1);
    [alive, struck] = [struck, alive];
    low = Math.max(1, low - attack - spread);
    high -= Math.max(0, attack - spread);
    more.push(alive.subarray(low, Math.max(0, high + 1)).reduce((sum, each) => sum + each, 0));
  }
  return { exactly, more };
}
