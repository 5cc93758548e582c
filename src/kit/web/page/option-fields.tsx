import { Fragment, type VNode } from "preact";
import type { Game } from "../../../engine/game.js";
import {
  applies,
  type ContentFile,
  contentFilesIn,
  contentInputOf,
  type OptionSpec,
} from "../../../engine/options.js";
import { capitalized } from "../../../engine/text.js";
import { prepare } from "../../start.js";
import type { FieldsProps, FrontEnd } from "../front-end.js";
import { readContentFile } from "../store/files.js";
import { showRefusal } from "./dialogs.js";
import { FileButton, NumberField, Picks, Switch } from "./fields.js";
import { useLoaded } from "./hooks.js";
import { ErrorLines } from "./parts.js";

/** A field for each option of the game's table that has a label, and an effect beside the others. */
export function OptionFields({
  frontEnd,
  ...props
}: FieldsProps & { frontEnd: FrontEnd }): VNode[] {
  return Object.entries(frontEnd.game.options)
    .filter(([, spec]) => spec.label !== undefined && applies(spec, props.options))
    .map(([name, spec]) => (
      <Fragment key={name}>
        {frontEnd.fieldFor?.(name, props) ?? (
          <PlainField game={frontEnd.game} name={name} spec={spec} {...props} />
        )}
      </Fragment>
    ));
}

function PlainField({
  game,
  name,
  spec,
  ...props
}: FieldsProps & { game: Game; name: string; spec: OptionSpec }): VNode {
  const value = (props.options as Record<string, unknown>)[name];
  const field = {
    label: spec.label ?? name,
    onChange: (chosen: unknown) => props.onChange({ [name]: chosen }),
  };
  if (spec.kind === "file") {
    return <ContentField game={game} {...props} />;
  }
  if (spec.kind === "choice" || spec.kind === "name") {
    const names = spec.kind === "choice" ? spec.choices : spec.names;
    const picks = names.map((each) => ({ value: each, title: capitalized(each) }));
    return <Picks {...field} value={String(value ?? spec.default)} picks={picks} />;
  }
  return (
    <div class="buttons">
      {spec.kind === "number" ? (
        <NumberField {...field} value={Number(value ?? spec.default)} range={spec} />
      ) : (
        <Switch {...field} value={value === true} />
      )}
      <small>{capitalized(spec.help)}.</small>
    </div>
  );
}

const NO_CONTENT = { content: undefined, contentFile: undefined, moreContent: undefined };

function ContentField({ game, options, onChange }: FieldsProps & { game: Game }): VNode {
  const files = contentFilesIn(options);
  // A file with a mistake stays chosen, since one that is laid over it may settle a conflict.
  const mistake = useLoaded(
    () =>
      prepare(game, contentInputOf(files)).then(
        () => undefined,
        (error: unknown) => error,
      ),
    [JSON.stringify(files)],
  );
  const use = (chosen: readonly ContentFile[]): void => {
    onChange({ ...NO_CONTENT, ...contentInputOf(chosen) });
  };
  const take = async ([file]: File[]): Promise<void> => {
    try {
      if (file) {
        use([...files, { content: await readContentFile(file), contentFile: file.name }]);
      }
    } catch (error) {
      showRefusal(error);
    }
  };
  return (
    <div class="buttons">
      {files.map(({ contentFile }, index) => (
        <button key={contentFile} type="button" onClick={() => use(files.toSpliced(index, 1))}>
          Remove {contentFile}
        </button>
      ))}
      <FileButton takesOne onFiles={take}>
        {files.length === 0 ? "Use a content file…" : "Lay another over it…"}
      </FileButton>
      <small>A YAML file that changes creatures, items and chances.</small>
      {mistake !== undefined && <ErrorLines error={mistake} />}
    </div>
  );
}
