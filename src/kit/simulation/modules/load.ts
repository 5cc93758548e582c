// Loads a user's module, in any of the forms that the manual allows.
import fs from "node:fs";
import modules, { createRequire, register } from "node:module";
import { pathToFileURL } from "node:url";
import type { Frame } from "../../../engine/game.js";
import { PACKAGE_FILE } from "../../files/built-files.js";
import { causeOf } from "../../files/files.js";

export interface UsersBot {
  choose(frame: Frame): unknown;
}

/** The module is not a bot, for a reason that Barrow can name. */
export class NotABot extends Error {}

const FORMS = "a function (frame) => command, or a class or an object with choose(frame)";

/** Looks "barrow" up from within this package, which finds itself by name. */
const OWN_PACKAGE_HOOK = `export function resolve(name, context, next) {
  const isOurs = name.split("/")[0] === "barrow";
  return next(name, isOurs ? { ...context, parentURL: ${JSON.stringify(PACKAGE_FILE.href)} } : context);
}`;

/** Gives what makes the bot of each game. */
export async function loadBot(file: string): Promise<() => UsersBot> {
  try {
    fs.accessSync(file, fs.constants.R_OK);
  } catch (error) {
    throw new NotABot(`${file}: ${causeOf(error)}`);
  }
  if (/\.[cm]?ts$/.test(file) && !Reflect.get(process.features, "typescript")) {
    throw new NotABot("This Node.js does not run TypeScript. Compile it, or use 22.18 or later.");
  }
  await lendBarrow(file);
  const exports: unknown = await import(pathToFileURL(file).href);
  // What a compiler has turned into CommonJS has its default export one step further in.
  const exported = defaultOf(defaultOf(exports));
  if (typeof exported === "function" && isClass(exported)) {
    return () => {
      const bot: unknown = Reflect.construct(exported, []);
      if (!canChoose(bot)) {
        throw new NotABot("Its class has no method choose(frame).");
      }
      return bot;
    };
  }
  const bot = typeof exported === "function" ? { choose: exported } : exported;
  if (!canChoose(bot)) {
    throw new NotABot(`Its default export must be ${FORMS}.`);
  }
  return () => bot;
}

/** So that a module can import "barrow" where that is a clone, or is installed globally. */
async function lendBarrow(file: string): Promise<void> {
  try {
    createRequire(file).resolve("barrow");
  } catch {
    const hook = `data:text/javascript,${encodeURIComponent(OWN_PACKAGE_HOOK)}`;
    // Node.js 20 has only the older of the two, which Node.js 26 warns of.
    const { registerHooks } = modules as { registerHooks?(hooks: unknown): void };
    if (registerHooks) {
      registerHooks(await import(hook));
    } else {
      register(hook);
    }
  }
}

function defaultOf(exports: unknown): unknown {
  return Object(exports).default ?? exports;
}

function isClass(value: { readonly prototype?: unknown }): boolean {
  return canChoose(value.prototype) || /^class\b/.test(Function.prototype.toString.call(value));
}

function canChoose(value: unknown): value is UsersBot {
  return typeof Object(value).choose === "function";
}
