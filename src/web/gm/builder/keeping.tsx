// Offering a pastime, taking it away as a file, and getting rid of it.
import { Download, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { listOf } from "../../../kernel/index.ts";
import type { PastimeView } from "../../../systems/pastimes/listing.ts";
import { OfferSwitch } from "../../pastimes/play/offers.tsx";
import { ask, attempt, run } from "../../session.ts";
import { Button } from "../../ui/controls.tsx";
import { confirmFirst, openDialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { drafts } from "./drafts.ts";
import { textFormOf } from "./text-form.tsx";
import type { Drafting } from "./use-draft.ts";

/** A sound one takes the campaign's tables that it rolls. One with mistakes goes as it stands. */
async function exportFile({ pastime, text, textAhead }: Drafting, flawed: boolean): Promise<void> {
  if (flawed)
    return download({ fileName: `${pastime.id}.yaml`, text: (textAhead && text) || (await textFormOf(pastime)) });
  const file = await ask("export-pastime", { pastime: pastime.id, draft: pastime });
  download(file);
  if (file.dropped.length > 0) openDialog("Exported", <p>The file cannot hold {listOf(file.dropped)}.</p>);
}

interface Props {
  readonly drafting: Drafting;
  /** As the campaign has it, if it does. */
  readonly listed: PastimeView | undefined;
  readonly flawed: boolean;
}

export function Keeping({ drafting, listed, flawed }: Props): VNode {
  const { key, changed } = drafting;
  const drop = (): void =>
    confirmFirst("Drop this draft?", "What you have not saved will be lost.", "Drop it", () => {
      if (!listed) location.replace("#build");
      drafts.keep(key);
    });
  const remove = async (): Promise<void> => {
    if ((await run("remove-pastime", { pastime: key })) && listed?.origin === "own") location.replace("#build");
  };
  return (
    <section class="card" aria-label="Keeping it">
      {listed && <OfferSwitch pastime={listed} />}
      {listed?.origin === "shipped" && (
        <p class="soft">This one ships with Small Hours. Yours will take its place here, and you can go back.</p>
      )}
      <div class="wrap">
        <Button icon={Download} onClick={() => attempt(() => exportFile(drafting, flawed))}>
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
