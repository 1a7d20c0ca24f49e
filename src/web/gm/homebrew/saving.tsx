// Saving a draft, which asks first if the table has been changed since the draft began.

import type { VNode } from "preact";
import { unusedName } from "../../../kernel/index.ts";
import type { TableSummary, TableView } from "../../../requests/index.ts";
import { Button } from "../../ui/controls.tsx";
import { type TableDraft, tableOf } from "./draft.ts";
import { Problems } from "./problems.tsx";
import { runAndOpen } from "./table-actions.tsx";
import { drafts } from "./unsaved.ts";

interface Props {
  readonly id: string;
  readonly draft: TableDraft;
  readonly saved?: TableView;
  readonly tables: readonly TableSummary[];
  readonly disabled: boolean;
}

export function Saving({ id, draft, saved, tables, disabled }: Props): VNode {
  const save = async (over: TableView | undefined, name: string = draft.name): Promise<void> => {
    const input = { id: over?.id, revision: over?.revision, table: tableOf({ ...draft, name }) };
    if (await runAndOpen("save-table", input)) drafts.keep(id);
  };
  if (!saved || saved.revision === draft.revision) {
    return (
      <Button kind="primary" disabled={disabled} onClick={() => save(saved)}>
        Save the table
      </Button>
    );
  }
  const apart = unusedName(
    draft.name,
    tables.flatMap(({ name, original = name }) => [name, original]),
  );
  return (
    <>
      <Problems problems={[`${saved.name} has been changed since you began, perhaps in another tab.`]} />
      <div class="choices">
        <Button kind="primary" disabled={disabled} onClick={() => save(undefined, apart)}>
          Keep both
        </Button>
        <Button kind="danger" disabled={disabled} onClick={() => save(saved)}>
          Save over it
        </Button>
      </div>
    </>
  );
}
