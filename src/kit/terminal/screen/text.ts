// Measures and wraps text in terminal cells.

interface Glyph {
  readonly text: string;
  readonly width: number;
}

/** Latin letters, and the lines, blocks and arrows that screens draw with: all one cell wide. */
const NARROW_TEXT = /^[ -~\u00a0-\u00ac\u00ae-\u017f\u2026\u2190-\u2193\u2500-\u25a0]*$/;

let measure: ((text: string) => number) | undefined;
let isMeasureWanted = false;

/**
 * string-width is slow to import, so it is fetched only once some text has needed it. True if that has
 * just happened, and whatever was measured so far is worth doing again.
 */
export async function loadWidthsIfWanted(): Promise<boolean> {
  if (measure || !isMeasureWanted) {
    return false;
  }
  measure = (await import("string-width")).default;
  return true;
}

export function glyphsOf(text: string): Glyph[] {
  if (NARROW_TEXT.test(text)) {
    return [...text].map((character) => ({ text: character, width: 1 }));
  }
  isMeasureWanted = true;
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => ({
    text: segment,
    width: measure?.(segment) ?? 1,
  }));
}

export function widthOf(text: string): number {
  if (NARROW_TEXT.test(text)) {
    return text.length;
  }
  return glyphsOf(text).reduce((sum, glyph) => sum + glyph.width, 0);
}

/** As much of the start of `text` as fits. */
function head(text: string, width: number): string {
  const LONGEST_GLYPH = 16;
  let kept = "";
  let used = 0;
  for (const glyph of glyphsOf(text.slice(0, (width + 1) * LONGEST_GLYPH))) {
    used += glyph.width;
    if (used > width) {
      break;
    }
    kept += glyph.text;
  }
  return kept;
}

export function clip(text: string, width: number): string {
  return head(text, width) === text ? text : `${head(text, width - 1)}…`;
}

/** Exactly this wide. */
export function padded(text: string, width: number): string {
  const shown = clip(text, width);
  return shown + " ".repeat(Math.max(0, width - widthOf(shown)));
}

/** Breaks at spaces, and within a word only if it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let rest = text;
  for (let fits = head(rest, width); fits !== rest && fits !== ""; fits = head(rest, width)) {
    const space = rest.lastIndexOf(" ", fits.length);
    const line = space > 0 ? rest.slice(0, space) : fits;
    lines.push(line);
    rest = rest.slice(line.length).trimStart();
  }
  return [...lines, rest];
}
