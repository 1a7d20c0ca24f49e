// What a row does besides being read out, and what players hear of it if it is secret.
import { useSignal } from "@preact/signals";
import { Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import type { FieldView } from "../../../campaign/index.ts";
import { standardDice } from "../../../dice/index.ts";
import { parseDuration, type RowEffect, ungrouped } from "../../../kernel/index.ts";
import { describeRowEffect, readModifier } from "../../../rules/index.ts";
import { attempt, notice } from "../../session.ts";
import { Button, Chips, Form } from "../../ui/controls.tsx";
import { closeDialog } from "../../ui/dialog.tsx";
import { Field, type Input, useFields } from "../../ui/fields.tsx";
import type { DraftRow } from "./draft.ts";

type Kind = RowEffect["kind"];

const KINDS: readonly { id: Kind; label: string }[] = [
  { id: "gold", label: "Gold" },
  { id: "luck", label: "Luck" },
  { id: "hp", label: "HP" },
  { id: "condition", label: "Condition" },
  { id: "todo", label: "To-do" },
];

export function textField(name: string, label: string, rest: Partial<FieldView> = {}): FieldView {
  return { name, label, kind: "text", required: false, options: [], ...rest };
}

const AMOUNT = [
  textField("amount", "How much", { required: true, help: "A number or dice. For a loss, start with a minus: -2d6" }),
  textField("perLevel", "For each level", { kind: "switch" }),
];
const FIELDS: Readonly<Record<Kind, readonly FieldView[]>> = {
  gold: AMOUNT,
  luck: AMOUNT,
  hp: AMOUNT,
  condition: [
    textField("name", "Its name", { required: true }),
    textField("lasts", "It lasts", { help: "Such as 2h or 3d. With none, until you end it" }),
    textField("modifiers", "Modifiers", { help: "Such as check=-2, attack=disadvantage" }),
  ],
  todo: [textField("text", "What to do", { required: true })],
};
const COVER = textField("cover", "What players are told instead", {
  help: "With none, they hear nothing until you reveal it",
});

function effectOf(kind: Kind, given: Input): RowEffect {
  const typed = (name: string): string => String(given[name] ?? "").trim();
  if (kind === "todo") return { kind, text: typed("text") };
  if (kind !== "condition")
    return { kind, amount: standardDice(ungrouped(typed("amount"))), perLevel: given.perLevel === true };
  const modifiers = typed("modifiers")
    .split(",")
    .filter((item) => item.trim())
    .map(readModifier);
  return { kind, name: typed("name"), minutes: typed("lasts") ? parseDuration(typed("lasts")) : null, modifiers };
}

function NewEffect({ kind, onAdd }: { kind: Kind; onAdd(effect: RowEffect): void }): VNode {
  const { given, controls } = useFields();
  return (
    <Form onSubmit={() => attempt(async () => onAdd(effectOf(kind, given)))}>
      {controls(FIELDS[kind])}
      <Button kind="primary" icon={Plus}>
        Add it
      </Button>
    </Form>
  );
}

interface Props {
  readonly row: DraftRow;
  readonly secret: boolean;
  onChange(change: Partial<DraftRow>): void;
}

export function RowDetails({ row: first, secret, onChange }: Props): VNode {
  const row = useSignal(first);
  const adding = useSignal<Kind>();
  const { effects = [], covers = [], rule } = row.value;
  const change = (to: Partial<DraftRow>): void => {
    row.value = { ...row.value, ...to };
    onChange(to);
  };
  const add = (effect: RowEffect): void => {
    change({ effects: [...effects, effect] });
    adding.value = notice.value = undefined;
  };
  const items = [
    ...effects.map((effect) => ({
      text: describeRowEffect(effect),
      without: { effects: effects.filter((other) => other !== effect) },
    })),
    ...(rule ? [{ text: "The rule that came with this row", without: { rule: undefined } }] : []),
  ];
  return (
    <div class="stack">
      <p class="soft">{first.text}</p>
      <ul class="ruled">
        {items.map(({ text, without }, index) => (
          <li key={index} class="row">
            <span class="grow">{text}</span>
            <Button kind="quiet" icon={Trash2} label={`Remove: ${text}`} onClick={() => change(without)} />
          </li>
        ))}
      </ul>
      {secret && (
        <Field
          field={COVER}
          value={covers[0]}
          onChange={(text) => change({ covers: text ? [String(text)] : undefined, voice: undefined })}
        />
      )}
      <Chips
        label="Add an effect"
        options={KINDS}
        chosen={[adding.value]}
        onPick={(id) => (adding.value = id === adding.value ? undefined : (id as Kind))}
      />
      {adding.value ? (
        <NewEffect key={adding.value} kind={adding.value} onAdd={add} />
      ) : (
        <Button kind="primary" onClick={closeDialog}>
          Done
        </Button>
      )}
    </div>
  );
}
