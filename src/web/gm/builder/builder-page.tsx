// `#build` starts a pastime, and `#build/KEY` edits one.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Pastime } from "../../../rules/index.ts";
import type { PastimeView } from "../../../systems/pastimes/listing.ts";
import { usePastimes } from "../../pastimes/play/terms.tsx";
import { useLook } from "../../ui/use-answer.ts";
import { drafts, isNew } from "./drafts.ts";
import { Editor } from "./editor.tsx";
import { StartPage } from "./start-page.tsx";

/** A pastime that an undo has taken away gives way to its draft, if it has one. */
function Opened({ at, pastimes }: { at: string; pastimes: readonly PastimeView[] }): VNode {
  const shown = useLook<{ pastime: Pastime }>("show-pastime", isNew(at) ? undefined : { pastime: at, alone: true });
  const justSaved = useRef<Pastime | undefined>(undefined);
  if (!shown.stale) justSaved.current = undefined;
  const saved = justSaved.current ?? (shown.reply?.pastime.id === at ? shown.reply.pastime : undefined);
  if (shown.stale && !shown.reply && !shown.refusal) return <h1 class="page-title">One moment…</h1>;
  if (!saved && !drafts.at(at)) return <StartPage pastimes={pastimes} />;
  return <Editor {...{ at, saved, pastimes }} onSaved={(pastime) => (justSaved.current = pastime)} />;
}

export function BuilderPage({ subject: key }: { subject?: string }): VNode {
  const pastimes = usePastimes();
  if (!pastimes) return <h1 class="page-title">One moment…</h1>;
  return key ? <Opened key={key} at={key} pastimes={pastimes} /> : <StartPage pastimes={pastimes} />;
}
