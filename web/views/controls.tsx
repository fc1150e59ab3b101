import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import type { Workbench } from "../state/workbench.js";

/** What most views take: they read `workbench.state`, and call its methods. */
export interface Props {
  readonly workbench: Workbench;
}

interface Control<Value> {
  readonly label: string;
  readonly value: Value;
  readonly autofocus?: boolean;
  onChange(value: Value): void;
}

export type Choices<Value> = readonly (readonly [value: Value, name: string])[];

export function Check({ label, value, onChange }: Control<boolean>): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

export function Select<Value extends string | number>({
  label,
  value,
  choices,
  autofocus,
  onChange,
}: Control<Value> & { choices: Choices<Value> }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        autofocus={autofocus}
        value={value}
        onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex][0])}
      >
        {choices.map(([own, name]) => (
          <option key={own} value={own}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TextProps extends Control<string> {
  readonly hint?: string;
  readonly suggestions?: Choices<string>;
  readonly pattern?: string;
}

export function TextField({ label, value, hint, suggestions, pattern, autofocus, onChange }: TextProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        value={value}
        autofocus={autofocus}
        placeholder={hint}
        title={hint}
        list={suggestions && `${id}-list`}
        pattern={pattern}
        required={pattern !== undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map(([own, name]) => (
            <option key={own} value={own} label={name} />
          ))}
        </datalist>
      )}
    </div>
  );
}

export function Segments<Value extends string>({
  label,
  value,
  choices,
  onChange,
}: Control<Value> & { choices: Choices<Value> }): VNode {
  const group = useId();
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map(([own, name]) => (
        <label key={own}>
          <input type="radio" name={group} checked={own === value} onChange={() => onChange(own)} />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

interface ButtonProps {
  readonly children: ComponentChildren;
  /** The name that a screen reader says, where the text alone does not tell. */
  readonly name?: string;
  readonly look?: "primary" | "link";
  /** Not `disabled`, which would take the keyboard's focus away. */
  readonly idle?: boolean;
  onClick(): void;
}

export function Button({ children, name, look, idle, onClick }: ButtonProps): VNode {
  return (
    <button type="button" class={look} aria-label={name} aria-disabled={idle} onClick={() => idle || onClick()}>
      {children}
    </button>
  );
}
