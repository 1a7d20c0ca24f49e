// Where the server's page has Invite, this one has its backups, the shared screen and updates.
import "./offline.css";
import type { ReadonlySignal } from "@preact/signals";
import { Download, HardDriveDownload, Monitor, RefreshCw, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { DAY, formatDuration } from "../../kernel/index.ts";
import { ask, attempt, view } from "../session.ts";
import { Button } from "../ui/controls.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { download } from "../ui/download.ts";
import type { Keeping } from "./local-host.ts";
import { site } from "./updates.ts";

interface Props {
  readonly keeping: ReadonlySignal<Keeping>;
}

export function backUp(): Promise<void> {
  return attempt(async () => download(await ask("backup", {})));
}

/** By the calendar, so that it stays true on a page that is left open. */
function lastBackup({ backedUpAt }: Keeping): string {
  if (backedUpAt === undefined) return "Not backed up";
  const day = (time: number): number => new Date(time).setHours(0, 0, 0, 0);
  const days = Math.round((day(Date.now()) - day(backedUpAt)) / (DAY * 60_000));
  return `Backed up ${days < 1 ? "today" : `${formatDuration(days * DAY, 1)} ago`}`;
}

function Site(): VNode | null {
  if (!site.value) return null;
  const { ready, update } = site.value;
  return (
    <div class="stack tight">
      <h3>{update ? "A new version is ready" : ready ? "Ready to play offline" : "Not ready to play offline"}</h3>
      <p class="soft">
        {ready
          ? "To open it like an app, choose Install or Add to Home Screen in your browser's menu."
          : "That takes an https address, and a moment online."}
      </p>
      {update && (
        <Button icon={RefreshCw} onClick={update}>
          Update now
        </Button>
      )}
      <a class="button" href="smallhours.html" download>
        <Download /> Download the offline file
      </a>
    </div>
  );
}

function Safekeeping({ keeping }: Props): VNode {
  const { stored, failure, backedUpAt, changed } = keeping.value;
  const { name } = view.value;
  const when = backedUpAt && new Date(backedUpAt).toLocaleString(undefined, { dateStyle: "long", timeStyle: "short" });
  return (
    <div class="ruled">
      <div class="stack tight">
        <h3>{lastBackup(keeping.value)}</h3>
        {when && (
          <p>{`The last backup was on ${when}. ${changed ? "There has been play" : "Nothing has changed"} since.`}</p>
        )}
        <p class="soft">
          {stored && !failure
            ? `${name} is saved in this browser as you play. Clearing site data or closing a private window erases it, so keep a backup.`
            : `${name} is not being saved. A backup is the only way to keep what has happened.`}
        </p>
        <Button kind="primary" icon={Download} onClick={backUp}>
          Back up now
        </Button>
      </div>
      <Site />
    </div>
  );
}

function openScreen(): void {
  open(`?${new URLSearchParams({ screen: view.value.name })}`, "_blank", "popup,noopener,width=1280,height=720");
}

export function HostButtons({ keeping }: Props): VNode {
  const { stored, failure } = keeping.value;
  const [kind, icon, words] =
    failure || !stored
      ? (["danger", TriangleAlert, "Not saving"] as const)
      : site.value?.update
        ? (["primary", RefreshCw, "Update ready"] as const)
        : ([undefined, HardDriveDownload, lastBackup(keeping.value)] as const);
  return (
    <>
      {stored && (
        <span class="roomy-only">
          <Button kind="quiet" icon={Monitor} label="Open the shared screen, for a TV" onClick={openScreen} />
        </span>
      )}
      <Button kind={kind} icon={icon} onClick={() => openDialog("On this device", <Safekeeping keeping={keeping} />)}>
        <span class="wide-only">{words}</span>
      </Button>
    </>
  );
}
