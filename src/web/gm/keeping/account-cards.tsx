// What a GM has on a server of many, and how to take it away.

import { useSignal } from "@preact/signals";
import { Download, LogOut, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { keyIn } from "../../../host/access/links.ts";
import { counted, folded, listOf } from "../../../kernel/index.ts";
import { forget } from "../../device-memory.ts";
import type { AccountStatus, HostRequest } from "../../link.ts";
import { host, pageState } from "../../session.ts";
import { Button, Card, Form } from "../../ui/controls.tsx";
import { closeDialog, confirmFirst, openDialog } from "../../ui/dialog.tsx";
import { ExactField } from "../../ui/exact-field.tsx";
import { Meter } from "../../ui/meter.tsx";
import { backUp } from "./backup-page.tsx";
import { WaysToKeep } from "./own-link.tsx";

const WORD = "delete";

interface DeletingProps {
  readonly what: string;
  readonly campaigns: readonly string[];
  readonly request: HostRequest;
}

/** No undo reaches this, so it takes a typed word. */
function Deleting({ what, campaigns, request }: DeletingProps): VNode {
  const typed = useSignal("");
  const { view } = pageState.value;
  const shut = campaigns.filter((name) => name !== view?.name);
  return (
    <Form onSubmit={async () => (await host(request)) && closeDialog()}>
      <p>{what} Nobody can bring that back, unless you have a backup.</p>
      {shut.length > 0 && <p class="soft">To back up {listOf(shut, "or")}, go back and open it first.</p>}
      {view && campaigns.includes(view.name) && (
        <Button icon={Download} onClick={backUp}>
          Download a backup of {view.name}
        </Button>
      )}
      <ExactField label={`Type “${WORD}” to go on`} typed={typed} />
      <Button kind="danger" disabled={folded(typed.value.trim()) !== WORD}>
        Delete for good
      </Button>
    </Form>
  );
}

/** A campaign that will not open can be deleted too, so it need not be the open one. */
export function DeleteCampaign({ name }: { name: string }): VNode {
  const what = `${name} will be deleted from this server, and its players' links will stop working.`;
  const ask = (): void =>
    openDialog(
      `Delete ${name}?`,
      <Deleting what={what} campaigns={[name]} request={{ do: "delete-campaign", name }} />,
    );
  return <Button kind="quiet" icon={Trash2} label={`Delete ${name}`} onClick={ask} />;
}

/** For a borrowed computer. */
function askToForget(link: string): void {
  const consequence =
    "Your campaigns stay on the server, and only your link brings you back. Close any other tab of them too.";
  confirmFirst("Forget your link here?", consequence, "Forget it", () => {
    forget("gm", keyIn(link) ?? "");
    history.replaceState(null, "", "/");
    location.reload();
  });
}

export function AccountCards({ link, megabytes, mostMegabytes, mostCampaigns }: AccountStatus): VNode {
  const { campaigns = [] } = pageState.value;
  const what = `${listOf(["Your link", ...campaigns])} will be deleted from this server.`;
  const ask = (): void =>
    openDialog(
      "Delete everything?",
      <Deleting what={what} campaigns={campaigns} request={{ do: "delete-everything" }} />,
    );
  return (
    <>
      <Card title="Your link">
        <p>It is the only key to your campaigns, and opens them on any device.</p>
        <WaysToKeep link={link} />
        <div class="wrap">
          <Button icon={LogOut} onClick={() => askToForget(link)}>
            Forget it in this browser
          </Button>
        </div>
      </Card>
      <Card title="On this server">
        <p>
          {campaigns.length} of {counted(mostCampaigns, "campaign")}, and {megabytes} of {mostMegabytes} MB. Nothing is
          deleted for its age.
        </p>
        <Meter value={Math.max(megabytes / mostMegabytes, campaigns.length / mostCampaigns)} of={1} />
        <div class="wrap">
          <Button icon={Trash2} onClick={ask}>
            Delete everything
          </Button>
        </div>
      </Card>
    </>
  );
}
