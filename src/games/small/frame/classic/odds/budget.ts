export class OverBudget extends Error {}

/** A number costs this many steps to keep, which also bounds the memory. */
const STEPS_TO_KEEP = 20;

/** A limit on work. It counts steps and not time, so every machine refuses the same content. */
export class Budget {
  #left: number;

  constructor(steps: number) {
    this.#left = steps;
  }

  /** Called before the work is done. */
  spend(steps: number): void {
    this.#left -= steps;
    if (this.#left < 0) {
      throw new OverBudget();
    }
  }

  allocate(length: number): Float64Array {
    const STEPS_TO_MAKE = 500;
    this.spend(STEPS_TO_MAKE + length * STEPS_TO_KEEP);
    return new Float64Array(length);
  }
}
