import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { printable } from "../../engine/text.js";
import { type BrowserStore, unstored } from "../../kit/web/store/browser-store.js";
import { downloadGame } from "./game-menu.js";

function worthKeeping(stores: readonly BrowserStore[]): BrowserStore[] {
  return stores.filter(({ listing }) => !listing.isUntouched);
}

/** It stays up, on every screen, for as long as there is a game that the browser has refused to store. */
export function StorageWarning(): VNode | null {
  const refused = unstored.value;
  useEffect(() => {
    addEventListener("beforeunload", (event) => {
      if (worthKeeping(unstored.value).length > 0) {
        event.preventDefault();
      }
    });
  }, []);
  const latest = refused.at(-1);
  if (!latest) {
    return null;
  }
  const games = [...new Set([...worthKeeping(refused), latest])];
  const downloadAll = (): void => {
    for (const game of games) {
      downloadGame(game);
    }
  };
  const which = games.length > 1 ? `${games.length} games` : printable(latest.listing.progress);
  return (
    <aside class="storage-warning" aria-label="Warning">
      <p>
        <b role="alert">Not saved: {latest.writeError}.</b> Closing this tab would lose {which}.
      </p>
      <button type="button" onClick={downloadAll}>
        Download {games.length > 1 ? "them" : "it"}
      </button>
    </aside>
  );
}
