// The two things that every blank is made of: a box that grows with its text, and a list to pick from.
import { ChevronDown } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Option } from "../../../../kernel/index.ts";
import { Options } from "../../../ui/controls.tsx";
import { closeDialog, openDialog } from "../../../ui/dialog.tsx";
import { useTyping } from "../../../ui/use-typing.ts";

export interface Choice {
  readonly label: string;
  readonly help?: string;
  pick(): unknown;
}

export type Menu = readonly (readonly [heading: string, choices: readonly Choice[]])[];

/** More choices than this under one heading get a wider dialog. */
const MANY = 8;

export function openMenu(title: string, menu: Menu): void {
  const groups = menu.filter(([, choices]) => choices.length > 0);
  openDialog(
    title,
    <div class="stack">
      {groups.map(([heading, choices]) => (
        <section key={heading} class={`builder-menu ${choices.length > MANY ? "many" : ""}`}>
          <h3 class="eyebrow">{heading}</h3>
          <div class="commands">
            {choices.map(({ label, help, pick }, index) => (
              <button
                key={index}
                type="button"
                onClick={() => {
                  closeDialog();
                  pick();
                }}
              >
                {label} {help && <small class="soft">{help}</small>}
              </button>
            ))}
          </div>
        </section>
      ))}
    </div>,
  );
}

export interface BoxProps {
  readonly label: string;
  readonly text: string;
  readonly wrong?: boolean;
  readonly placeholder?: string;
  /** It takes a line of its own, and wraps. */
  readonly long?: boolean;
  onInput?(text: string): unknown;
  onDone?(text: string): unknown;
  /** What its arrow offers. `put` gives the box its new text. */
  menu?(put: (text: string) => void, caret: number): Menu;
}

export function Box({ label, text, wrong, placeholder, long, onInput, onDone, menu }: BoxProps): VNode {
  const oneLine = (typed: string): string => typed.replace(/\s*[\n\t]\s*/g, " ");
  const typing = useTyping(text, { onInput: (typed) => onInput?.(oneLine(typed)), onDone });
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const caret = useRef<number | undefined>(undefined);
  const put = (to: string): void => {
    (onInput ?? onDone)?.(to);
    setTimeout(() => box.current?.focus());
  };
  const shared = {
    ...typing,
    ref: box,
    placeholder,
    "aria-label": label,
    "aria-invalid": wrong,
    onFocusOut: () => {
      caret.current = box.current?.selectionEnd ?? undefined;
    },
  };
  return (
    <span class={`blank ${long ? "long" : ""} ${wrong ? "wrong" : ""}`}>
      <span class="sized" data-text={typing.value || placeholder}>
        {long ? (
          <textarea {...shared} rows={1} />
        ) : (
          <input {...shared} type="text" size={1} autocomplete="off" autocapitalize="off" spellcheck={false} />
        )}
      </span>
      {menu && (
        <button
          type="button"
          aria-label={`Pick for ${label}`}
          onClick={() => openMenu(label, menu(put, caret.current ?? text.length))}
        >
          <ChevronDown />
        </button>
      )}
    </span>
  );
}

interface ListProps {
  readonly label: string;
  readonly options: readonly Option[];
  readonly chosen: string;
  readonly wrong?: boolean;
  onPick(id: string): unknown;
}

/** A value that is none of the options is shown as it is written. */
export function List({ label, options, chosen, wrong, onPick }: ListProps): VNode {
  const shown = options.find(({ id }) => id === chosen);
  const other = { id: chosen, label: chosen || "pick one" };
  return (
    <span class={`blank list ${wrong ? "wrong" : ""}`}>
      <span class="sized" data-text={(shown ?? other).label}>
        <select
          aria-label={label}
          aria-invalid={wrong}
          value={chosen}
          onChange={({ currentTarget }) => {
            const { value } = currentTarget;
            currentTarget.value = chosen;
            onPick(value);
          }}
        >
          <Options options={shown ? options : [other, ...options]} />
        </select>
      </span>
      <ChevronDown />
    </span>
  );
}
