import path from "node:path";
import envPaths from "env-paths";

/** Where Barrow keeps a player's files. It may not exist yet. */
export function homeFolder(): string {
  return path.resolve(process.env.BARROW_HOME || envPaths("barrow", { suffix: "" }).data);
}
