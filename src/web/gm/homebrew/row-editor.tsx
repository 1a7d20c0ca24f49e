import { useSignal } from "@preact/signals";
import { Trash2, Zap } from "lucide-preact";
import type { VNode } from "preact";
import { counted, percent, type Verb, verbOf } from "../../../kernel/index.ts";
import { describeRowEffect } from "../../../rules/index.ts";
import { view } from "../../session.ts";
import { Button } from "../../ui/controls.tsx";
import { useTyping } from "../../ui/use-typing.ts";
import { KINDS } from "../builder/steps/kinds.ts";
import type { DraftRow } from "./draft.ts";
import { RowDetails } from "./row-details.tsx";

interface Props {
  readonly row: DraftRow;
  readonly number: number;
  readonly secret: boolean;
  readonly chance: number | undefined;
  /** The case that the chance is for, where the rules add to the roll. */
  readonly shownFor?: string;
  onChange(change: Partial<DraftRow>): void;
  onRemove(): void;
}

export function RowEditor({ row, number, secret, chance, shownFor, onChange, onRemove }: Props): VNode {
  const { label, range, text, effects = [], steps = [], rule, wordings = [] } = row;
  const open = useSignal(false);
  const deeds = [
    ...effects.map((effect) => describeRowEffect(effect, view.value.rules.coin)),
    ...steps.map((step) => KINDS[verbOf(step) as Verb].title),
    rule && "Has a rule",
  ];
  const marks = [
    ...(open.value ? [] : deeds),
    wordings.length > 0 && `${counted(wordings.length, "other wording")}, until you change this one`,
    chance === 0 && (shownFor ? `Never rolled for ${shownFor}` : "Only a modifier reaches it"),
  ].filter(Boolean);
  const rangeBox = useTyping(label, { onInput: (typed) => onChange({ label: typed }) });
  const textBox = useTyping(text, { onInput: (typed) => onChange({ text: typed, wordings: undefined }) });
  return (
    <li class="table-row">
      <input
        class="range"
        type="text"
        autocomplete="off"
        aria-label={`Roll for row ${number}`}
        aria-invalid={!range}
        {...rangeBox}
      />
      <span class="chance">
        {chance ? percent(chance) : "—"}
        <span style={{ width: `${100 * (chance ?? 0)}%` }} />
      </span>
      <textarea rows={2} aria-label={`Text of row ${number}`} {...textBox} />
      <Button
        kind="quiet"
        icon={Zap}
        label={`Steps of row ${number}`}
        pressed={open.value}
        onClick={() => (open.value = !open.value)}
      />
      <Button kind="quiet" icon={Trash2} label={`Remove row ${number}`} onClick={onRemove} />
      {marks.length > 0 && (
        <p class="wrap">
          {marks.map((mark, index) => (
            <span key={index} class="tag">
              {mark}
            </span>
          ))}
        </p>
      )}
      {open.value && <RowDetails {...{ row, secret, onChange }} />}
    </li>
  );
}
