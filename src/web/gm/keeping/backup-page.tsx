import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { LARGEST_BACKUP } from "../../../campaign/store.ts";
import { ask, attempt, host, notice, view } from "../../session.ts";
import { Dock } from "../../ui/acting/dock.tsx";
import { Button, Card } from "../../ui/controls.tsx";
import { download } from "../../ui/download.ts";
import { toTheTable } from "../new-campaign.tsx";
import { FileButton, textOf } from "./file-button.tsx";

export function backUp(): Promise<void> {
  return attempt(async () => download(await ask("backup", {})));
}

async function restore([file]: readonly File[]): Promise<void> {
  const backup = file && (await attempt(() => textOf(file, LARGEST_BACKUP)));
  if (backup === undefined || !(await host({ do: "restore", backup }))) return;
  toTheTable();
  const { name, clock } = view.value;
  notice.value = {
    kind: "result",
    lines: [{ id: "restored", text: `Restored as ${name}. Nothing was overwritten.`, at: clock }],
  };
}

/** It needs no campaign to be open. */
export function RestoreCard(): VNode {
  return (
    <Card title="Restore a backup">
      <p>It becomes a new campaign beside any others, so nothing is overwritten.</p>
      <div class="wrap">
        <FileButton onPick={restore}>Choose a backup</FileButton>
      </div>
    </Card>
  );
}

/** Its button stays out of the dock, which an open question or a dying hero takes over. */
export function BackupPage(): VNode {
  return (
    <>
      <h1 class="page-title">Backup</h1>
      <Card title={`Keep ${view.value.name} safe`}>
        <p>One file holds the whole campaign: heroes, tables, the story and any open question.</p>
        <p class="soft">It holds your secrets too, so keep it from the players.</p>
        <div class="wrap">
          <Button kind="primary" icon={Download} onClick={backUp}>
            Download a backup
          </Button>
        </div>
      </Card>
      <RestoreCard />
      <Dock />
    </>
  );
}
