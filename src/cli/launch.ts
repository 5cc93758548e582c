#!/usr/bin/env node
// Starts the command's bundle from the bytecode that the build kept, since compiling it takes a third of
// a launch. V8 refuses the bytecode of another version, and then compiles as usual.
import fs from "node:fs";
import Module from "node:module";
import { fileURLToPath } from "node:url";
import vm from "node:vm";

const bundle = fileURLToPath(new URL("./command.js", import.meta.url));

/** V8 checks its own version, but not that the package was packed on the same kind of machine. */
export const bytecodeFile = `${bundle}.${process.platform}-${process.arch}.bytecode`;

export const script = new vm.Script(Module.wrap(fs.readFileSync(bundle, "utf8")), {
  filename: bundle,
  cachedData: fs.existsSync(bytecodeFile) ? fs.readFileSync(bytecodeFile) : undefined,
});

const command = new Module(bundle);
const requireBeside = Module.createRequire(bundle);
// The parts that are loaded later require the bundle, and must get this one.
requireBeside.cache[bundle] = command;
script.runInThisContext()(command.exports, requireBeside, command, bundle);
command.loaded = true;
