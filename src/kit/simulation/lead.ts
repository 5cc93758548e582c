import type { GameOutcome } from "./game.js";
import type { Lead } from "./results.js";
import { Mean, pairedInterval } from "./statistics.js";

/** How far some games are ahead of others on the same seeds. */
export class LeadStats {
  #pairs = 0;
  readonly #score = new Mean();
  readonly #loneWins = { own: 0, rival: 0 };

  add(own: GameOutcome, rival: GameOutcome): void {
    this.#pairs++;
    this.#score.add(own.score - rival.score);
    if ((own.result === "won") !== (rival.result === "won")) {
      this.#loneWins[own.result === "won" ? "own" : "rival"]++;
    }
  }

  get results(): Lead {
    const { own, rival } = this.#loneWins;
    return {
      winRate: this.#pairs === 0 ? 0 : (own - rival) / this.#pairs,
      winRate95: pairedInterval(own, rival, this.#pairs),
      meanScore: this.#score.value,
      meanScore95: this.#score.interval,
    };
  }
}
