// The library's types as the compiler sees them, spelt out to a line for each field and each word that it may hold.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { GAMES } from "../../src/apps/library/games.js";
import { ROOT } from "../support/command.js";

const SOURCES = path.join(ROOT, "src");
const PROBE = path.join(SOURCES, "probe.ts");

const { exports } = JSON.parse(fs.readFileSync(path.join(ROOT, "package.json"), "utf8"));

/** Each entry point of the package, and its source. */
const ENTRIES = Object.entries(exports).map(([subpath, { default: built }]) => ({
  entry: path.posix.join("barrow", subpath),
  module: built.replace("./dist/", "./"),
  file: path.join(SOURCES, built.replace("./dist/", "").replace(/\.js$/, ".ts")),
}));

const forEachGame = (name) => Object.keys(GAMES).map((game) => `${name}<"${game}">`);

const CORE_TYPES = ["BarrowError", "GameId", "Problem", "Save"].concat(
  ["Frame", "Options", "Run"].flatMap(forEachGame),
);

/** These are only named where they are used again. The list is closed, since one more would change lines. */
const CORE = `
  import type * as library from "./apps/library/index.js";
  export interface Core {
    ${CORE_TYPES.map((name) => `${JSON.stringify(name)}: library.${name};`).join("\n")}
    start: typeof library.start;
    load: typeof library.load;
    forecast: typeof import("./apps/library/rogue.js").forecast;
    Forecast: ReturnType<Core["forecast"]>;
    "sim --json": import("./kit/simulation/results.js").Results & { game: library.GameId };
    "odds --json": import("./games/small/frame/classic/odds.js").Odds;
    "scores --json": { games: (import("./kit/scores/score.js").Score & { game: library.GameId })[] };
    "map check --json": import("./games/doom/content/map/read.js").MapFacts;
  }`;

const config = ts.getParsedCommandLineOfConfigFile(path.join(ROOT, "tsconfig.json"), {}, ts.sys);

/** With a file that exists only in memory, and names each type to spell out. */
function compile(probeText, earlier) {
  const host = ts.createCompilerHost(config.options);
  const { getSourceFile } = host;
  host.getSourceFile = (file, version) => {
    return path.resolve(file) === PROBE
      ? ts.createSourceFile(file, probeText, version)
      : (earlier?.getSourceFile(file) ?? getSourceFile(file, version));
  };
  return ts.createProgram([PROBE, ...ENTRIES.map(({ file }) => file)], config.options, host);
}

function exportsOf(program, file) {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  if (!source) {
    throw new Error(`package.json exports ${file}, which is not there`);
  }
  return checker.getExportsOfModule(checker.getSymbolAtLocation(source));
}

/** The probe's fields for one export. A type that takes a game's id has one for each game. */
function fieldsFor(checker, exported, { entry, module }) {
  const { name } = exported;
  const symbol =
    exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const field = (label, type) => `${JSON.stringify(`${entry} ${label}`)}: ${type};`;
  if (!(symbol.flags & ts.SymbolFlags.Type)) {
    return [field(name, `typeof import("${module}").${name}`)];
  }
  const takesGame = symbol.declarations[0].typeParameters?.[0].constraint?.getText() === "GameId";
  return (takesGame ? forEachGame(name) : [name]).map((type) => {
    return field(type, `import("${module}").${type}`);
  });
}

export function typeLines() {
  const first = compile(CORE);
  const exported = ENTRIES.flatMap((entry) => {
    return exportsOf(first, entry.file).map((symbol) => ({ symbol, ...entry }));
  });
  const fields = exported
    .filter(({ entry }) => entry !== "barrow")
    .flatMap(({ symbol, ...entry }) => fieldsFor(first.getTypeChecker(), symbol, entry));
  const program = compile(`${CORE}\nexport interface Others { ${fields.join("\n")} }`, first);
  const [error] = program.getSemanticDiagnostics(program.getSourceFile(PROBE));
  if (error) {
    throw new Error(ts.flattenDiagnosticMessageText(error.messageText, "\n"));
  }
  const checker = program.getTypeChecker();
  const [core, others] = exportsOf(program, PROBE).map((probe) => {
    return checker
      .getPropertiesOfType(checker.getDeclaredTypeOfSymbol(probe))
      .map((symbol) => [checker.getTypeOfSymbol(symbol), symbol.name]);
  });
  const speller = new Speller(checker, new Map(core));
  return [
    ...exported.map(({ symbol: { name }, entry }) => {
      return entry === "barrow" ? `export ${name}` : `export ${name} from ${entry}`;
    }),
    ...core.flatMap(([type, name]) => speller.spellOut(type, name)),
    ...others.flatMap(([type, name]) => speller.linesOf(type, name)),
  ];
}

