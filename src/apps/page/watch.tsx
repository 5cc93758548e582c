// The built-in bots, to choose one to watch.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { capitalized } from "../../engine/text.js";
import { gameIds, gameOf } from "../../kit/games.js";
import { FileButton, NumberField, TextField } from "../../kit/web/page/fields.js";
import { linkTo } from "../../kit/web/page/links.js";
import { Page } from "../../kit/web/page/page.js";
import { Icon } from "../../kit/web/page/parts.js";
import { openFiles } from "./files.js";
import { frontEndOf } from "./games.js";

const DEPTHS = { low: 1, high: 99 };

export function WatchScreen(): VNode {
  const [seed, setSeed] = useState("");
  return (
    <Page title="Watch">
      <p class="pitch">
        A bot sees only what a player would. Choose one, or drop a recording on the page.
      </p>
      <div class="buttons">
        <TextField label="Seed" placeholder="A fresh one" value={seed} onChange={setSeed} />
        <FileButton onFiles={openFiles}>Open a recording…</FileButton>
      </div>
      {gameIds().map((id) => (
        <Bots key={id} id={id} seed={seed.trim() || undefined} />
      ))}
    </Page>
  );
}

function Bots({ id, seed }: { id: string; seed: string | undefined }): VNode {
  const kinds = Object.entries(gameOf(id).bots.kinds);
  const [depth, setDepth] = useState(kinds[0]?.[1].usualNumber);
  const { icon, showcase } = frontEndOf(id);
  return (
    <section>
      <h2>
        <Icon of={icon} /> {gameOf(id).title}
      </h2>
      {depth !== undefined && (
        <NumberField label="Turn back at depth" value={depth} range={DEPTHS} onChange={setDepth} />
      )}
      <div class="bots">
        {kinds.map(([name, { summary, usualNumber }]) => (
          <a
            key={name}
            class="pick"
            href={linkTo(id, { ...showcase, seed, bot: usualNumber ? `${name}:${depth}` : name })}
          >
            <span>
              <b>{name}</b> <small>{capitalized(summary)}.</small>
            </span>
          </a>
        ))}
      </div>
    </section>
  );
}
