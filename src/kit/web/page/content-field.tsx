import type { VNode } from "preact";
import {
  type ContentFile,
  type ContentInput,
  contentFilesIn,
  contentInputOf,
} from "../../../engine/options.js";
import { readContentFile } from "../store/files.js";
import { showRefusal } from "./dialogs.js";
import { FileButton } from "./fields.js";

interface ContentFieldProps {
  readonly options: ContentInput;
  onChange(change: ContentInput): void;
}

const NO_CONTENT = { content: undefined, contentFile: undefined, moreContent: undefined };

export function ContentField({ options, onChange }: ContentFieldProps): VNode {
  const files = contentFilesIn(options);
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
    </div>
  );
}
