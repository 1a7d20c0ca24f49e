// Offering a pastime, taking it away as a file, and getting rid of it.
import { Download, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import type { Pastime } from "../../../rules/index.ts";
import type { PastimeView } from "../../../systems/pastimes/listing.ts";
import { ask, attempt, run } from "../../session.ts";
import { Button, Switch } from "../../ui/controls.tsx";
import { confirmFirst } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { keepDraft } from "./drafts.ts";
import { textFormOf } from "./text-form.tsx";
import type { Drafting } from "./use-draft.ts";

/** A sound one takes the campaign's tables that it rolls. One with mistakes goes as it stands. */
async function exportFile({ pastime, text, textAhead }: Drafting): Promise<void> {
  const whole = await ask("look", { command: "show-pastime", input: { pastime: pastime.id, draft: pastime } }).then(
    ({ result }) => (result as { pastime: Pastime }).pastime,
    () => pastime,
  );
  download({ fileName: `${pastime.id}.yaml`, text: textAhead && text ? text : await textFormOf(whole) });
}

export function Keeping({ drafting, listed }: { drafting: Drafting; listed: PastimeView | undefined }): VNode {
  const { key, changed } = drafting;
  const drop = (): void =>
    confirmFirst("Drop this draft?", "What you have not saved will be lost.", "Drop it", () => {
      if (!listed) location.replace("#build");
      keepDraft(key);
    });
  const remove = async (): Promise<void> => {
    if ((await run("remove-pastime", { pastime: key })) && listed?.origin === "own") location.replace("#build");
  };
  return (
    <section class="card" aria-label="Keeping it">
      {listed && (
        <Switch
          label="Offered to the players"
          on={listed.offered}
          onChange={(on) => run("offer", { pastime: key, to: on ? "on" : "off" })}
        />
      )}
      <div class="wrap">
        <Button icon={Download} onClick={() => attempt(() => exportFile(drafting))}>
          Export
        </Button>
        {changed && (
          <Button kind="quiet" icon={Trash2} onClick={drop}>
            Drop the draft
          </Button>
        )}
        {!changed && listed && listed.origin !== "shipped" && (
          <Button kind="quiet" icon={Trash2} onClick={remove}>
            {listed.origin === "own" ? "Remove it" : "Back to the original"}
          </Button>
        )}
      </div>
    </section>
  );
}
