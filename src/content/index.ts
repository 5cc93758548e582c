// Content files. This folder is slow to import, so the command fetches it only when it has one.
import { badFile } from "../engine/errors.js";
import { freeze } from "../engine/freeze.js";
import type { Recipe } from "../engine/game.js";
import { type ContentInput, MAX_CONTENT_BYTES, OVER_CONTENT_LIMIT } from "../engine/options.js";
import { ProblemList } from "../engine/problems.js";
import { isOverBytes } from "../engine/text.js";
import type { GameId, PartsOf } from "../games/index.js";
import type { ContentFormat } from "./fields.js";
import { overlay } from "./overlay.js";
import { parseContent } from "./parse.js";
import { rogueFormat } from "./rogue.js";
import { smallFormat } from "./small/index.js";

export const FORMATS: { readonly [Id in GameId]?: ContentFormat<PartsOf<Id>["content"]> } = {
  rogue: rogueFormat,
  small: smallFormat,
};

/** Lays the text of the option `content`, if there is one, over the built-in content. */
export function withContent<Id extends GameId>(recipe: Recipe<PartsOf<Id>>): Recipe<PartsOf<Id>> {
  const format = FORMATS[recipe.game as Id];
  const { content: text, contentFile }: ContentInput = recipe.options;
  if (!format || text === undefined) {
    return recipe;
  }
  const problems = new ProblemList();
  const content = readContent(format, text, problems);
  if (content) {
    return freeze({ ...recipe, content }) as Recipe<PartsOf<Id>>;
  }
  const error = badFile("bad-content", contentFile ?? "content", problems.toList());
  if (contentFile === undefined && /^[\w ./\\:-]+\.\w+$/.test(text)) {
    error.message += "\ncontent takes a file's text, not its name.";
  }
  const owner = gameThatReads(text);
  if (owner) {
    error.message += `\nThis is a content file for the game "${owner}".`;
  }
  throw error;
}

function gameThatReads(text: string): string | undefined {
  const formats = Object.entries(FORMATS) as [string, ContentFormat<unknown>][];
  return formats.find(([, format]) => readContent(format, text, new ProblemList()))?.[0];
}

function readContent<Content>(
  format: ContentFormat<Content>,
  text: string,
  problems: ProblemList,
): Content | undefined {
  if (isOverBytes(text, MAX_CONTENT_BYTES)) {
    problems.error("too-large", OVER_CONTENT_LIMIT);
    return undefined;
  }
  const written = parseContent(text, problems);
  return written && overlay(format, written, problems);
}
