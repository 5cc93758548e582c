// Runs `barrow content check`.
import { BarrowError, formatProblem } from "../../engine/errors.js";
import {
  CONTENT_OPTION,
  type ContentFile,
  contentInputOf,
  readOptions,
} from "../../engine/options.js";
import { counted } from "../../engine/text.js";
import type { ContentFormat } from "../../kit/content/fields.js";
import { RefusedContent } from "../../kit/content/index.js";
import { type Review, reviewContent } from "../../kit/content/review.js";
import { loadFormats } from "../../kit/start.js";
import { describeChanges } from "../../kit/terminal/content-changes.js";
import { EXIT_FAILED } from "../../kit/terminal/exit.js";
import { readOptionFile } from "../../kit/terminal/flags.js";
import { printJson, printLaidOut } from "../../kit/terminal/lines/output.js";

export async function checkContent(
  game: string,
  format: ContentFormat<object>,
  names: readonly string[],
  isJson: boolean,
): Promise<void> {
  let review: Review;
  try {
    const files = names.map(readFile);
    // For its limit on the number of files.
    readOptions({ content: CONTENT_OPTION }, contentInputOf(files));
    review = reviewContent(format, files, await loadFormats());
  } catch (error) {
    if (!(isJson && error instanceof RefusedContent)) {
      throw error;
    }
    process.exitCode = EXIT_FAILED;
    const problems = error.problems.map((problem) => ({ file: error.file, ...problem }));
    return printJson({ game, ok: false, changes: [], problems });
  }
  const { changes, warnings } = review;
  if (isJson) {
    return printJson({ game, ok: true, changes: changes.flat(), problems: warnings });
  }
  return printLaidOut(() => [
    ...names.flatMap((name, index) => [...describeChanges(name, changes[index] ?? []), ""]),
    ...warnings.map((warning) => formatProblem(warning.file, warning)),
    warnings.length > 0 ? `No errors, and ${counted(warnings.length, "warning")}.` : "No errors.",
  ]);
}

function readFile(name: string): ContentFile {
  try {
    return { content: readOptionFile("content", CONTENT_OPTION, name), contentFile: name };
  } catch (error) {
    throw error instanceof BarrowError ? new RefusedContent(name, error.problems) : error;
  }
}
