// A dialog that offers terrain, creatures, items or runes, each with its rules.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Token } from "../../../../kit/web/board/token.js";
import { closing, showDialog } from "../../../../kit/web/page/dialogs.js";
import { TextField } from "../../../../kit/web/page/fields.js";
import { isTouchScreen } from "../../../../kit/web/page/keyboard.js";
import type { Choice, Group } from "./swatches.js";

interface PaletteProps {
  readonly choices: readonly Choice[];
  onChoose(choice: Choice): void;
}

export function showPalette(title: string, props: PaletteProps): void {
  showDialog(title, () => <Palette {...props} />);
}

function Palette({ choices, onChoose }: PaletteProps): VNode {
  const groups = [...new Set(choices.map(({ group }) => group))];
  const [group, setGroup] = useState<Group | undefined>(groups[0]);
  const [typed, setTyped] = useState("");
  const sought = typed.trim().toLowerCase();
  // Those that are called so come first, so that Enter takes the rat and not what speaks of wrath.
  const tests: ((choice: Choice) => boolean)[] = [
    ({ id, name }) => [id, name.toLowerCase()].includes(sought),
    ({ name }) => ` ${name.toLowerCase()}`.includes(` ${sought}`),
    ({ id, name, about = [] }) => [id, name, ...about].join(" ").toLowerCase().includes(sought),
  ];
  const shown = sought
    ? [...new Set(tests.flatMap((test) => choices.filter(test)))]
    : choices.filter((choice) => choice.group === group);
  const takeFirst = (event: Event): void => {
    event.preventDefault();
    const [first] = sought ? shown : [];
    if (first) {
      closing(() => onChoose(first))();
    }
  };
  const showGroup = (name: Group): void => {
    setGroup(name);
    setTyped("");
  };
  return (
    <div class="palette">
      <form onSubmit={takeFirst}>
        <TextField
          label="Find by name or rule"
          autofocus={!isTouchScreen()}
          value={typed}
          onChange={setTyped}
        />
        {groups.length > 1 && (
          <div class="buttons">
            {groups.map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={!sought && name === group}
                onClick={() => showGroup(name)}
              >
                {name}
              </button>
            ))}
          </div>
        )}
      </form>
      <ul>
        {shown.map((choice) => (
          <li key={choice.group + choice.id}>
            <button type="button" class="pick" onClick={closing(() => onChoose(choice))}>
              <Token look={choice.look} />
              <span>
                <b>{choice.name}</b> <small>{choice.about?.join(" ")}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {shown.length === 0 && <p class="note">Nothing has that in its name or rules.</p>}
    </div>
  );
}
