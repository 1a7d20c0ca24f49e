import { ChevronRight } from "lucide-preact";
import type { ComponentChildren, ComponentType, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Option } from "../../kernel/index.ts";
import { rattle } from "./story/motion.ts";

interface ButtonProps {
  readonly kind?: "primary" | "quiet" | "danger";
  readonly icon?: ComponentType;
  /** The name of a button that shows only its icon, or a fuller name for one that shows a word. */
  readonly label?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** It throws dice, which start to move before the table has answered. */
  readonly rolls?: boolean;
  /** With none, it submits its form. */
  readonly onClick?: () => unknown;
  readonly children?: ComponentChildren;
}

export function Button({ kind, icon: Icon, label, pressed, disabled, rolls, onClick, children }: ButtonProps): VNode {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${kind ?? ""} ${children === undefined ? "icon" : ""}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      data-rolls={rolls || undefined}
      onClick={({ currentTarget }) => {
        onClick?.();
        if (rolls) rattle(currentTarget);
      }}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

interface CardProps {
  readonly title: string;
  /** Stands at the far end of the heading. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Card({ title, aside, children }: CardProps): VNode {
  return (
    <section class="card">
      <div class="row card-title">
        <h2 class="grow">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** Something that is there for whoever asks. */
export function Fold({ summary, children }: { summary: string; children: ComponentChildren }): VNode {
  return (
    <details class="fold">
      <summary>
        <ChevronRight />
        {summary}
      </summary>
      <div class="stack tight">{children}</div>
    </details>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly help?: string;
  readonly on: boolean;
  onChange(on: boolean): unknown;
}

export function Switch({ label, help, on, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <span class="grow">
        {label}
        {help && <small class="soft">{help}</small>}
      </span>
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

export function Options({ options }: { options: readonly Option[] }): VNode {
  return (
    <>
      {options.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </>
  );
}

interface ChipsProps {
  readonly label: string;
  readonly options: readonly Option[];
  readonly chosen: readonly unknown[];
  onPick(id: string): unknown;
}

/** A few options side by side, each one tap away. */
export function Chips({ label, options, chosen, onPick }: ChipsProps): VNode {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="wrap">
        {options.map(({ id, label: name }) => (
          <Button key={id} pressed={chosen.includes(id)} onClick={() => onPick(id)}>
            {name}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

/** The list without the item if it was there, and otherwise with it at the end. */
export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}

interface FormProps {
  readonly class?: string;
  onSubmit(): unknown;
  onPointerUp?(event: PointerEvent): void;
  readonly children: ComponentChildren;
}

/** A second Enter, while the first is being answered, sends nothing. */
export function Form({ class: layout = "stack", onSubmit, onPointerUp, children }: FormProps): VNode {
  const sending = useRef(false);
  return (
    <form
      class={layout}
      onPointerUp={onPointerUp}
      onSubmit={async (event) => {
        event.preventDefault();
        if (sending.current) return;
        sending.current = true;
        try {
          await onSubmit();
        } finally {
          sending.current = false;
        }
      }}
    >
      {children}
    </form>
  );
}
