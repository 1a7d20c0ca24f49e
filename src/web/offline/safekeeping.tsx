// Where the server's page has Invite, this one has its backups, the shared screen and updates.
import "./offline.css";
import type { ReadonlySignal } from "@preact/signals";
import { Download, HardDriveDownload, Monitor, RefreshCw, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { DAY, formatDuration } from "../../kernel/index.ts";
import { backUp } from "../gm/keeping/backup-page.tsx";
import { view } from "../session.ts";
import { Button } from "../ui/controls.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { type Risk, risk } from "./eviction.ts";
import { canInstall, HowToInstall } from "./installing.tsx";
import type { Keeping } from "./local-host.ts";
import { site } from "./updates.ts";

interface Props {
  readonly keeping: ReadonlySignal<Keeping>;
}

const CLEARING: Readonly<Record<Risk, string>> = {
  weekly: "Safari erases it if you stay away for a week, and so does clearing site data.",
  "when-full":
    "The browser may erase it when short of room, and so does clearing site data or closing a private window.",
  none: "The browser has promised to keep it, but clearing site data erases it.",
};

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
      {!ready && <p class="soft">That takes an https address, and a moment online.</p>}
      {update && (
        <Button icon={RefreshCw} onClick={update}>
          Update now
        </Button>
      )}
      <a class="button" href="smallhours.html" download="smallhours.html">
        <Download /> Download the offline file
      </a>
    </div>
  );
}

export function Safekeeping({ keeping }: Props): VNode {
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
            ? `${name} is saved in this browser as you play. ${CLEARING[risk.value ?? "when-full"]} Keep a backup.`
            : `${name} is not being saved. A backup is the only way to keep what has happened.`}
        </p>
        <Button kind="primary" icon={Download} onClick={backUp}>
          Back up now
        </Button>
      </div>
      {canInstall() && (
        <div class="stack tight">
          <h3>Install it as an app</h3>
          <HowToInstall />
        </div>
      )}
      <Site />
    </div>
  );
}

function openScreen(): void {
  open(`?${new URLSearchParams({ screen: view.value.name })}`, "_blank", "popup,noopener,width=1280,height=720");
}

export function HostButtons({ keeping }: Props): VNode {
  const { stored, failure, changed } = keeping.value;
  const [kind, icon, words] =
    failure || !stored
      ? (["danger", TriangleAlert, "Not saving"] as const)
      : changed && risk.value === "weekly"
        ? (["danger", HardDriveDownload, "Needs a backup"] as const)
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
