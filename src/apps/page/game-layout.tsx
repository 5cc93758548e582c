// The frame around a game, whether it is played or watched.
import type { ComponentChildren, VNode } from "preact";
import { printable } from "../../engine/text.js";
import { useKeyNotes, useKeys } from "../../kit/web/page/keyboard.js";
import { Page } from "../../kit/web/page/page.js";
import { Control } from "../../kit/web/page/parts.js";

interface GameLayoutProps {
  readonly title: string;
  /** Unless it decides nothing. */
  readonly seed?: string;
  readonly children: ComponentChildren;
  /** Further buttons, before Help. */
  readonly extras?: ComponentChildren;
  /** Without it there is no such button, and "?" opens the menu. */
  onHelp?(): void;
  onMenu(): void;
}

export function GameLayout(props: GameLayoutProps): VNode {
  const { title, seed, children, extras, onHelp, onMenu } = props;
  useKeys((key) => {
    const action = { "?": onHelp ?? onMenu, escape: onMenu }[key];
    action?.();
    return action !== undefined;
  });
  useKeyNotes();
  const tools = (
    <>
      {seed !== undefined && <p class="seed">Seed {printable(seed)}</p>}
      {extras}
      {onHelp && (
        <Control class="quiet" cap="?" onPress={onHelp}>
          Help
        </Control>
      )}
      <Control class="quiet" cap="Esc" onPress={onMenu}>
        Menu
      </Control>
    </>
  );
  return (
    <Page kind="stage" title={title} tools={tools}>
      {children}
    </Page>
  );
}
