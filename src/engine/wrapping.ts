const OPENING_FENCE = /^(\s*)```[\w-]*(?=[ \t]*[\r\n])/;
const FENCE = "```";
const END_OF_FILE_MARK = "\x1a";

/**
 * A user's file without what was put around it on its way: a BOM, DOS's mark for the end, or the fences
 * that it had in Markdown. Every line keeps its number.
 */
export function unwrapped(file: string): string {
  const text = file.replace(/^\uFEFF/, "");
  const body = text.trimEnd();
  if (body.endsWith(END_OF_FILE_MARK)) {
    return body.slice(0, -END_OF_FILE_MARK.length);
  }
  const isFenced = OPENING_FENCE.test(body) && body.endsWith(FENCE);
  return isFenced ? body.slice(0, -FENCE.length).replace(OPENING_FENCE, "$1") : text;
}
