// The tables that a pastime carries with it. A row has steps, as the pastime has.

import { useSignal } from "@preact/signals";
import { ClipboardPaste, Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import {
  counted,
  folded,
  parseRange,
  percent,
  type StepKinds,
  tablesRolledBy,
  unusedName,
} from "../../../../kernel/index.ts";
import { PASTIME_LIMITS, type PastimeRow, type PastimeTable } from "../../../../rules/index.ts";
import { Button, Card, Switch } from "../../../ui/controls.tsx";
import { type Survey, surveyOf } from "../../homebrew/draft.ts";
import { Problems } from "../../homebrew/problems.tsx";
import { Box } from "../blanks/box.tsx";
import { Lines, Words } from "../blanks/words.tsx";
import { focusOn, Mistakes, useBlank, useEditing, Within } from "../editing.tsx";
import { everyStep, followTable, type Written } from "../names.ts";
import { withValueAt } from "../paths.ts";
import { anotherWording, wordsExtra } from "../steps/extras.tsx";
import { Add, type Extra, Item } from "../steps/item.tsx";
import { outlineOf } from "../steps/sentences.tsx";
import { Each, nextRange, Steps } from "../steps/step-list.tsx";
import { askForTable } from "./paste-table.tsx";

/** A table that is longer than this, as text, starts folded. */
const LONG = 4000;

const ROW_EXTRAS = [anotherWording("text"), wordsExtra("title", "A title", "Titled")];
const COVER: Extra = {
  of: "cover",
  offer: "What players are told instead",
  fresh: () => "",
  says: () => (
    <>
      Players are told <Lines of="cover" label="What players are told" />
    </>
  ),
};

function stepsRolling(written: Written, { name }: PastimeTable): StepKinds["table"][] {
  return everyStep(written).flatMap((step) => ("table" in step && folded(step.table) === folded(name) ? step : []));
}

function isRolled(written: Written, table: PastimeTable): boolean {
  const links = (): string[] =>
    (written.tables ?? []).flatMap(({ rows }) =>
      rows.flatMap(({ text }) => text).flatMap((text) => tablesRolledBy({ text })),
    );
  return stepsRolling(written, table).length > 0 || links().map(folded).includes(folded(table.name));
}

function useSurvey({ name, dice, rows }: PastimeTable): Survey {
  const { written, terms } = useEditing();
  return useMemo(() => {
    const drafted = rows.map(({ range, text }, key) => {
      return { key, label: String(range), range: parseRange(String(range)), text: [text].flat().join(" ") };
    });
    const names = [...(written.tables ?? []).map((table) => table.name), ...(terms?.tables ?? [])];
    return surveyOf({ name, dice, rows: drafted }, names, 0);
  }, [written.tables, terms]);
}

function Rows({ table }: { table: PastimeTable }): VNode {
  const { chances, problems } = useSurvey(table);
  const secret = useBlank<boolean>("secret");
  const { written } = useEditing();
  const outline = outlineOf(written);
  const added = stepsRolling(written, table).some(({ plus }) => plus);
  return (
    <>
      {added && <p class="soft">These chances are of the dice alone. The odds count what a step adds.</p>}
      <Each<PastimeRow>
        of="rows"
        add="Another row"
        most={PASTIME_LIMITS.rows}
        restsOn={(index) => [outline, table.secret, chances.get(index)]}
        fresh={(rows) => ({ range: nextRange(rows), text: "" })}
      >
        {(row, index) => (
          <Item
            needed
            extras={table.secret || row.cover ? [...ROW_EXTRAS, COVER] : ROW_EXTRAS}
            beneath={<Steps of="steps" />}
          >
            <span class="table-line">
              <span class="roll">
                <Words of="range" label="Range" hint="7-9" />
                <small class="soft">{chances.get(index) ? percent(chances.get(index) ?? 0) : "—"}</small>
              </span>
              <Lines of="text" label="Words" />
            </span>
          </Item>
        )}
      </Each>
      <Problems problems={problems} />
      <Switch
        label="Secret"
        help="Only you see its rolls, and players get no odds."
        on={!!secret.value}
        onChange={(on) => secret.set(on || undefined)}
      />
    </>
  );
}

function Table({ table }: { table: PastimeTable }): VNode {
  const editing = useEditing();
  const { written, at, change } = editing;
  const [name, rows] = [useBlank<string>("name"), useBlank("rows")];
  const wanted = useSignal<boolean>();
  useLayoutEffect(() => {
    wanted.value = rows.wrong || (wanted.value ?? JSON.stringify(table).length < LONG);
  }, [rows.wrong]);
  const rename = (typed: string): void => {
    const to = typed.trim();
    if (to) change((now) => followTable(withValueAt(now, name.path, to), table.name, to));
  };
  return (
    <section class="card" aria-label={`The table ${table.name}`} data-at={at.join(".")}>
      <div class="row">
        <div class="sentence grow">
          The table <Box label="Table's name" text={table.name} wrong={name.wrong} onDone={rename} /> is rolled with{" "}
          <Words of="dice" label="Table's dice" hint="1d20" />
          <Mistakes />
        </div>
        <Button
          kind="quiet"
          icon={Trash2}
          label={`Remove the table ${table.name}`}
          onClick={() => change((now) => withValueAt(now, at, undefined))}
        />
      </div>
      <div class="wrap">
        <Button icon={ClipboardPaste} onClick={() => askForTable(editing, { over: table.name })}>
          Paste over it
        </Button>
        <Button kind="quiet" disabled={rows.wrong} onClick={() => (wanted.value = !wanted.value)}>
          {wanted.value ? "Hide its rows" : `Show its ${counted(table.rows.length, "row")}`}
        </Button>
        {!isRolled(written, table) && (
          <Add onClick={() => change((now) => ({ ...now, steps: [...now.steps, { table: table.name }] }))}>
            No step rolls it yet. Roll it last
          </Add>
        )}
      </div>
      {wanted.value && <Rows table={table} />}
    </section>
  );
}

export function Tables(): VNode {
  const editing = useEditing();
  const { value: tables = [], set } = useBlank<readonly PastimeTable[]>("tables");
  const write = (): void => {
    const name = unusedName(
      "A table",
      tables.map((table) => table.name),
    );
    set([...tables, { name, dice: "1d6", rows: [{ range: 1, text: "" }] }]);
    focusOn(["tables", tables.length]);
  };
  return (
    <>
      {tables.map((table, index) => (
        <Within key={index} path={["tables", index]}>
          <Table table={table} />
        </Within>
      ))}
      <Card title={tables.length > 0 ? "Another table" : "Tables"}>
        <div class="wrap">
          <Button icon={ClipboardPaste} onClick={() => askForTable(editing, {})}>
            Paste a table
          </Button>
          <Button icon={Plus} onClick={write}>
            Write a table
          </Button>
        </div>
        <Mistakes of={["tables"]} />
      </Card>
    </>
  );
}
