// Opens a link to a game: for the player, or for a bot if the link names one.
import type { VNode } from "preact";
import type { Recipe } from "../../engine/game.js";
import { readSeed } from "../../engine/options.js";
import type { Rogue } from "../../games/rogue/types.js";
import { autopilotFor, findBot } from "../../kit/bots/index.js";
import { gameOf, isBrief } from "../../kit/games.js";
import { recordBot } from "../../kit/recordings/recorder.js";
import { Recording } from "../../kit/recordings/recording.js";
import { freshSeed, prepare, startFrom } from "../../kit/start.js";
import { inSlices, useLoaded } from "../../kit/web/page/hooks.js";
import { linkTo, optionsInLink } from "../../kit/web/page/links.js";
import { Waiting } from "../../kit/web/page/page.js";
import { type Route, redirect, rename } from "../../kit/web/page/routes.js";
import { beginGame } from "../../kit/web/store/games.js";
import { gzip } from "../../kit/web/store/gzip.js";
import { ReplayScreen } from "./replay-screen.js";
import { TrialScreen } from "./trial.js";

export function LinkScreen({ screen, query }: Route): VNode {
  const opened = useLoaded(async (signal): Promise<Recording | Recipe<Rogue> | undefined> => {
    const game = gameOf(screen);
    const { bot, ...options } = optionsInLink(game.options, query);
    const recipe = await prepare(game, options);
    const chosenSeed = readSeed(options.seed);
    signal.throwIfAborted();
    if (bot === undefined && isBrief(recipe)) {
      return recipe as Recipe<Rogue>;
    }
    if (bot === undefined) {
      redirect(beginGame(recipe, chosenSeed).hash);
      return undefined;
    }
    const seed = chosenSeed ?? freshSeed();
    const playing = playedBy(String(bot), recipe, seed);
    rename(linkTo(recipe.game, { ...options, seed, bot }));
    return inSlices(playing, signal);
  });
  if (opened) {
    return opened instanceof Recording ? (
      <ReplayScreen recording={opened} />
    ) : (
      <TrialScreen recipe={opened} />
    );
  }
  return <Waiting title="Barrow">{query.has("bot") ? "The bot is playing…" : undefined}</Waiting>;
}

/** The whole game first, which takes a moment and lets the spectator scrub through it. */
function* playedBy(bot: string, recipe: Recipe, seed: string): Generator<void, Recording> {
  const autopilot = autopilotFor(findBot(recipe.game, bot));
  const { run, recorder } = recordBot(gzip, startFrom(recipe, seed), autopilot.name);
  const nextCommand = autopilot.takeOver(run);

  while (run.frame.status === "playing") {
    run.send(nextCommand());
    yield;
  }
  return new Recording(recorder.toBytes(), gzip);
}
