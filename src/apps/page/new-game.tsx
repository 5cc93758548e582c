// A game's options, before it starts.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { oneOf, readSeed } from "../../engine/options.js";
import { ROSTERS } from "../../kit/bots/index.js";
import { GAME_CARDS } from "../../kit/play/games.js";
import { type GameId, type Options, prepareWhole } from "../../kit/start.js";
import { showError } from "../../kit/web/page/dialogs.js";
import { TextField } from "../../kit/web/page/fields.js";
import { linkTo } from "../../kit/web/page/links.js";
import { Page } from "../../kit/web/page/page.js";
import { go, type Route } from "../../kit/web/page/routes.js";
import { beginGame } from "../../kit/web/store/games.js";
import { GAME_IDS } from "../library/games.js";
import { FRONT_ENDS } from "./games.js";

export function NewGameScreen({ subject }: Route): VNode {
  return <NewGame id={oneOf("game", subject, GAME_IDS)} />;
}

function NewGame<Id extends GameId>({ id }: { id: Id }): VNode {
  const [options, setOptions] = useState({} as Options<Id>);
  const [typedSeed, setSeed] = useState("");
  const { Fields } = FRONT_ENDS[id];
  const { title, pitch } = GAME_CARDS[id];
  const seed = typedSeed.trim() || undefined;

  const start = async (isForBot: boolean): Promise<void> => {
    try {
      const recipe = await prepareWhole(id, options);
      const bot = isForBot && ROSTERS[id].usual(recipe.options);
      go(bot ? linkTo(id, { ...options, seed, bot }) : beginGame(recipe, readSeed(seed)).hash);
    } catch (error) {
      showError("This cannot be played", error);
    }
  };
  return (
    <Page title={title}>
      <p class="pitch">{pitch}</p>
      <Fields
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
