// The map editor, put together from its parts.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Canvas } from "../../../../kit/web/editor/canvas.js";
import { Problems } from "../../../../kit/web/editor/panel.js";
import { EditorPage, type EditorRoute, useWorkspace } from "../../../../kit/web/editor/screen.js";
import { FileButton } from "../../../../kit/web/page/fields.js";
import { readMap } from "../../content/map/read.js";
import { describeFacts } from "../../play/map-menu.js";
import { BRUSHES, sceneOf, swatchOf } from "./brushes.js";
import { textOf, tileOf } from "./draft.js";
import { MAPS } from "./kind.js";
import { editFiles } from "./opening.js";
import { MapActions, MapFields } from "./panel.js";

export function MapEditorScreen({ subject, kinds }: EditorRoute): VNode {
  const workspace = useWorkspace(MAPS, subject);
  const [chosen, onChoose] = useState<string>();
  const { draft } = workspace;
  const text = useMemo(() => textOf(draft), [draft]);
  const reading = useMemo(() => readMap(text), [text]);
  const scene = useMemo(() => sceneOf(draft), [draft]);
  const flaws = useMemo(() => {
    return reading.problems.map((problem) => ({ ...problem, at: tileOf(problem, draft) }));
  }, [reading]);
  return (
    <EditorPage
      workspace={workspace}
      kinds={kinds}
      openers={<FileButton onFiles={editFiles}>Open map files…</FileButton>}
      canvas={
        <Canvas brushes={BRUSHES} {...{ workspace, scene, flaws, chosen, onChoose, swatchOf }} />
      }
    >
      <MapActions text={text} reading={reading} />
      <Problems flaws={flaws} facts={describeFacts(reading.facts)} onSeek={workspace.seek} />
      <MapFields workspace={workspace} />
    </EditorPage>
  );
}
