// The library's types as the compiler sees them, spelt out to a line for each field and each word that it may hold.
import path from "node:path";
import ts from "typescript";
import { GAMES } from "../../src/apps/library/games.js";
import { ROOT } from "../support/command.js";

const LIBRARY = path.join(ROOT, "src", "apps", "library", "index.ts");
const ROGUE = path.join(ROOT, "src", "apps", "library", "rogue.ts");
const PROBE = path.join(ROOT, "src", "probe.ts");

const FOR_EACH_GAME = ["Frame", "Options", "Run"].flatMap((name) => {
  return Object.keys(GAMES).map((game) => `${name}<"${game}">`);
});
const EXPORTED = ["BarrowError", "GameId", "Problem", "Save", ...FOR_EACH_GAME];

/** A file that names each type to spell out. It exists only in memory. */
const PROBE_TEXT = `
  import type * as library from "./apps/library/index.js";
  export interface Probe {
    ${EXPORTED.map((name) => `${JSON.stringify(name)}: library.${name};`).join("\n")}
    start: typeof library.start;
    load: typeof library.load;
    forecast: typeof import("./apps/library/rogue.js").forecast;
    Forecast: ReturnType<Probe["forecast"]>;
    "sim --json": import("./kit/simulation/results.js").Results & { game: library.GameId };
    "odds --json": import("./games/small/frame/classic/odds.js").Odds;
    "scores --json": { games: (import("./kit/scores/score.js").Score & { game: library.GameId })[] };
    "map check --json": import("./games/doom/content/map/read.js").MapFacts;
  }`;

function compile() {
  const config = ts.getParsedCommandLineOfConfigFile(path.join(ROOT, "tsconfig.json"), {}, ts.sys);
  const host = ts.createCompilerHost(config.options);
  const { readFile } = host;
  host.readFile = (file) => (path.resolve(file) === PROBE ? PROBE_TEXT : readFile(file));
  return ts.createProgram([PROBE], config.options, host);
}

export function typeLines() {
  const program = compile();
  const checker = program.getTypeChecker();
  const exportsOf = (file) => {
    return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  };
  const [probe] = exportsOf(PROBE);
  const roots = checker
    .getPropertiesOfType(checker.getDeclaredTypeOfSymbol(probe))
    .map((symbol) => [checker.getTypeOfSymbol(symbol), symbol.name]);
  const speller = new Speller(checker, new Map(roots));
  return [
    ...exportsOf(LIBRARY).map(({ name }) => `export ${name}`),
    ...exportsOf(ROGUE).map(({ name }) => `export ${name} from barrow/rogue`),
    ...roots.flatMap(([type, name]) => speller.spellOut(type, name)),
  ];
}

const isLiteral = (type) => type.isStringLiteral() || type.isNumberLiteral();
const isComposite = (type) => type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection);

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
    const plain = (type) => this.checker.typeToString(type).replace(/^Run<.+ \| .+>$/, "Run");
    const print = (type) => this.names.get(type) ?? plain(type);
    const parameters = signature.parameters.map((parameter, index) => {
      return `${place}(argument ${index + 1}): ${print(this.checker.getTypeOfSymbol(parameter))}`;
    });
    return [...parameters, `${place}(): ${print(signature.getReturnType())}`];
  }
}
