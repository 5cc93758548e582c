// Buttons, keys and the typed line.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { latinKey } from "../../../kit/play/keyboard-layouts.js";
import { isCharacter, type Key } from "../../../kit/play/keys.js";
import { ICONS } from "../../../kit/web/art/icons.js";
import { useKeys } from "../../../kit/web/page/keyboard.js";
import { Pad } from "../../../kit/web/page/pad.js";
import { Control } from "../../../kit/web/page/parts.js";
import { moveCommand } from "../frame/commands.js";
import { commandFor, inLatinIfCommand } from "../play/keys.js";

interface SendProps {
  send(command: string): void;
}

const BUTTONS = [
  { command: "LOOK", icon: ICONS.look, cap: "Space" },
  { command: "PICKUP", icon: ICONS.take, cap: "," },
  { command: "HELLO", icon: ICONS.scroll },
  { command: "GOLD", icon: ICONS.gold },
  { command: "QUIT", icon: ICONS.exit },
];

/** `typed` is the character, since here the keys that type are read as they are printed. */
function commandSentBy(key: Key, typed: string): string | undefined {
  return key === " " ? "LOOK" : commandFor(isCharacter(typed) ? latinKey(typed) : key, true);
}

export function Controls({ send }: SendProps): VNode {
  return (
    <div class="controls">
      <Pad onStep={(direction) => send(moveCommand(direction))} />
      <div class="actions">
        {BUTTONS.map(({ command, ...looks }) => (
          <Control key={command} {...looks} onPress={() => send(command)}>
            {command}
          </Control>
        ))}
      </div>
    </div>
  );
}

export function CommandField({ send }: SendProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  useKeys((key, event) => {
    const command = commandSentBy(key, event.key);
    if (command) {
      send(command);
    } else if (/^\p{L}$/u.test(event.key)) {
      // The letter then lands in the field.
      input.current?.focus();
    }
    return command !== undefined;
  });

  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    if (event.key === "Escape" && event.currentTarget.value !== "") {
      event.preventDefault();
      event.currentTarget.value = "";
    }
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const field = input.current;
    if (field?.value) {
      const line = inLatinIfCommand(field.value);
      field.value = "";
      send(line);
    }
  };
  return (
    <form class="command-line" onSubmit={onSubmit}>
      <input
        ref={input}
        type="text"
        aria-label="Command"
        placeholder="Or type a command"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        data-shares-keys
        onKeyDown={onKeyDown}
      />
      <button type="submit">Send</button>
    </form>
  );
}
