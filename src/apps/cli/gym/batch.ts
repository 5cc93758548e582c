// The environments of one Python object, which are stepped together.
import { type Recipe, rowOf } from "../../../engine/game.js";
import { doomEncoding } from "../../../games/doom/gym/index.js";
import { rogueEncoding } from "../../../games/rogue/gym/index.js";
import { Block } from "../../../kit/gym/block.js";
import { type Encoding, observedArrays } from "../../../kit/gym/encoding.js";
import { Environment, OUTCOME, type Settings } from "./environment.js";

const ENCODINGS: Readonly<Record<string, Encoding>> = { rogue: rogueEncoding, doom: doomEncoding };

export function hasEncoding(game: string): boolean {
  return Object.hasOwn(ENCODINGS, game);
}

export function encodingOf(game: string): Encoding {
  return rowOf(ENCODINGS, game);
}

export class Batch {
  readonly settings: Settings;
  readonly environments: readonly Environment[];
  readonly block: Block;

  /** It has an environment for each recipe. */
  constructor(settings: Settings, recipes: readonly Recipe[]) {
    const encoding = encodingOf(settings.game);
    const observed = settings.framing ? observedArrays(encoding, settings.framing) : [];
    this.settings = settings;
    this.block = new Block([OUTCOME, ...observed], recipes.length);
    const encoder = settings.framing && encoding.createEncoder(this.block, settings.framing);
    const outcomes = this.block.float64(OUTCOME.name);
    const shared = { settings, encoding, encoder: encoder ?? undefined, outcomes };
    this.environments = recipes.map((recipe, index) => new Environment(shared, index, recipe));
  }

  at(index: number): Environment {
    const environment = this.environments[index];
    if (!environment) {
      throw new RangeError(`there is no environment ${index}`);
    }
    return environment;
  }

  /** Those that have a seed start a new game in place of their action. */
  step(actions: Uint8Array, seeds: Readonly<Record<number, string>>): void {
    this.environments.forEach((environment, index) => {
      const seed = seeds[index];
      if (seed === undefined) {
        environment.act(actions[index] ?? 0);
      } else {
        environment.reset(seed);
      }
    });
  }

  copy(): Batch {
    const recipes = this.environments.map(({ recipe }) => recipe);
    const copy = new Batch(this.settings, recipes);
    for (const [index, original] of this.environments.entries()) {
      copy.at(index).copyFrom(original);
    }
    return copy;
  }

  close(): void {
    for (const environment of this.environments) {
      environment.close();
    }
  }
}
