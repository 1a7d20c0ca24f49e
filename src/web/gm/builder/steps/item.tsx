// One item of a list, such as a step or a row: its sentence, its mistakes, and the menu that moves or removes it.
import "./steps.css";
import { type Signal, signal } from "@preact/signals";
import { Ellipsis, Plus } from "lucide-preact";
import type { ComponentChildren, ComponentType, VNode } from "preact";
import { capitalised } from "../../../../kernel/index.ts";
import { describePath } from "../../../../rules/index.ts";
import { Button } from "../../../ui/controls.tsx";
import { type Choice, openMenu } from "../blanks/box.tsx";
import { focusOn, Mistakes, useEditing } from "../editing.tsx";
import type { Written } from "../names.ts";
import { valueAt, withValueAt } from "../paths.ts";

/** A clause that a sentence has only when the GM asks for it. */
export interface Extra {
  readonly of: string;
  /** What the menu calls it. */
  readonly offer: string;
  readonly says?: ComponentType;
  /** Its value once it is asked for. */
  fresh(written: Written, now: unknown): unknown;
  /** It can be asked for again and again, and is taken out in the sentence. */
  readonly again?: boolean;
  /** The key that it takes the place of. */
  readonly instead?: string;
}

/** The step that was last copied or cut. */
export const copied: Signal<unknown> = signal();

/** Any other list is left out of the document once it is empty. */
const NEEDED: readonly unknown[] = ["steps"];

interface Props {
  readonly icon?: ComponentType;
  readonly extras?: readonly Extra[];
  /** Only a step has this, and only a step can be copied into another list. */
  addAbove?(): void;
  /** Its list cannot be empty. */
  readonly needed?: boolean;
  /** What stands beneath its sentence. */
  readonly beneath?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Item({ icon: Icon, extras = [], addAbove, needed, beneath, children }: Props): VNode {
  const { written, now: latest, at, change } = useEditing();
  const [path, index] = [at.slice(0, -1), at.at(-1) as number];
  const item = (valueAt(written, at) ?? {}) as Record<string, unknown>;
  const name = describePath(at);
  const toggle = ({ of, offer, fresh, again, instead }: Extra): Choice => {
    const adding = again || item[of] === undefined;
    return {
      label: adding ? offer : `Take out: ${offer}`,
      pick() {
        change((now) => {
          const cleared = adding && instead ? withValueAt(now, [...at, instead], undefined) : now;
          return withValueAt(cleared, [...at, of], adding ? fresh(now, item[of]) : undefined);
        });
        focusOn(at, `:scope > .sentence [data-of="${of}"] :is(input, textarea, select)`);
      },
    };
  };
  const more = (): void => {
    const list = valueAt(latest(), path) as readonly unknown[];
    const arrange = (label: string, to: readonly unknown[], focus: number, copies?: boolean): Choice => ({
      label,
      pick() {
        if (copies) copied.value = item;
        if (to !== list)
          change((now) => withValueAt(now, path, to.length > 0 || NEEDED.includes(path.at(-1)) ? to : undefined));
        focusOn([...path, focus], ":scope > button");
      },
    });
    const without = list.toSpliced(index, 1);
    const arrangements = [
      addAbove && { label: "Add a step above", pick: addAbove },
      index > 0 && arrange("Move up", without.toSpliced(index - 1, 0, item), index - 1),
      index < without.length && arrange("Move down", without.toSpliced(index + 1, 0, item), index + 1),
      arrange("Duplicate", list.toSpliced(index, 0, item), index + 1),
      addAbove && arrange("Copy", list, index, true),
      addAbove && arrange("Cut", without, Math.max(0, index - 1), true),
      !(needed && without.length === 0) && arrange("Remove", without, Math.max(0, index - 1)),
    ].filter((choice) => !!choice);
    openMenu(capitalised(name), [
      ["Say more", extras.map(toggle)],
      ["Arrange", arrangements],
    ]);
  };
  return (
    <li class={`item ${Icon ? "with-icon" : ""}`} data-at={at.join(".")} aria-label={capitalised(name)}>
      {Icon && <Icon />}
      <div class="sentence">
        {children}
        {extras.map(
          ({ of, says: Says }) =>
            Says &&
            item[of] !== undefined && (
              <span key={of} data-of={of}>
                {" "}
                <Says />
              </span>
            ),
        )}
        <Mistakes />
      </div>
      <Button kind="quiet" icon={Ellipsis} label={`More for ${name}`} onClick={more} />
      {beneath && <div class="beneath">{beneath}</div>}
    </li>
  );
}

export function Add({ label, onClick, children }: { label?: string; onClick(): unknown; children: string }): VNode {
  return (
    <button type="button" class="add" aria-label={label} onClick={() => onClick()}>
      <Plus /> {children}
    </button>
  );
}
