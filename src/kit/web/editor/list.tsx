// The drawings that have been made in this browser, and the ways to begin another or get one back.
import type { ComponentChildren, VNode } from "preact";
import { capitalized, printable } from "../../../engine/text.js";
import { confirm, showDialog } from "../page/dialogs.js";
import { announce } from "../page/notices.js";
import { go, redirect } from "../page/routes.js";
import { type Collection, drawingsOf, editorHash, NEW_DRAWING, type Summary } from "./kind.js";
import { KEPT_DISCARDS } from "./shelf.js";

interface ListProps {
  readonly kind: Collection;
  /** Shows the list again, after a change to it. */
  onChange(): void;
}

export function showDrawings(kind: Collection, openers: VNode): void {
  const { noun } = kind.shelf;
  const onChange = (): void => showDrawings(kind, openers);
  showDialog(`Your ${noun}s`, () => (
    <div class="saves library">
      <div class="buttons">
        <button type="button" onClick={() => go(editorHash(kind, NEW_DRAWING))}>
          New {noun}
        </button>
        {openers}
      </div>
      <Drawings kind={kind} onChange={onChange} />
      <p class="note">A {noun} is kept in this browser from its first stroke.</p>
      <Discards kind={kind} onChange={onChange} />
    </div>
  ));
}

function Drawings({ kind, onChange }: ListProps): VNode {
  const { shelf } = kind;
  const isOpen = (id: string): boolean => location.hash === editorHash(kind, id);
  /** It asks only if there would be no way back. */
  const remove = (id: string, name: string): void => {
    const finish = (): void => {
      shelf.delete(id);
      if (isOpen(id)) {
        redirect(editorHash(kind));
      }
      onChange();
      announce(`${name} is deleted.`);
    };
    const obstacle = shelf.discard(id, "deleted");
    if (obstacle) {
      const warning = `${capitalized(obstacle)}, so ${name} will be gone for good.`;
      confirm({ title: `Delete this ${shelf.noun}?`, warning }, finish);
    } else {
      finish();
    }
  };
  return (
    <ul aria-label={`${capitalized(shelf.noun)}s`}>
      {drawingsOf(kind).map(({ id, ...of }) => (
        <Row key={id} of={of} remark={isOpen(id) ? "Open" : undefined}>
          <RowButton of={of} label="Edit" look="primary" onPress={() => go(editorHash(kind, id))} />
          <RowButton
            of={of}
            label="Delete"
            look="quiet"
            onPress={() => remove(id, printable(of.name))}
          />
        </Row>
      ))}
    </ul>
  );
}

function Discards({ kind, onChange }: ListProps): VNode | null {
  const { shelf } = kind;
  const discarded = shelf.discarded();
  const warning = `The deleted ${shelf.noun}s, and those kept from before a cut, will be gone for good.`;
  const askToEmpty = (): void =>
    confirm({ title: "Empty the list?", warning }, () => {
      shelf.emptyDiscards();
      onChange();
    });
  return discarded.length === 0 ? null : (
    <section>
      <h3>Deleted or cut</h3>
      <ul aria-label="Deleted or cut">
        {discarded.map((entry) => {
          const of = kind.summarize(entry.text);
          const restore = (): void => go(editorHash(kind, shelf.restore(entry)));
          return (
            <Row
              key={entry.text}
              of={of}
              remark={entry.cause === "cut" ? "Before it was cut" : "Deleted"}
            >
              <RowButton of={of} label="Restore" onPress={restore} />
            </Row>
          );
        })}
      </ul>
      <div class="buttons">
        <small>The last {KEPT_DISCARDS} are kept.</small>
        <button type="button" class="quiet" onClick={askToEmpty}>
          Empty the list
        </button>
      </div>
    </section>
  );
}

export function Row(props: {
  of: Summary;
  remark?: string | undefined;
  children: ComponentChildren;
}): VNode {
  const { of, remark, children } = props;
  return (
    <li>
      <p>
        <b>{printable(of.name)}</b>{" "}
        <small>
          {remark && `${remark}: `}
          {of.about}
        </small>
      </p>
      {children}
    </li>
  );
}

export function RowButton(props: {
  of: Summary;
  label: string;
  look?: string;
  onPress(): void;
}): VNode {
  return (
    <button type="button" class={props.look} onClick={props.onPress}>
      {props.label}
      <span class="unseen"> {printable(props.of.name)}</span>
    </button>
  );
}
