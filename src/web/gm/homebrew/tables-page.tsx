import "./homebrew.css";
import { EyeOff, FileUp, Pencil, Plus, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { counted } from "../../../kernel/index.ts";
import type { TableSummary } from "../../../requests/index.ts";
import { view } from "../../session.ts";
import { Dock } from "../../ui/acting/dock.tsx";
import { Button, Card } from "../../ui/controls.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { TableEditor } from "./table-editor.tsx";
import { addressOf, drafts, NEW_TABLE, openId } from "./unsaved.ts";

function openTable(id: string): void {
  location.assign(addressOf(id));
}

function NotSaved(): VNode | null {
  const here = drafts.all.value.filter(({ campaign }) => campaign === view.value.name);
  if (here.length === 0) return null;
  return (
    <Card title="Not saved yet">
      <div class="wrap">
        {here.map(({ key, table }) => (
          <Button key={key} icon={Pencil} onClick={() => openTable(key)}>
            Go on with {table.name || "the new table"}
          </Button>
        ))}
      </div>
    </Card>
  );
}

function Listed({ tables }: { tables: readonly TableSummary[] }): VNode {
  return (
    <ul class="table-list">
      {tables.map(({ id, name, dice, rowCount, secret, origin, original, problems }) => (
        <li key={id}>
          <button type="button" onClick={() => openTable(id)}>
            <span class="grow">
              <strong>{name}</strong>
              <small class="soft">
                {dice}, {counted(rowCount, "row")}
                {origin === "changed" && (original === name ? ", changed by you" : `, in place of ${original}`)}
              </small>
            </span>
            {problems.length > 0 && (
              <span class="tag">
                <TriangleAlert /> Check
              </span>
            )}
            {secret && (
              <span class="tag">
                <EyeOff /> Secret
              </span>
            )}
          </button>
        </li>
      ))}
    </ul>
  );
}

function AllTables({ tables }: { tables: readonly TableSummary[] }): VNode {
  const own = tables.filter(({ origin }) => origin === "own");
  return (
    <>
      <h1 class="page-title">Roll tables</h1>
      <NotSaved />
      <Card title="Yours">
        {own.length > 0 ? <Listed tables={own} /> : <p class="empty">Bring in the ones that you love, or write one.</p>}
        <div class="wrap">
          <a class="button" href="#import">
            <FileUp /> Import tables
          </a>
          <Button icon={Plus} onClick={() => openTable(NEW_TABLE)}>
            Write a table
          </Button>
        </div>
      </Card>
      <Card title="Those that the rules roll">
        <Listed tables={tables.filter(({ origin }) => origin !== "own")} />
      </Card>
      <Dock />
    </>
  );
}

/** A table that an undo has taken away gives way to the list, or to its unsaved changes as a new table. */
function SavedTable({ id, tables }: { id: string; tables: readonly TableSummary[] }): VNode {
  const { reply, refusal } = useAnswer("table", { table: id });
  if (reply || (refusal && drafts.at(id))) return <TableEditor id={id} saved={reply} tables={tables} />;
  return refusal ? <AllTables tables={tables} /> : <h1 class="page-title">One moment…</h1>;
}

export function TablesPage(): VNode {
  const tables = useAnswer("tables", {}).reply ?? [];
  const id = openId.value;
  if (!id) return <AllTables tables={tables} />;
  return id === NEW_TABLE ? <TableEditor id={id} tables={tables} /> : <SavedTable key={id} id={id} tables={tables} />;
}
