// The start of a new sitting is when a GM has time for a backup.
import "./offline.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { DAY } from "../../kernel/index.ts";
import { recall, remember } from "../device-memory.ts";
import { pageState } from "../session.ts";
import { Button } from "../ui/controls.tsx";
import type { LocalLink } from "./local-link.ts";
import { backUp } from "./safekeeping.tsx";

const LAST_SEEN = "last-seen";
const backAfterADay = Date.now() - Number(recall(LAST_SEEN)) >= DAY * 60_000;

/** Heads the page of a GM who comes back to play that no backup holds, until they answer it. */
export function Reminder({ link }: { link: LocalLink }): VNode | null {
  const due = useSignal(backAfterADay);
  const putAway = (): void => {
    due.value = false;
  };
  useSignalEffect(() => {
    remember(LAST_SEEN, String(Date.now()));
    if (pageState.value.campaigns && !link.keeping.value.changed) putAway();
  });
  const { view } = pageState.value;
  const { stored, failure } = link.keeping.value;
  if (!due.value || !view || !stored || failure) return null;
  return (
    <section class="alarm calm" aria-label="Backing up">
      <p class="grow">Welcome back. {view.name} has play that only this browser holds.</p>
      <div class="wrap">
        <Button icon={Download} onClick={backUp}>
          Back up now
        </Button>
        <Button kind="quiet" onClick={putAway}>
          Not now
        </Button>
      </div>
    </section>
  );
}
