// The fields of forms.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../../engine/math.js";
import type { Outline } from "../art/icons.js";
import { Icon } from "./parts.js";

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

export interface PickCard<Value extends string> {
  readonly value: Value;
  readonly title: string;
  readonly about?: ComponentChildren;
  readonly icon?: Outline;
}

/** One of a few, as cards. */
export function Picks<Value extends string>(
  props: FieldProps<Value> & { picks: readonly PickCard<Value>[]; class?: string },
): VNode {
  const { label, picks, onChange } = props;
  return (
    <fieldset class={`picks ${props.class ?? ""}`}>
      <legend>{label}</legend>
      <div>
        {picks.map(({ value, title, about, icon }) => (
          <label key={value} class="pick">
            <input
              type="radio"
              name={label}
              checked={value === props.value}
              onChange={() => onChange(value)}
            />
            {icon && <Icon of={icon} />}
            <span>
              <b>{title}</b>
              {about && <small>{about}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function TextField(props: FieldProps<string> & { placeholder?: string }): VNode {
  const { label, value, onChange, placeholder } = props;
  return (
    <label class="field">
      {label}
      <input
        type="text"
        autocomplete="off"
        autocapitalize="off"
        value={value}
        placeholder={placeholder}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

/** It reports once the number is typed whole, so that "40" does not pass through 4. */
export function NumberField(
  props: FieldProps<number> & { range: { low: number; high: number } },
): VNode {
  const { label, value, onChange, range } = props;
  const settle = (input: HTMLInputElement): void => {
    const typed = Number.isNaN(input.valueAsNumber) ? value : Math.round(input.valueAsNumber);
    input.valueAsNumber = clamp(typed, range.low, range.high);
    onChange(input.valueAsNumber);
  };
  const element = useRef<HTMLInputElement>(null);
  // Set by hand, or a redraw in the middle of typing would put the old number back.
  useLayoutEffect(() => {
    if (element.current) {
      element.current.valueAsNumber = value;
    }
  }, [value]);
  return (
    <label class="field number">
      {label}
      <input
        ref={element}
        type="number"
        min={range.low}
        max={range.high}
        onChange={({ currentTarget }) => settle(currentTarget)}
      />
    </label>
  );
}

export function FileButton(props: {
  onFiles(files: File[]): unknown;
  takesOne?: boolean;
  children: ComponentChildren;
}): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])];
    // So that the same file, once mended, can be chosen again.
    currentTarget.value = "";
    props.onFiles(files);
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {props.children}
      </button>
      <input ref={input} type="file" multiple={!props.takesOne} hidden onChange={take} />
    </>
  );
}
