/** The rows of a picture drawn in a template string, without its indent. */
export function rowsOf(drawing) {
  const rows = drawing.split("\n").filter((row) => row.trim() !== "");
  const indent = Math.min(...rows.map((row) => row.search(/\S/)));
  return rows.map((row) => row.slice(indent));
}

/** 1 to `count`. */
export function seeds(count) {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** How often each value occurs. */
export function tally(values) {
  const counts = {};
  for (const value of values) {
    counts[value] = (counts[value] ?? 0) + 1;
  }
  return counts;
}
