// Pasting a table into a pastime, through the same reader as an import.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { withOffers } from "../../../../formats/effects/offers.ts";
import type { ReadAs } from "../../../../formats/readings.ts";
import { counted } from "../../../../kernel/index.ts";
import { asPastimeTable, type PastimeTable } from "../../../../rules/index.ts";
import { Button, Form } from "../../../ui/controls.tsx";
import { closeDialog, openDialog } from "../../../ui/dialog.tsx";
import { useAnswer } from "../../../ui/use-answer.ts";
import { EffectOffers } from "../../homebrew/effect-offers.tsx";
import { Problems } from "../../homebrew/problems.tsx";
import { ReadingSwitches, RowsRead, SAMPLE_PASTE } from "../../homebrew/reading.tsx";
import type { Editing } from "../editing.tsx";
import { type Destination, withPasted } from "../pasting.ts";

const ROWS_SHOWN = 30;

function Read({ table: { name, dice, rows } }: { table: PastimeTable }): VNode {
  return (
    <section class="stack tight" aria-label={name}>
      <h3>
        {name}: {dice}, {counted(rows.length, "row")}
      </h3>
      <RowsRead rows={rows.slice(0, ROWS_SHOWN)} />
    </section>
  );
}

function PasteTable({ fileName, onUse }: { fileName: string; onUse(tables: readonly PastimeTable[]): void }): VNode {
  const text = useSignal("");
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.focus(), []);
  const readAs = useSignal<readonly ReadAs[]>(["table"]);
  /** By their rows' words, which outlast a change to the text above them. */
  const accepted = useSignal<readonly string[]>([]);
  const asked = text.value.trim() ? { text: text.value, fileName, readAs: readAs.value } : undefined;
  const { reply, refusal, stale } = useAnswer("preview-import", asked);
  const { offers = [], tables: found = [] } = reply ?? {};
  const taken = offers.flatMap(({ number, text }) => (accepted.value.includes(text) ? number : []));
  const tables = withOffers(found, offers, taken).map(asPastimeTable);
  return (
    <Form onSubmit={() => onUse(tables)}>
      <label class="field">
        <span>From a PDF, a blog or a spreadsheet</span>
        <textarea
          ref={box}
          rows={6}
          spellcheck={false}
          placeholder={SAMPLE_PASTE}
          value={text.value}
          onInput={({ currentTarget }) => (text.value = currentTarget.value)}
        />
      </label>
      <ReadingSwitches
        readings={reply?.readings.filter(({ doubt }) => doubt !== "content") ?? []}
        readAs={readAs.value}
        onChange={(to) => (readAs.value = to)}
      />
      <Problems problems={refusal ? [refusal] : (reply?.notes ?? [])} />
      <EffectOffers
        offers={offers}
        accepted={taken}
        onChange={(numbers) =>
          (accepted.value = offers.flatMap(({ number, text }) => (numbers.includes(number) ? text : [])))
        }
      />
      {tables.map((table) => (
        <Read key={table.name} table={table} />
      ))}
      <Button kind="primary" disabled={tables.length === 0 || stale}>
        {tables.length > 1 ? `Use these ${tables.length} tables` : "Use this table"}
      </Button>
    </Form>
  );
}

export function askForTable({ now, change }: Editing, destination: Destination): void {
  const use = (tables: readonly PastimeTable[]): void => {
    closeDialog();
    change((written) => withPasted(written, tables, destination));
  };
  // The reader calls a table that has no title after its file.
  const fileName = `${destination.over ?? (now().name || "The table")}.txt`;
  openDialog("Paste a table", <PasteTable fileName={fileName} onUse={use} />);
}
