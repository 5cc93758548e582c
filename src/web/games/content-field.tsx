import type { VNode } from "preact";
import type { ContentInput } from "../../engine/options.js";
import { showRefusal } from "../page/dialogs.js";
import { FileButton } from "../page/fields.js";
import { readContentFile } from "../store/files.js";

interface ContentFieldProps {
  readonly options: ContentInput;
  onChange(change: ContentInput): void;
}

export function ContentField({ options, onChange }: ContentFieldProps): VNode {
  const take = async ([file]: File[]): Promise<void> => {
    try {
      if (file) {
        onChange({ content: await readContentFile(file), contentFile: file.name });
      }
    } catch (error) {
      showRefusal(error);
    }
  };
  return (
    <div class="buttons">
      {options.content === undefined ? (
        <FileButton takesOne onFiles={take}>
          Use a content file…
        </FileButton>
      ) : (
        <button
          type="button"
          onClick={() => onChange({ content: undefined, contentFile: undefined })}
        >
          Remove {options.contentFile}
        </button>
      )}
      <small>A YAML file that changes creatures, items and chances.</small>
    </div>
  );
}
