// What can be done with a saved table as a whole.
import { useSignal } from "@preact/signals";
import { CopyPlus, Download, Replace, RotateCcw, Share, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { EXPORT_FORMATS, EXPORT_NAMES, type ExportFormat } from "../../../formats/export-formats.ts";
import { capitalised } from "../../../kernel/index.ts";
import type { TableSummary } from "../../../requests/index.ts";
import { run } from "../../session.ts";
import { Button, Chips, Form } from "../../ui/controls.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { closeDialog, openDialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { Field } from "../../ui/fields.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { textField } from "./row-details.tsx";
import { addressOf } from "./unsaved.ts";

const HOW: Readonly<Record<ExportFormat, string>> = {
  markdown: "For Obsidian, Homebrewery or any notes.",
  csv: "For a spreadsheet.",
  foundry: "In Foundry, make a table, right-click it and choose Import Data.",
  roll20: "Paste it once into the chat of a game that has the TableExport script.",
};

function Export({ table }: { table: string }): VNode {
  const format = useSignal<ExportFormat>("markdown");
  const { reply, refusal } = useAnswer("export", { table, format: format.value });
  const file = reply?.fileName.endsWith(`.${EXPORT_FORMATS[format.value].ending}`) ? reply : undefined;
  return (
    <div class="stack">
      <Chips
        label="Format"
        options={EXPORT_NAMES.map((id) => ({ id, label: EXPORT_FORMATS[id].label }))}
        chosen={[format.value]}
        onPick={(id) => (format.value = id as ExportFormat)}
      />
      <p>{refusal ?? HOW[format.value]}</p>
      {file && file.dropped.length > 0 && (
        <div>
          <h3>It has no place for</h3>
          <ul class="dropped soft">
            {file.dropped.map((loss) => (
              <li key={loss}>{capitalised(loss)}</li>
            ))}
          </ul>
        </div>
      )}
      <CopyButton text={file?.text} label="Copy the text" />
      <Button kind="primary" icon={Download} disabled={!file} onClick={() => file && download(file)}>
        Download
      </Button>
    </div>
  );
}

/** Runs a command that leaves a table to look at, and opens that in place of this one. Gives whether it went through. */
export async function runAndOpen(command: string, input: Readonly<Record<string, unknown>>): Promise<boolean> {
  const outcome = await run(command, input);
  if (!outcome) return false;
  const { table } = (outcome.result ?? {}) as { table?: string };
  closeDialog();
  location.replace(addressOf(table));
  return true;
}

function Copy({ table }: { table: TableSummary }): VNode {
  const name = useSignal<unknown>(`My ${table.name}`);
  return (
    <Form onSubmit={() => runAndOpen("copy-table", { table: table.id, name: name.value })}>
      <Field
        field={textField("name", "Name of the copy", { required: true })}
        value={name.value}
        onChange={(typed) => (name.value = typed)}
      />
      <Button kind="primary">Make the copy</Button>
    </Form>
  );
}

function Places({ table, tables }: Omit<Props, "disabled">): VNode {
  return (
    <div class="stack tight">
      <p class="soft">
        The rules and their odds will follow {table.name}. The built-in table can be brought back, and whatever you have
        put in its place is kept.
      </p>
      {tables
        .filter(({ original }) => original)
        .map(({ id, original }) => (
          <Button key={id} onClick={() => runAndOpen("replace-table", { table: id, yours: table.id })}>
            {original}
          </Button>
        ))}
    </div>
  );
}

interface Props {
  readonly table: TableSummary;
  readonly tables: readonly TableSummary[];
  /** While there are changes to save first. */
  readonly disabled: boolean;
}

export function TableActions({ table, tables, disabled }: Props): VNode {
  const { id, name, origin, original } = table;
  return (
    <fieldset class="wrap" aria-label="With this table" disabled={disabled}>
      <Button icon={Share} onClick={() => openDialog(`Export ${name}`, <Export table={id} />)}>
        Export
      </Button>
      <Button icon={CopyPlus} onClick={() => openDialog(`Copy ${name}`, <Copy table={table} />)}>
        Make a copy
      </Button>
      {origin === "changed" && (
        <Button icon={RotateCcw} onClick={() => runAndOpen("reset-table", { table: id })}>
          Bring back the built-in {original}
        </Button>
      )}
      {origin === "own" && (
        <>
          <Button
            icon={Replace}
            onClick={() => openDialog("In place of which?", <Places table={table} tables={tables} />)}
          >
            Use in the rules
          </Button>
          <Button icon={Trash2} onClick={() => runAndOpen("remove-table", { table: id })}>
            Remove
          </Button>
        </>
      )}
    </fieldset>
  );
}
