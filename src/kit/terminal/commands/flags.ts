// Flags, and readers of their values, that several commands share.
import { type Command, InvalidArgumentError, Option } from "commander";
import { badOption, type ContentInput, contentInputOf } from "../../../engine/options.js";
import { listed, withCommas } from "../../../engine/text.js";
import { ROSTERS, USUAL_MAX_TURNS } from "../../bots/index.js";
import { readContentText } from "../../files/content.js";
import type { GameId } from "../../start.js";
import { remark } from "../lines/output.js";

export interface ContentFlags {
  content?: string[];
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
  const help = `lay a YAML file over the built-in content; repeat it for more; see "barrow content ${game}"`;
  return new Option("--content <file>", help).argParser(collect);
}

function collect(file: string, earlier: readonly string[] = []): string[] {
  return [...earlier, file];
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
    const values: unknown[] = [command.getOptionValue(option.attributeName())].flat();
    const isFlag = (value: unknown): boolean =>
      value === "--help" || command.options.some((other) => other.long === value);
    if (values.some(isFlag)) {
      command.error(`option '${option.flags}' argument missing`);
    }
    if (values.includes("") && takesPath(option)) {
      throw badOption(`${option.long} was given an empty name.`);
    }
  }
}

function takesPath(option: Option): boolean {
  return /<(file|folder)/.test(option.flags);
}

/** Commander keeps only the last value of a repeated flag. Covers the commands within `command` too. */
export function warnOfDroppedPaths(command: Command): void {
  for (const option of command.options.filter(
    (each) => takesPath(each) && each.parseArg !== collect,
  )) {
    const given = new Set<string>();
    command.on(`option:${option.name()}`, (name: string) => given.add(name));
    command.hook("preAction", () => {
      const used: string = command.getOptionValue(option.attributeName());
      const dropped = [...given].filter((name) => name !== used);
      if (dropped.length > 0) {
        const choice = `${used} is used, and not ${listed(dropped, "or")}`;
        remark([`warning: ${option.long} counts only once, so ${choice}`]);
      }
    });
  }
  command.commands.forEach(warnOfDroppedPaths);
}

export function contentIn({ content: names = [] }: ContentFlags): ContentInput {
  const files = names.map((name) => ({ content: readContentText(name), contentFile: name }));
  for (const { contentFile } of files.filter(({ content }) => content.trim() === "")) {
    remark([`${contentFile}: warning: the file is empty, so it changes nothing`]);
  }
  return contentInputOf(files);
}
