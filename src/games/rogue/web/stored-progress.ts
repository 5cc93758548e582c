// The player's progress, in this browser.
import { readLocalText, watchLocal, writeLocalText } from "../../../kit/web/store/local.js";
import { ProgressStore } from "../play/progress/store.js";

const NAME = "progress";

export const storedProgress = new ProgressStore(
  {
    name: "this browser",
    read: () => readLocalText(NAME),
    update(next) {
      const text = next();
      return text && writeLocalText(NAME, text);
    },
  },
  () => new Date(),
);

// This storage has no lock. If two tabs write at the same moment, the loser puts its part back.
watchLocal(NAME, () => storedProgress.add({}));
