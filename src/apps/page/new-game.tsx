// A game's options, before it starts.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readSeed } from "../../engine/options.js";
import { prepare } from "../../kit/start.js";
import { showError } from "../../kit/web/page/dialogs.js";
import { TextField } from "../../kit/web/page/fields.js";
import { linkTo } from "../../kit/web/page/links.js";
import { OptionFields } from "../../kit/web/page/option-fields.js";
import { Page } from "../../kit/web/page/page.js";
import { go, type Route } from "../../kit/web/page/routes.js";
import { beginGame } from "../../kit/web/store/games.js";
import { frontEndOf } from "./games.js";

export function NewGameScreen({ subject }: Route): VNode {
  const frontEnd = frontEndOf(subject);
  const { game } = frontEnd;
  const { id, title, pitch } = game;
  const [options, setOptions] = useState<object>({});
  const [typedSeed, setSeed] = useState("");

  const seed = typedSeed.trim() || undefined;

  const start = async (isForBot: boolean): Promise<void> => {
    try {
      const recipe = await prepare(game, options);
      const bot = isForBot && game.bots.usual(recipe.options);
      go(bot ? linkTo(id, { ...options, seed, bot }) : beginGame(recipe, readSeed(seed)).hash);
    } catch (error) {
      showError("This cannot be played", error);
    }
  };
  return (
    <Page title={title}>
      <p class="pitch">{pitch}</p>
      <OptionFields
        frontEnd={frontEnd}
        options={options}
        onChange={(change) => setOptions((old) => ({ ...old, ...change }))}
      />
      <form
        class="buttons start"
        onSubmit={(event) => {
          event.preventDefault();
          start(false);
        }}
      >
        <TextField label="Seed" placeholder="A fresh one" value={typedSeed} onChange={setSeed} />
        <button type="submit" class="primary">
          Play
        </button>
        <button type="button" onClick={() => start(true)}>
          Watch a bot
        </button>
      </form>
    </Page>
  );
}
