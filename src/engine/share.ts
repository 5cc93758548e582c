/** So many hundredths of a figure, rounded down, but at least 1. */
export function shareOf(figure: number, percent: number): number {
  return Math.max(1, Math.floor((figure * percent) / 100));
}
