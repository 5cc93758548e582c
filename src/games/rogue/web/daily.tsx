// Today's dungeon. The date is read here, since the screen that links to it may be from yesterday.
import type { VNode } from "preact";
import type { Setup } from "../../../engine/game.js";
import { openSave } from "../../../kit/sessions/saved-game.js";
import { useLoaded } from "../../../kit/web/page/hooks.js";
import { linkTo } from "../../../kit/web/page/links.js";
import { Waiting } from "../../../kit/web/page/page.js";
import { redirect } from "../../../kit/web/page/routes.js";
import { listGames, orNothing } from "../../../kit/web/store/games.js";
import { dailyDate, dailySeed } from "../options.js";
import type { Rogue } from "../types.js";

export function DailyScreen(): VNode {
  useLoaded(async (signal) => {
    const seed = dailySeed(new Date());
    const key = await dailyGameOn(seed);
    signal.throwIfAborted();
    redirect(key ? `#/play/${key}` : linkTo("rogue", { seed }));
  });
  return <Waiting title="Barrow" />;
}

/** The key of the daily game on this seed, if one is under way. Practice on the seed is none. */
async function dailyGameOn(seed: string): Promise<string | undefined> {
  for (const stored of (await listGames()).games) {
    if (stored.game === "rogue" && stored.seed === seed) {
      const saved = await orNothing(async () => openSave(stored.save, "rogue"));
      if (saved && dailyDate(saved.run.setup as Setup<Rogue>)) {
        return stored.key;
      }
    }
  }
  return undefined;
}
