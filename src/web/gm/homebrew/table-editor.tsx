// One table, with its chances, gaps and overlaps kept up as the GM types.
import { useSignal } from "@preact/signals";
import { ArrowLeft, Dices, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { TableSummary, TableView } from "../../../requests/index.ts";
import { openCommand } from "../../ui/acting/command-form.tsx";
import { Dock } from "../../ui/acting/dock.tsx";
import { Button, Card, Fold, Switch } from "../../ui/controls.tsx";
import { confirmFirst } from "../../ui/dialog.tsx";
import { Field } from "../../ui/fields.tsx";
import { BLANK_TABLE, type DraftRow, draftOf, surveyOf, type TableDraft, withNewRow, withRow } from "./draft.ts";
import { HowRolled } from "./how-rolled.tsx";
import { Problems } from "./problems.tsx";
import { textField } from "./row-details.tsx";
import { RowEditor } from "./row-editor.tsx";
import { Saving } from "./saving.tsx";
import { TableActions } from "./table-actions.tsx";
import { addressOf, drafts } from "./unsaved.ts";

const PAGE = 50;
const MOST_FAULTS = 3;
const NAME = textField("name", "Name");
const DICE = textField("dice", "Dice");

function Markup(): VNode {
  return (
    <Fold summary="What a row can say">
      <dl class="markup">
        <dt>{"{hero}"}</dt>
        <dd>the name of the hero who rolled</dd>
        <dt>[[2d6]]</dt>
        <dd>the total of those dice</dd>
        <dt>[[Other table]]</dt>
        <dd>a roll on that table</dd>
        <dt>(1d4: 1=red; 2-4=green)</dt>
        <dd>the choice that is rolled</dd>
      </dl>
    </Fold>
  );
}

interface Props {
  /** The id that its changes are kept under. */
  readonly id: string;
  /** Absent for a new table. */
  readonly saved?: TableView;
  readonly tables: readonly TableSummary[];
}

export function TableEditor({ id, saved, tables }: Props): VNode {
  const unchanged = useMemo(() => (saved ? draftOf(saved) : BLANK_TABLE), [saved]);
  const changed = drafts.at(id)?.table;
  const draft = changed ?? unchanged;
  const picked = useSignal<number>();
  const cases = draft.plain ? [] : (saved?.addition?.cases ?? []);
  const shown = cases.find(({ modifier }) => modifier === picked.value) ?? cases[0];
  const { chances, problems, faults } = useMemo(() => {
    const names = tables.flatMap(({ id, name, original = name }) => [id, name, original]);
    return surveyOf(
      draft,
      names,
      shown?.modifier ?? 0,
      changed || saved?.origin === "changed" ? saved?.addition : undefined,
    );
  }, [draft, tables, shown]);
  const page = useSignal(0);
  const first = Math.min(page.value, Math.max(0, Math.ceil(draft.rows.length / PAGE) - 1)) * PAGE;

  const edit = (change: (now: TableDraft) => TableDraft): void =>
    drafts.keep(id, { table: change(drafts.at(id)?.table ?? unchanged) });
  const editRow = (key: number) => (change: Partial<DraftRow>) => edit((now) => withRow(now, key, change));
  const addRow = (): void => {
    edit(withNewRow);
    page.value = Math.floor(draft.rows.length / PAGE);
  };
  const leave = (): void => {
    drafts.keep(id);
    location.assign(addressOf());
  };
  const askToLeave = (): void =>
    confirmFirst("Leave without saving?", "Your changes to this table will be lost.", "Lose my changes", leave);

  return (
    <>
      <div class="row">
        <Button kind="quiet" icon={ArrowLeft} label="All tables" onClick={changed ? askToLeave : leave} />
        <h1 class="page-title grow">{saved?.name ?? "A new table"}</h1>
      </div>
      <section class="card" aria-label="The table">
        <div class="table-head">
          <Field field={NAME} value={draft.name} onChange={(name) => edit((now) => ({ ...now, name: String(name) }))} />
          <Field field={DICE} value={draft.dice} onChange={(dice) => edit((now) => ({ ...now, dice: String(dice) }))} />
        </div>
        <Switch
          label="Secret"
          help="Only you see its rolls, and all that they roll in turn."
          on={!!draft.secret}
          onChange={(secret) => edit((now) => ({ ...now, secret }))}
        />
        {saved && <TableActions table={saved} tables={tables} disabled={!!changed} />}
        {draft.credit && <p class="soft">From {draft.credit}</p>}
      </section>
      <Card title="Rows">
        {saved?.addition && (
          <HowRolled
            addition={saved.addition}
            plain={!!draft.plain}
            shown={shown?.modifier ?? 0}
            onPlain={(plain) => edit((now) => ({ ...now, plain }))}
            onShow={(modifier) => (picked.value = modifier)}
          />
        )}
        <Markup />
        <ol class="ruled">
          {draft.rows.slice(first, first + PAGE).map((row, index) => (
            <RowEditor
              key={row.key}
              row={row}
              number={first + index + 1}
              shownFor={shown?.label}
              chance={chances.get(row.key)}
              onChange={editRow(row.key)}
              secret={!!draft.secret}
              onRemove={() => edit((now) => ({ ...now, rows: now.rows.filter(({ key }) => key !== row.key) }))}
            />
          ))}
        </ol>
        <div class="wrap">
          <Button icon={Plus} onClick={addRow}>
            Add a row
          </Button>
          {draft.rows.length > PAGE && (
            <select
              class="pager"
              aria-label="Rows shown"
              value={first / PAGE}
              onChange={({ currentTarget }) => (page.value = Number(currentTarget.value))}
            >
              {Array.from({ length: Math.ceil(draft.rows.length / PAGE) }, (_, at) => (
                <option key={at} value={at}>
                  {`Rows ${at * PAGE + 1} to ${Math.min(draft.rows.length, (at + 1) * PAGE)} of ${draft.rows.length}`}
                </option>
              ))}
            </select>
          )}
        </div>
      </Card>
      <Dock first={!!changed}>
        <Problems problems={[...drafts.warnings(id), ...faults.slice(0, MOST_FAULTS), ...problems]} />
        {changed || !saved ? (
          <Saving id={id} draft={draft} saved={saved} tables={tables} disabled={faults.length > 0} />
        ) : (
          <Button
            kind="primary"
            icon={Dices}
            onClick={() =>
              openCommand("roll", `Roll on ${saved.name}`, { fixed: { table: saved.id, notation: undefined } })
            }
          >
            Roll on it
          </Button>
        )}
      </Dock>
    </>
  );
}
