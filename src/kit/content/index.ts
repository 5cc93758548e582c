// Content files. This folder is slow to import, so the command fetches it only when it has one.

import { BarrowError, badFile, type Problem, ProblemList } from "../../engine/errors.js";
import { freeze } from "../../engine/freeze.js";
import type { GameTypes, Recipe } from "../../engine/game.js";
import {
  CONTENT_OPTION,
  type ContentFile,
  contentFilesIn,
  hasYamlFile,
} from "../../engine/options.js";
import { isOverBytes } from "../../engine/text.js";
import { gameOf } from "../games.js";
import type { ContentFormat } from "./fields.js";
import { blameAmong, overlay } from "./overlay.js";
import { parseContent, type Written } from "./parse.js";

/** By a game's id. */
export type Formats = Readonly<Record<string, ContentFormat<object> | undefined>>;

/** A file that is sound YAML. */
export interface Layer {
  readonly file: ContentFile;
  readonly written: Written;
  readonly problems: ProblemList;
  /** The content before it, and with it. */
  readonly below: unknown;
  readonly laid: unknown;
}

/** It says which of several files its problems are in. */
export class RefusedContent extends BarrowError {
  readonly file: string;

  constructor(file: string, problems: readonly Problem[]) {
    super("bad-content", badFile("bad-content", file, problems).message, problems);
    this.file = file;
  }
}

/** Lays the content files among the options, if there are any, over the built-in content in order. */
export function withContent<T extends GameTypes>(recipe: Recipe<T>, formats: Formats): Recipe<T> {
  const format = formats[recipe.game];
  const files = contentFilesIn(recipe.options);
  if (!format || !hasYamlFile(gameOf(recipe.game).options, recipe.options)) {
    return recipe;
  }
  const laid = files.length > 0 ? layFiles(format, files, formats).content : format.builtIn;
  const content = format.complete?.(laid, recipe.options) ?? laid;
  return freeze({ ...recipe, content }) as Recipe<T>;
}

function checkSize(files: readonly ContentFile[]): void {
  let texts = "";
  for (const file of files) {
    if (isOverBytes(texts + file.content, CONTENT_OPTION.maxBytes)) {
      const problems = new ProblemList();
      problems.error("too-large", (texts && "with those before it, ") + CONTENT_OPTION.overLimit);
      throw refusal(file, problems);
    }
    texts += file.content;
  }
}

/** Conflicts are sought only at the end, since a later file may settle what an earlier one left open. */
export function layFiles<Content>(
  format: ContentFormat<Content>,
  files: readonly ContentFile[],
  formats: Formats,
): { content: Content; layers: Layer[] } {
  checkSize(files);
  const layers: Layer[] = [];
  let content = format.builtIn as Content;
  for (const file of files) {
    const problems = new ProblemList();
    const written = parseContent(file.content, problems);
    const laid = written && overlay(format, content, written, problems);
    if (!laid) {
      throw refusal(file, problems, written && otherGameOf(written, format, formats));
    }
    layers.push({ file, written, problems, below: content, laid });
    content = laid;
  }
  content = format.settle?.(content) ?? content;
  for (const { paths, message } of format.conflicts(content)) {
    const blamed = blameAmong(layers, paths);
    blamed?.layer.problems.error("conflict", message, blamed.place);
  }
  const faulty = layers.find(({ problems }) => !problems.isEmpty);
  if (faulty) {
    throw refusal(faulty.file, faulty.problems);
  }
  return { content, layers };
}

function refusal(file: ContentFile, problems: ProblemList, owner?: string): BarrowError {
  const error = new RefusedContent(file.contentFile ?? "content", problems.toList());
  if (file.contentFile === undefined && /^[\w ./\\:-]{1,4096}\.\w+$/.test(file.content)) {
    error.message += "\ncontent takes a file's text, not its name.";
  }
  if (owner) {
    error.message += `\nThis is a content file for the game "${owner}".`;
  }
  return error;
}

function otherGameOf(written: Written, own: object, formats: Formats): string | undefined {
  return Object.entries(formats).find(([, format]) => {
    return format && format !== own && overlay(format, format.builtIn, written, new ProblemList());
  })?.[0];
}
