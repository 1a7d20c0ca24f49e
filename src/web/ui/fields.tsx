// A control for each kind of field that a command or a setting can have.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import type { FieldView } from "../../campaign/index.ts";
import { myHeroes } from "../session.ts";
import { Button, Chips, Options, Switch, toggled } from "./controls.tsx";
import { useTyping } from "./use-typing.ts";

/** More options than this go in a list instead of side by side. */
const MOST_CHIPS = 9;

interface FieldProps {
  readonly field: FieldView;
  readonly value: unknown;
  onChange(value: unknown): unknown;
  /** Report typed text when the person has finished, instead of at each key. */
  readonly whenDone?: boolean;
}

function Typed({ field, value, onChange, whenDone }: FieldProps): VNode {
  const { kind, label, help, options, initial, required, lines, min = 0 } = field;
  const id = useId();
  const typing = useTyping(String(value ?? ""), whenDone ? { onDone: onChange } : { onInput: onChange });
  const shared = {
    id,
    required,
    "aria-describedby": help && `${id}-help`,
    ...typing,
  };
  const few = options.length <= MOST_CHIPS;
  return (
    <div class={`field ${kind === "number" ? "narrow" : ""}`}>
      <label for={id}>{label}</label>
      <div class="row">
        {lines ? (
          <textarea {...shared} rows={3} />
        ) : (
          <input
            {...shared}
            type="text"
            autocomplete="off"
            inputMode={kind === "number" && min >= 0 ? "decimal" : undefined}
            placeholder={initial?.toString()}
          />
        )}
        {!few && (
          <select
            class="suggestions"
            aria-label={`Suggestions for ${label}`}
            value=""
            onChange={({ currentTarget }) => onChange(currentTarget.value)}
          >
            <option value="">Pick…</option>
            <Options options={options} />
          </select>
        )}
      </div>
      {help && (
        <small id={`${id}-help`} class="soft">
          {help}
        </small>
      )}
      {few && options.length > 0 && (
        <div class="wrap">
          {options.map((option) => (
            <Button key={option.id} onClick={() => onChange(option.id)}>
              {option.label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

export function Field(props: FieldProps): VNode {
  const { field, onChange } = props;
  const { kind, label, help, required, initial } = field;
  const value = props.value ?? initial;
  if (kind === "switch") return <Switch label={label} help={help} on={value === true} onChange={onChange} />;
  if (kind !== "choice" && kind !== "hero" && kind !== "heroes") return <Typed {...props} />;

  const options = kind === "choice" ? field.options : myHeroes().map(({ id, name }) => ({ id, label: name }));
  if (kind === "heroes") {
    const chosen = (value ?? []) as readonly string[];
    return <Chips label={label} options={options} chosen={chosen} onPick={(id) => onChange(toggled(chosen, id))} />;
  }
  if (options.length <= MOST_CHIPS) {
    const pick = (id: string): unknown => onChange(id === value && !required && !props.whenDone ? undefined : id);
    return <Chips label={label} options={options} chosen={[value]} onPick={pick} />;
  }
  return (
    <label class="field">
      <span>{label}</span>
      <select value={String(value ?? "")} onChange={(event) => onChange(event.currentTarget.value)}>
        {initial === undefined && <option value="">Choose…</option>}
        <Options options={options} />
      </select>
    </label>
  );
}

export type Input = Readonly<Record<string, unknown>>;

export interface Fields {
  /** What has been filled in, without the blanks, but for text that has been cleared on purpose. */
  readonly given: Input;
  set(name: string, value: unknown): void;
  controls(fields: readonly FieldView[]): VNode;
}

/** The state of a form. `current` is what its fields show until they are changed. */
export function useFields(current: Input = {}): Fields {
  const typed = useSignal<Input>({});
  const set = (name: string, value: unknown): void => {
    typed.value = { ...typed.value, [name]: value };
  };
  const cleared = useRef(new Set<string>()).current;
  const shown = { ...current, ...typed.value };
  return {
    given: Object.fromEntries(
      Object.entries(typed.value).filter(([name, value]) => value !== undefined && (value !== "" || cleared.has(name))),
    ),
    set,
    controls: (fields) => (
      <div class="fields">
        {fields.map((field) => (
          <Field
            key={field.name}
            field={field}
            value={shown[field.name]}
            onChange={(value) => {
              if (field.blank && current[field.name]) cleared.add(field.name);
              set(field.name, value);
            }}
          />
        ))}
      </div>
    ),
  };
}
