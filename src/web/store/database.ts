// Games in the browser's database, each as the very file that the terminal would write. See docs/formats.md.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { GameId } from "../../start.js";

/** Enough to list a game without opening it. */
export interface Listing {
  readonly key: string;
  readonly game: GameId;
  readonly seed: string;
  readonly progress: string;
  /** No turn has been played yet. */
  readonly isUntouched: boolean;
  readonly savedAt: number;
}

export interface StoredGame extends Listing {
  /** Counts the writes, which shows a tab that another has written since it last did. */
  readonly revision: number;
  readonly save: string;
  readonly recording: Uint8Array;
}

interface Schema extends DBSchema {
  saves: { key: string; value: StoredGame };
  /** These two go by the key that the game had as a save, which is its score's id. */
  scores: { key: string; value: string };
  recordings: { key: string; value: Uint8Array };
}

const VERSION = 1;
const STORES = ["saves", "scores", "recordings"] as const;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** Rejects if the storage is blocked, and tries afresh the next time. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    opening = undefined;
  };
  try {
    opening ??= openDB<Schema>("barrow", VERSION, {
      upgrade(fresh) {
        for (const store of STORES) {
          fresh.createObjectStore(store);
        }
      },
      // A later version, in another tab, must not have to wait for this one.
      blocking(_from, _to, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    return await opening;
  } catch (error) {
    forget();
    throw error;
  }
}

/**
 * With a score, the save gives way to that in the same transaction, so a game counts exactly once.
 * False, with nothing written, unless this is the revision after the stored one.
 */
export async function storeGame(game: StoredGame, score: string | undefined): Promise<boolean> {
  const { key } = game;
  const transaction = (await database()).transaction(STORES, "readwrite");
  const saves = transaction.objectStore("saves");
  const write = async (): Promise<boolean> => {
    const stored = await saves.get(key);
    if ((stored?.revision ?? 0) !== game.revision - 1) {
      return false;
    }
    if (score === undefined) {
      await saves.put(game, key);
    } else {
      await transaction.objectStore("recordings").put(game.recording, key);
      await transaction.objectStore("scores").put(score, key);
      await saves.delete(key);
    }
    return true;
  };
  const [isWritten] = await Promise.all([write(), transaction.done]);
  return isWritten;
}
