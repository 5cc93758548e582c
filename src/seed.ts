/** Nine digits: short enough to read out to a friend. The only randomness that no seed decides. */
export function freshSeed(): string {
  return String(100_000_000 + Math.floor(Math.random() * 900_000_000));
}
