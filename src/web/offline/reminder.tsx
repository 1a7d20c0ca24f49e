// Offers installing or a backup when a GM has time for it: before play, on coming back, and in a pause.
import "./offline.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { DAY } from "../../kernel/index.ts";
import { recall, remember } from "../device-memory.ts";
import { backUp } from "../gm/keeping/backup-page.tsx";
import { pageState } from "../session.ts";
import { Button } from "../ui/controls.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { risk } from "./eviction.ts";
import { canInstall, HowToInstall } from "./installing.tsx";
import type { LocalLink } from "./local-link.ts";
import { Safekeeping } from "./safekeeping.tsx";

const LAST_SEEN = "last-seen";
const TOLD_OF_CLEARING = "told-of-clearing";
const PAUSE_MS = 5 * 60_000;
const backAfterADay = Date.now() - Number(recall(LAST_SEEN)) >= DAY * 60_000;

function weeklyWarning(name: string | undefined): string {
  const remedy = !canInstall()
    ? "Back up at the end of each night, or use another browser."
    : name === undefined
      ? "Install Small Hours before you start."
      : "Install Small Hours, or back up at the end of each night.";
  return `Safari erases ${name ?? "campaigns"} if you stay away for a week. ${remedy}`;
}

/** Heads the page while there is something to say of the campaign's safety, until the GM answers it. */
export function Reminder({ link }: { link: LocalLink }): VNode | null {
  const answered = useSignal(false);
  const back = useSignal(backAfterADay);
  useSignalEffect(() => {
    remember(LAST_SEEN, String(Date.now()));
    const { campaigns } = pageState.value;
    const { changed } = link.keeping.value;
    if (campaigns && !changed) back.value = false;
    if (!changed || risk.value !== "weekly") return;
    // Any pause may be the end of the night.
    const pause = setTimeout(() => {
      answered.value = false;
    }, PAUSE_MS);
    return () => clearTimeout(pause);
  });

  const { view, campaigns } = pageState.value;
  const { stored, failure, changed } = link.keeping.value;
  const warning = (): string | undefined => {
    if (risk.value === "weekly") return weeklyWarning(view?.name);
    if (view && back.value) return `Welcome back. ${view.name} has play that only this browser holds.`;
    if (view && risk.value === "when-full" && canInstall() && !recall(TOLD_OF_CLEARING))
      return `This browser may erase ${view.name} when it is short of room. Install Small Hours, or keep a backup.`;
    return undefined;
  };
  const text = campaigns && stored && !failure && !answered.value && warning();
  if (!text) return null;

  const putAway = (): void => {
    answered.value = true;
    remember(TOLD_OF_CLEARING, "yes");
  };
  const showHow = (): void =>
    view
      ? openDialog("On this device", <Safekeeping keeping={link.keeping} />)
      : openDialog("Install Small Hours", <HowToInstall />);
  const keep = async (): Promise<void> => {
    await backUp();
    if (!link.keeping.value.changed) putAway();
  };
  return (
    <section class="alarm calm" aria-label="Backing up">
      <p class="grow">{text}</p>
      <div class="wrap">
        {canInstall() && risk.value !== "none" && <Button onClick={showHow}>Install</Button>}
        {view && changed && (
          <Button icon={Download} onClick={keep}>
            Back up now
          </Button>
        )}
        <Button kind="quiet" onClick={putAway}>
          Not now
        </Button>
      </div>
    </section>
  );
}
