// Today's dungeon. The date is read here, since the screen that links to it may be from yesterday.
import type { VNode } from "preact";
import { useLoaded } from "../../../kit/web/page/hooks.js";
import { linkTo } from "../../../kit/web/page/links.js";
import { Waiting } from "../../../kit/web/page/page.js";
import { redirect } from "../../../kit/web/page/routes.js";
import { dailyGameOn } from "../../../kit/web/store/games.js";
import { dailySeed } from "../play/daily.js";

export function DailyScreen(): VNode {
  useLoaded(async (signal) => {
    const seed = dailySeed(new Date());
    const key = await dailyGameOn(seed);
    signal.throwIfAborted();
    redirect(key ? `#/play/${key}` : linkTo("rogue", { seed }));
  });
  return <Waiting title="Barrow" />;
}
