import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { printable } from "../../engine/text.js";
import { useWatched } from "../page/watched.js";
import { unstored } from "../store/keeper.js";
import { downloadGame } from "./game-menu.js";

/** It stays up, on every screen, for as long as the latest game that the browser refused is not stored. */
export function StorageWarning(): VNode | null {
  const keeper = useWatched(unstored).at(-1);
  useEffect(() => {
    const askFirst = (event: Event): void => {
      if (unstored.value.some(({ listing }) => !listing.isUntouched)) {
        event.preventDefault();
      }
    };
    addEventListener("beforeunload", askFirst);
  }, []);
  if (!keeper) {
    return null;
  }
  return (
    <aside class="storage-warning" aria-label="Warning">
      <p role="alert">
        <b>Not saved: {keeper.trouble}.</b> The game lasts only as long as this tab.
      </p>
      <button
        type="button"
        title={printable(keeper.listing.progress)}
        onClick={() => downloadGame(keeper)}
      >
        Download it
      </button>
    </aside>
  );
}
