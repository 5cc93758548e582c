// Flags, and readers of their values, that several commands share.
import { type Command, InvalidArgumentError, Option } from "commander";
import { ROSTERS, USUAL_MAX_TURNS } from "../bots/index.js";
import { badOption, type ContentInput } from "../engine/options.js";
import { withCommas } from "../engine/text.js";
import type { GameId } from "../start.js";
import { readContentText } from "../storage/content.js";
import { remark } from "../terminal/lines/output.js";

export interface ContentFlags {
  content?: string;
}

export function wholeNumber(low: number, high: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < low || Number(text) > high) {
      const range = `${withCommas(low)} to ${withCommas(high)}`;
      throw new InvalidArgumentError(`It must be a whole number from ${range}.`);
    }
    return Number(text);
  };
}

export function contentOption(game: GameId): Option {
  const help = `lay a YAML file over the built-in content; see "barrow content ${game}"`;
  return new Option("--content <file>", help);
}

export function maxTurnsOption(): Option {
  const help = `give up a bot's game after this many commands (default: ${USUAL_MAX_TURNS})`;
  return new Option("--max-turns <n>", help).argParser(wholeNumber(1, 1_000_000_000));
}

export function describeBots(game: GameId): string {
  const bots = Object.entries(ROSTERS[game].kinds).map(([name, { summary, usualNumber }]) => {
    return { label: usualNumber === undefined ? name : `${name}:${usualNumber}`, summary };
  });
  const width = Math.max(...bots.map(({ label }) => label.length));
  const lines = bots.map(({ label, summary }) => `  ${label.padEnd(width)}  ${summary}`);
  return ["", "Built-in bots:", ...lines].join("\n");
}

/** Commander would read `--seed --json` as a seed called "--json". */
export function refuseSwallowedFlags(command: Command): void {
  for (const option of command.options) {
    const value: unknown = command.getOptionValue(option.attributeName());
    if (value === "--help" || command.options.some((other) => other.long === value)) {
      command.error(`option '${option.flags}' argument missing`);
    }
    if (value === "" && /<(file|folder)/.test(option.flags)) {
      throw badOption(`${option.long} was given an empty name.`);
    }
  }
}

export function contentIn({ content: file }: ContentFlags): ContentInput {
  if (file === undefined) {
    return {};
  }
  const content = readContentText(file);
  if (content.trim() === "") {
    remark([`${file}: warning: the file is empty, so the built-in content is used`]);
  }
  return { content, contentFile: file };
}