const isLiteral = (type) => type.isStringLiteral() || type.isNumberLiteral();
const isComposite = (type) => type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection);

/** A class or interface of the platform, such as AbortSignal, whose fields are not ours to promise. */
const isForeign = ({ symbol }) =>
  symbol?.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface) &&
  !path.resolve(symbol.declarations[0].getSourceFile().fileName).startsWith(SOURCES);

class Speller {
  /** A type that has lines of its own is only named where it is used again. */
  constructor(checker, names) {
    this.checker = checker;
    this.names = names;
  }

  linesOf(type, place) {
    const name = this.names.get(type);
    return name ? [`${place}: ${name}`] : this.spellOut(type, place);
  }

  /** A word has a line to itself, so that another may join it. A new `null` changes a line. */
  spellOut(type, place) {
    const members = type.isUnion() ? type.types : [type];
    const print = (member) => this.checker.typeToString(member);
    const plain = members.filter((member) => !isLiteral(member) && !isComposite(member));
    const kinds = plain.map(print).sort().join(" | ").replace("false | true", "boolean");
    return [
      ...(kinds ? [`${place}: ${kinds}`] : []),
      ...members.filter(isLiteral).map((member) => `${place}: ${print(member)}`),
      ...members.filter(isComposite).flatMap((member) => {
        const name = member !== type && this.names.get(member);
        return name ? [`${place}: ${name}`] : this.partsOf(member, place);
      }),
    ];
  }

  partsOf(type, place) {
    const { checker } = this;
    const [signature] = type.getCallSignatures();
    if (signature) {
      return this.callOf(signature, place);
    }
    if (checker.isArrayLikeType(type)) {
      return this.linesOf(type.getNumberIndexType(), `${place}[]`);
    }
    if (isForeign(type)) {
      return [`${place}: ${checker.typeToString(type)}`];
    }
    const rows = type.getStringIndexType();
    const fields = this.eventsOf(type, place).flatMap((owner) => this.fieldsOf(type, owner));
    return [...(rows ? this.linesOf(rows, `${place}.*`) : []), ...fields];
  }

  /** Each type of event has fields of its own. */
  eventsOf(type, place) {
    const tag = place.endsWith(".events[]") && type.getProperty("type");
    if (!tag) {
      return [place];
    }
    const words = this.checker.getTypeOfSymbol(tag);
    const owners = words.isUnion() ? words.types : [words];
    return owners.map(({ value }) => place.replace(/\[]$/, `[${value}]`));
  }

  fieldsOf(type, place) {
    return this.checker.getPropertiesOfType(type).flatMap((field) => {
      return this.linesOf(this.checker.getTypeOfSymbol(field), `${place}.${field.name}`);
    });
  }

  callOf(signature, place) {
    // The compiler spells out a default type argument, or not, by where the type is declared.
    const plain = (type) => {
      const text = this.checker.typeToString(type);
      return text.replace(/^Run<.+ \| .+>$/, "Run").replace(/<("\w+" \| )+"\w+">/g, "");
    };
    const print = (type) => this.names.get(type) ?? plain(type);
    const parameters = signature.parameters.map((parameter, index) => {
      return `${place}(argument ${index + 1}): ${print(this.checker.getTypeOfSymbol(parameter))}`;
    });
    return [...parameters, `${place}(): ${print(signature.getReturnType())}`];
  }
}
