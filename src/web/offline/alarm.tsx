import "./offline.css";
import { useSignalEffect } from "@preact/signals";
import { Download, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { backUp } from "../gm/keeping/backup-page.tsx";
import { attempt, notice, pageState } from "../session.ts";
import { Button } from "../ui/controls.tsx";
import { dialog } from "../ui/dialog.tsx";
import type { LocalLink } from "./local-link.ts";

/** Heads the page for as long as the night is not being saved. */
export function Alarm({ link }: { link: LocalLink }): VNode | null {
  const { stored, failure, changed } = link.keeping.value;
  // The same refusal as a notice would cover the buttons that mend it. In a dialog, the notice is all that shows.
  useSignalEffect(() => {
    if (notice.value?.kind !== "refusal" || notice.value.text !== link.keeping.value.failure || dialog.value) return;
    notice.value = undefined;
    scrollTo(0, 0);
  });
  if (stored && !failure) return null;
  const unsaved = changed ? "Back up before you close this page." : "";
  return (
    <section class="alarm" aria-label="Saving">
      <p class="row grow" role="alert">
        <TriangleAlert /> {failure ?? `Nothing is being saved. ${unsaved}`}
      </p>
      <div class="wrap">
        {pageState.value.view && (
          <Button icon={Download} onClick={backUp}>
            Back up now
          </Button>
        )}
        {stored && <Button onClick={() => attempt(link.playUnstored)}>Play without saving</Button>}
      </div>
    </section>
  );
}
