import path from "node:path";
import { forShell } from "../text/shell.js";

/** How this user starts Barrow, for advice that is meant to be typed. A clone has no `barrow`. */
export function invocation(): string {
  const [, script = ""] = process.argv;
  if (path.basename(script) === "barrow.mjs") {
    const file = path.relative(process.cwd(), script).replace(/^-/, "./-");
    return `node ${forShell(file, process.platform)}`;
  }
  const isByNpx = /^["']?barrow\b/.test(process.env.npm_lifecycle_script ?? "");
  return isByNpx ? "npx barrow" : "barrow";
}
