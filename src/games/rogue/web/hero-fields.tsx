// The hero and the oaths in the form of a new game.
import type { VNode } from "preact";
import { prepare } from "../../../kit/start.js";
import type { FieldsProps } from "../../../kit/web/front-end.js";
import { Picks } from "../../../kit/web/page/fields.js";
import { useLoaded } from "../../../kit/web/page/hooks.js";
import { USUAL_HERO } from "../content/heroes.js";
import { CONTENT } from "../content/index.js";
import { rogue } from "../index.js";
import { OPTIONS } from "../options.js";
import { describeKit, heroCards, oathLadder } from "../play/heroes.js";
import type { Rogue } from "../types.js";
import { heroIcon } from "./art.js";

export function HeroField({ options, onChange }: FieldsProps<Rogue>): VNode {
  const { hero = USUAL_HERO, content, contentFile, moreContent } = options;
  const tables = useLoaded(
    async (signal) => {
      // The faults of a file are told when the game is started.
      const recipe = await prepare(rogue, { content, contentFile, moreContent }).catch(() => null);
      signal.throwIfAborted();
      if (recipe && !Object.hasOwn(recipe.content.heroes, hero)) {
        onChange({ hero: undefined });
      }
      return recipe?.content;
    },
    [content, moreContent],
  );
  const cards = heroCards(tables ?? CONTENT);
  const card = cards.find(({ id }) => id === hero);
  return (
    <>
      <Picks
        class="heroes"
        label={OPTIONS.hero.label}
        value={hero}
        onChange={(id) => onChange({ hero: id === USUAL_HERO ? undefined : id })}
        picks={cards.map(({ id, name }) => ({ value: id, title: name, icon: heroIcon(id) }))}
      />
      <div class="hero-card" aria-live="polite">
        {card && (
          <>
            <p class="note">{card.description}</p>
            <p>
              <b>{card.rule}</b>
            </p>
            <p>{card.figures}</p>
            <ul aria-label="Kit">
              {describeKit(card).map(([title, rule]) => (
                <li key={title}>
                  <b>{title}</b> {rule}
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </>
  );
}

export function OathsField({ options: { oaths = 0 }, onChange }: FieldsProps<Rogue>): VNode {
  const swear = (count: number): void => onChange({ oaths: count > 0 ? count : undefined });
  return (
    <fieldset class="oaths">
      <legend>{OPTIONS.oaths.label}</legend>
      <small>Each is a hardship for the whole game, and is sworn with all those before it.</small>
      <div>
        {oathLadder().map(({ id, name, rule }, index) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={index < oaths}
              onChange={({ currentTarget }) => swear(index + Number(currentTarget.checked))}
            />
            <span>
              <b>{name}.</b> {rule}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
