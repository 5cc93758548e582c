/** In the player's own time, as "2026-03-01 14:05". */
export function localTime(moment: Date): string {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  const isSound = !Number.isNaN(shifted.getTime());
  return isSound ? shifted.toISOString().slice(0, 16).replace("T", " ") : "?";
}
