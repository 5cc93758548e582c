import { spawnSync } from "node:child_process";

const STOPPED = 0;

/**
 * Memory that all threads share: whether the simulation has been stopped, and which programs are running.
 * With it the main thread can end them at once, whatever the other threads are busy with.
 */
export class StopSignal {
  /** The flag, and then a process id or 0 in each slot. */
  readonly cells: Int32Array;

  constructor(cells: Int32Array) {
    this.cells = cells;
  }

  static withSlots(slots: number): StopSignal {
    const bytes = (1 + slots) * Int32Array.BYTES_PER_ELEMENT;
    return new StopSignal(new Int32Array(new SharedArrayBuffer(bytes)));
  }

  get isStopped(): boolean {
    return Atomics.load(this.cells, STOPPED) === 1;
  }

  /** Stops the simulation and every program. */
  stop(): void {
    Atomics.store(this.cells, STOPPED, 1);
    for (let slot = 0; slot < this.cells.length - 1; slot++) {
      this.kill(slot);
    }
  }

  register(slot: number, processId: number): void {
    Atomics.store(this.cells, 1 + slot, processId);
    // A stop that came while the program was starting has missed it.
    if (this.isStopped) {
      this.kill(slot);
    }
  }

  /** Ends a program and its children. Its id is forgotten, since the system may give that to another. */
  kill(slot: number): void {
    const processId = Atomics.exchange(this.cells, 1 + slot, 0);
    if (processId === 0) {
      return;
    }
    if (process.platform === "win32") {
      spawnSync("taskkill", ["/pid", String(processId), "/t", "/f"], { stdio: "ignore" });
      return;
    }
    try {
      process.kill(-processId, "SIGKILL");
    } catch {
      // The whole group has ended already.
    }
  }
}
