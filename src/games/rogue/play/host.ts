import type { Dialog } from "./dialogs.js";
import type { Hints } from "./hints.js";
import type { Rewind } from "./trials/attempt.js";

/** What the controller needs of a front end. */
export interface ControllerHost {
  /** None while the player has turned them off. */
  hints(): Hints | undefined;
  /** The command that the player chooses in it, if any, goes to `send`. */
  open(dialog: Dialog): void;
  /** The last key does nothing more until it is pressed afresh. */
  stopHeldKey(): void;
  resumeHeldKey(): void;
  /** In a trial that is not stored. The front end then makes a new journal and a new controller. */
  readonly rewind?: ((how: Rewind) => void) | undefined;
  /** For a screen reader: news that is in no frame. */
  announce?(text: string): void;
  onChange?(): void;
}
