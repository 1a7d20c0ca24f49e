// One pastime, as sentences or as text, with its odds beside it.
import { useSignal } from "@preact/signals";
import { ArrowLeft, CodeXml, History } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Pastime } from "../../../rules/index.ts";
import type { PastimeView } from "../../../systems/pastimes/listing.ts";
import { Dock } from "../../ui/acting/dock.tsx";
import { Button, Card } from "../../ui/controls.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { Problems } from "../homebrew/problems.tsx";
import { drafts } from "./drafts.ts";
import { type Editing, EditingContext, Mistakes } from "./editing.tsx";
import { Keeping } from "./keeping.tsx";
import { About, Description, FinePrint } from "./parts/about.tsx";
import { Tables } from "./parts/tables.tsx";
import { Terms } from "./parts/terms.tsx";
import { Saving } from "./saving.tsx";
import { Steps } from "./steps/step-list.tsx";
import { TextForm } from "./text-form.tsx";
import { Trial, TrialInBrief, useTrial } from "./trial.tsx";
import { useDraft } from "./use-draft.ts";

interface Props {
  /** The key of its draft. */
  readonly at: string;
  readonly saved: Pastime | undefined;
  readonly pastimes: readonly PastimeView[];
  onSaved(pastime: Pastime): unknown;
}

/** It is drawn again only when it has changed, and not for each answer that the odds get. */
function Sentences({ editing, isNew }: { editing: Editing; isNew: boolean }): VNode {
  return useMemo(
    () => (
      <EditingContext value={editing}>
        <About isNew={isNew} />
        <Terms />
        <Card title="What happens">
          {!!editing.written.party?.length && <Steps of="party" heading="First, once for the whole party" />}
          <Steps of="steps" heading={editing.written.party?.length ? "Then for each hero" : undefined} />
          <Mistakes of={["", "steps", "party", "pastime", "id", "offeredIn"]} />
        </Card>
        <Tables />
        <Description />
        <FinePrint />
      </EditingContext>
    ),
    [editing.written, JSON.stringify(editing.problems), editing.terms, isNew],
  );
}

export function Editor({ at, saved, pastimes, onSaved }: Props): VNode {
  const drafting = useDraft(at, saved);
  const { pastime, textAhead, edit, takeBack } = drafting;
  const wantsText = useSignal(!!textAhead);
  const asText = wantsText.value || !!textAhead;
  const checked = useAnswer("check-pastime", { pastime });
  const problems = checked?.reply ?? [];
  const trial = useTrial(pastime, textAhead || problems.length > 0);
  const editing: Editing = {
    written: pastime,
    now: () => drafting.now().pastime,
    at: [],
    problems,
    terms: useAnswer("step-terms", {}).reply,
    change: (change, place) => edit((now) => ({ pastime: change(now.pastime) as Pastime }), place),
  };
  return (
    <>
      <div class="row builder-head">
        <Button kind="quiet" icon={ArrowLeft} label="All pastimes" onClick={() => location.assign("#build")} />
        <h1 class="page-title grow clip">{pastime.name || "A new pastime"}</h1>
        <Button
          icon={CodeXml}
          label="Text form"
          pressed={asText}
          disabled={textAhead}
          onClick={() => (wantsText.value = !asText)}
        >
          <span class="wide-only">Text form</span>
        </Button>
      </div>
      <div class="builder">
        <div class="stack">
          {asText ? <TextForm drafting={drafting} /> : <Sentences editing={editing} isNew={!saved} />}
        </div>
        <div class="stack beside">
          <Trial trial={trial} />
          <Keeping drafting={drafting} flawed={trial.flawed} listed={saved && pastimes.find(({ id }) => id === at)} />
        </div>
      </div>
      <Dock first={drafting.changed}>
        <Problems problems={drafts.warnings(at)} />
        <TrialInBrief trial={trial} />
        <Saving {...{ drafting, pastimes, onSaved }} mistakes={textAhead ? undefined : problems.length}>
          <Button icon={History} label="Take back the last edit" disabled={!takeBack} onClick={() => takeBack?.()} />
        </Saving>
      </Dock>
    </>
  );
}
