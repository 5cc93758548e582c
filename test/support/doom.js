import { start } from "../../src/apps/library/index.js";
import { rowsOf } from "./drawing.js";

export function scenario(drawing, { win = 1, seed = 1, ...options } = {}) {
  return start("doom", { seed, map: [`win ${win}`, ...rowsOf(drawing)].join("\n"), ...options });
}

export const replies = (run, ...commands) => commands.flatMap((command) => run.send(command).text);
