// The fields that need more than the table of options gives: the map and the hunter.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { formatProblem } from "../../../engine/errors.js";
import { capitalized, printable } from "../../../engine/text.js";
import type { FieldsProps } from "../../../kit/web/front-end.js";
import { showRefusal } from "../../../kit/web/page/dialogs.js";
import { FileButton, type PickCard, Picks } from "../../../kit/web/page/fields.js";
import { go } from "../../../kit/web/page/routes.js";
import { DEFAULT_MAP } from "../content/built-in-maps.js";
import { HUNTER_KINDS, HUNTERS } from "../content/hunters.js";
import { CLASSIC_RULES, type DoomInput, OPTIONS } from "../options.js";
import { builtInEntries, describeFacts, explorerWins, whyBroken } from "../play/map-menu.js";
import type { Doom } from "../types.js";
import { editText } from "./editor/opening.js";
import { drawnMaps, type OwnMap, openedMaps, openMaps } from "./own-maps.js";
import { HUNTER_ICONS } from "./scene.js";

export function HunterPicks({ options, onChange }: FieldsProps<Doom>): VNode {
  return (
    <Picks
      label={OPTIONS.hunter.label}
      value={options.hunter ?? OPTIONS.hunter.default}
      onChange={(hunter) => onChange({ hunter })}
      picks={HUNTER_KINDS.map((kind) => ({
        value: kind,
        title: capitalized(kind),
        about: `It ${HUNTERS[kind].habits}.`,
        icon: HUNTER_ICONS[kind],
      }))}
    />
  );
}

function optionsOf({ text, file }: OwnMap): DoomInput {
  return { mapName: undefined, map: text, mapFile: file };
}

export function MapPicks({ options, onChange }: FieldsProps<Doom>): VNode {
  const builtIn = useMemo(builtInEntries, []);
  const drawn = useMemo(drawnMaps, []);
  const opened = openedMaps.value;
  const own = [...opened, ...drawn];
  const chosen = own.find(({ text, file }) => text === options.map && file === options.mapFile);
  useLayoutEffect(() => {
    const first = opened.find((entry) => !whyBroken(entry)) ?? opened[0];
    if (first) {
      onChange(optionsOf(first));
    }
  }, [opened]);

  const picks: PickCard<string>[] = [
    ...own.map((entry, index) => {
      const isBroken = whyBroken(entry) !== undefined;
      const title = printable(
        isBroken && !entry.id ? entry.file : (entry.facts.name ?? entry.file),
      );
      const source = entry.id ? "Drawn here" : printable(entry.file);
      return {
        value: String(index),
        title,
        about: isBroken ? "Broken" : `${source}: ${describeFacts(entry.facts)}`,
      };
    }),
    ...builtIn.map(({ mapName, facts }) => {
      const wins = explorerWins(mapName, options.hunter ?? CLASSIC_RULES.hunter);
      const about = `${facts.width} by ${facts.height}. Our best bot wins ${wins}%.`;
      return { value: mapName, title: facts.name ?? mapName, about };
    }),
  ];
  const choose = (value: string): void => {
    const entry = own[Number(value)];
    onChange(entry ? optionsOf(entry) : { mapName: value, map: undefined, mapFile: undefined });
  };
  const edit = ({ id, text, file }: OwnMap): void =>
    id ? go(`#/editor/${id}`) : editText(text, file);
  return (
    <>
      <Picks
        label={OPTIONS.map.label}
        picks={picks}
        value={chosen ? String(own.indexOf(chosen)) : (options.mapName ?? DEFAULT_MAP)}
        onChange={choose}
      />
      {chosen && chosen.problems.length > 0 && (
        <div class={whyBroken(chosen) ? "error" : "note"} role="alert">
          {chosen.problems.map((problem, index) => (
            <p key={index}>{formatProblem(chosen.file, problem)}</p>
          ))}
        </div>
      )}
      <div class="buttons">
        <FileButton onFiles={(files) => openMaps(files).catch(showRefusal)}>
          Open map files…
        </FileButton>
        {chosen && (
          <button type="button" onClick={() => edit(chosen)}>
            Edit this map
          </button>
        )}
        <small>
          Or drop them on the page. The bot's wins are against one hunter, with no lantern.
        </small>
      </div>
    </>
  );
}
