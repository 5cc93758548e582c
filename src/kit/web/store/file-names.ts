export function saveName(game: string, key: string): string {
  return `barrow-${game}-${key}.json`;
}

/** The terminal looks for it beside the save, under this name. */
export function recordingSoFarName(game: string, key: string): string {
  return `${saveName(game, key)}.recording-so-far`;
}

export function recordingName(game: string, key: string): string {
  return `barrow-${game}-${plain(key)}.rec`;
}

export function mapFileName(title: string): string {
  return `${plain(title) || "map"}.txt`;
}

/** A user's text, fit for a file's name on any system. */
function plain(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.join("-").slice(0, 60);
}
