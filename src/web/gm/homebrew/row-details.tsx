// What a row does besides being read out, and what players hear of it if it is secret.
import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import type { FieldView } from "../../../campaign/index.ts";
import { stepOfEffect } from "../../../rules/index.ts";
import { Button } from "../../ui/controls.tsx";
import { Field } from "../../ui/fields.tsx";
import { RowSteps } from "../builder/row-steps.tsx";
import type { DraftRow } from "./draft.ts";

export function textField(name: string, label: string, rest: Partial<FieldView> = {}): FieldView {
  return { name, label, kind: "text", required: false, options: [], ...rest };
}

const COVER = textField("cover", "What players are told instead", {
  help: "With none, they hear nothing until you reveal it",
});

interface Props {
  readonly row: DraftRow;
  readonly secret: boolean;
  onChange(change: Partial<DraftRow>): void;
}

/** A row's simple effects are shown as the steps that they stand for, and become those once one is changed. */
export function RowDetails({ row: { effects = [], steps = [], covers = [], rule }, secret, onChange }: Props): VNode {
  return (
    <div class="stack tight row-details">
      {rule && (
        <p class="row">
          <span class="grow">The rule that came with this row</span>
          <Button kind="quiet" icon={Trash2} label="Remove the rule" onClick={() => onChange({ rule: undefined })} />
        </p>
      )}
      <RowSteps
        steps={[...effects.map(stepOfEffect), ...steps]}
        onChange={(to) => onChange({ effects: undefined, steps: to.length > 0 ? to : undefined })}
      />
      {secret && (
        <Field
          field={COVER}
          value={covers[0]}
          onChange={(text) => onChange({ covers: text ? [String(text)] : undefined, voice: undefined })}
        />
      )}
    </div>
  );
}
