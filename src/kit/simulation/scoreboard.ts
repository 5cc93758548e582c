import { gameOf } from "../games.js";
import { AddedStats } from "./added.js";
import { BotStats } from "./bot-stats.js";
import type { GameOutcome } from "./game.js";
import { LeadStats } from "./lead.js";
import { type Baseline, roundsIn, type Scenario, type SimulationPlan } from "./plan.js";
import type { AgainstBuiltIn, BotResults, MapResults, Results, RoundId } from "./results.js";

/** `stats` has one for each contestant. */
interface Totals {
  games: number;
  readonly stats: readonly BotStats[];
}

/** Every contestant's games, counted in all and map by map. */
export class Scoreboard {
  readonly #plan: SimulationPlan;
  readonly #overall: Totals;
  readonly #byMap = new Map<NonNullable<Scenario["map"]>, Totals>();
  /** One for each contestant, if the plan has a baseline. */
  readonly #comparisons: readonly ComparisonStats[];

  constructor(plan: SimulationPlan) {
    this.#plan = plan;
    this.#overall = this.#newTotals();
    const { baseline, contestants } = plan;
    this.#comparisons = baseline
      ? contestants.map(({ name }) => new ComparisonStats(name, baseline))
      : [];
  }

  get rounds(): number {
    return this.#overall.games;
  }

  add({ map }: Scenario, where: RoundId, outcomes: GameOutcome[]): void {
    const all = [this.#overall];
    if (map) {
      const totals = this.#byMap.get(map) ?? this.#newTotals();
      this.#byMap.set(map, totals);
      all.push(totals);
    }
    for (const totals of all) {
      totals.games++;
      outcomes.forEach((outcome, index) => {
        totals.stats[index]?.add(where, outcome, outcomes[0] ?? outcome);
      });
    }
    this.#comparisons.forEach((stats, index) => {
      stats.add(where, outcomes[index] as GameOutcome);
    });
  }

  results(seconds: number): Results {
    const [{ recipe, map }] = this.#plan.scenarios;
    const maps = [...this.#byMap].map(([{ file, name }, totals]): MapResults => {
      return { file, name, games: totals.games, results: resultsOn(totals) };
    });
    return {
      game: recipe.game,
      games: this.rounds,
      seed: this.#plan.firstSeed,
      seconds,
      interrupted: this.rounds < roundsIn(this.#plan),
      results: resultsOn(this.#overall).map((bot, index) => {
        const againstBuiltIn = this.#comparisons[index]?.results;
        return againstBuiltIn ? { ...bot, againstBuiltIn } : bot;
      }),
      ...(map && { maps, brokenMaps: this.#plan.brokenMaps ?? [] }),
    };
  }

  #newTotals(): Totals {
    const { contestants } = this.#plan;
    const stats = contestants.map(({ name }, index) => {
      return new BotStats(name, index === 0 ? undefined : contestants[0]?.name);
    });
    return { games: 0, stats };
  }
}

/** One bot's games with the content files, beside its games without them. */
class ComparisonStats {
  readonly #lead = new LeadStats();
  readonly #builtIn: BotStats;
  readonly #added: AddedStats;

  constructor(bot: string, { recipe, added }: Baseline) {
    this.#builtIn = new BotStats(bot, undefined);
    this.#added = new AddedStats(gameOf(recipe.game).encounters, added);
  }

  add(where: RoundId, outcome: GameOutcome): void {
    const { builtIn, sightings = [] } = outcome;
    if (builtIn) {
      this.#lead.add(outcome, builtIn);
      this.#builtIn.add(where, builtIn, builtIn);
      this.#added.add(sightings);
    }
  }

  get results(): AgainstBuiltIn {
    return { ...this.#lead.results, builtIn: this.#builtIn.results, added: this.#added.results };
  }
}

function resultsOn(totals: Totals): BotResults[] {
  return totals.stats.map((bot) => bot.results);
}
