// All that a trial says besides its drawing.
import type { VNode } from "preact";
import { capitalized, printable } from "../../../../engine/text.js";
import { Token } from "../../../../kit/web/board/token.js";
import { SizeFields } from "../../../../kit/web/editor/panel.js";
import type { Workspace } from "../../../../kit/web/editor/workspace.js";
import { NumberField, SelectField, TextField } from "../../../../kit/web/page/fields.js";
import { styleOf } from "../../content/trials/content.js";
import { TRIAL_LIMITS } from "../../content/trials/read.js";
import { GOALS } from "../../content/trials/trial.js";
import { describeGoal } from "../../frame/wording/trials.js";
import { contentOf, type Draft, type Keys, LARGEST, withKeys } from "./draft.js";
import { showPalette } from "./palette.js";
import { type Choice, runesOf, unknown } from "./swatches.js";

const FIGURES = { hp: "Hp", maxHp: "Max hp", attack: "Attack", defense: "Defense" } as const;

interface TrialFieldsProps {
  readonly workspace: Workspace<Draft>;
  readonly things: ReadonlyMap<string, Choice>;
}

export function TrialFields({ workspace, things }: TrialFieldsProps): VNode {
  const { draft } = workspace;
  const { keys } = draft;
  const { hero } = keys;
  const content = contentOf(draft);
  const set = (change: Partial<Keys>, gesture?: string): void =>
    workspace.change(withKeys(workspace.draft, change), gesture);
  const setHero = (change: Partial<Keys["hero"]>): void =>
    set({ hero: { ...workspace.draft.keys.hero, ...change } });
  const hp = hero.hp ?? hero.maxHp ?? content.player.hp;
  const usual = { ...content.player, hp, maxHp: hp };
  const runes = { choices: runesOf(content), most: TRIAL_LIMITS.runes, takesEachOnce: true };
  const items = [...things.values()].filter(({ group }) => ["Items", "Treasures"].includes(group));
  return (
    <div class="map-fields trial-fields">
      <TextField
        label="Name"
        value={keys.name}
        maxLength={TRIAL_LIMITS.name}
        onChange={(name) => set({ name }, "name")}
      />
      <TextField
        label="Hint"
        rows={2}
        value={keys.hint}
        maxLength={TRIAL_LIMITS.hint}
        onChange={(hint) => set({ hint }, "hint")}
      />
      <SelectField
        label="Goal"
        value={keys.goal}
        choices={GOALS.map((goal) => [goal, describeGoal({ goal }).slice(0, -1)])}
        onChange={(goal) => set({ goal })}
      />
      <SizeFields draft={draft} most={LARGEST} onChange={(resized) => workspace.change(resized)} />
      <NumberField
        label="Depth"
        value={keys.depth}
        range={TRIAL_LIMITS.depth}
        onChange={(depth) => set({ depth })}
      />
      <NumberField
        label="Turn limit"
        value={keys.turns}
        placeholder="none"
        range={TRIAL_LIMITS.turns}
        onChange={(turns) => set({ turns })}
        onClear={() => set({ turns: undefined })}
      />
      <fieldset class="hero">
        <legend>The hero</legend>
        {(Object.keys(FIGURES) as (keyof typeof FIGURES)[]).map((figure) => (
          <NumberField
            key={figure}
            label={FIGURES[figure]}
            value={hero[figure]}
            placeholder={String(usual[figure])}
            range={TRIAL_LIMITS[figure]}
            onChange={(value) => setHero({ [figure]: value })}
            onClear={() => setHero({ [figure]: undefined })}
          />
        ))}
      </fieldset>
      <ListField
        label="The hero's items"
        ids={hero.items}
        choices={items}
        most={TRIAL_LIMITS.items}
        onChange={(ids) => setHero({ items: ids })}
      />
      <ListField
        label="The hero's runes"
        ids={hero.runes}
        {...runes}
        onChange={(ids) => setHero({ runes: ids })}
      />
      {(keys.runestone.length > 0 || draft.rows.some((row) => row.includes("&"))) && (
        <ListField
          label="The runestone's offer"
          ids={keys.runestone}
          {...runes}
          onChange={(runestone) => set({ runestone })}
        />
      )}
      <SelectField
        label="Style"
        value={styleOf(content, keys)}
        choices={Object.entries(content.styles).map(([id, { name }]) => [
          id,
          capitalized(printable(name)),
        ])}
        onChange={(style) => set({ style })}
      />
    </div>
  );
}

interface ListFieldProps {
  readonly label: string;
  readonly ids: readonly string[];
  readonly choices: readonly Choice[];
  readonly most: number;
  readonly takesEachOnce?: boolean;
  onChange(ids: string[]): void;
}

function ListField({ label, ids, choices, most, takesEachOnce, onChange }: ListFieldProps): VNode {
  const add = (): void =>
    showPalette(label, {
      choices: choices.filter(({ id }) => !(takesEachOnce && ids.includes(id))),
      onChoose: ({ id }) => onChange([...ids, id]),
    });
  return (
    <fieldset class="chips">
      <legend>{label}</legend>
      <div class="buttons">
        {ids.map((id, index) => {
          const { name, look, about } = choices.find((it) => it.id === id) ?? unknown(id);
          return (
            <button
              key={index}
              type="button"
              aria-label={`Remove ${name}`}
              title={about?.join(" ")}
              onClick={() => onChange(ids.toSpliced(index, 1))}
            >
              <Token look={look} /> {name} ×
            </button>
          );
        })}
        {ids.length < most && (
          <button type="button" onClick={add}>
            Add…<span class="unseen"> to {label.toLowerCase()}</span>
          </button>
        )}
      </div>
    </fieldset>
  );
}
