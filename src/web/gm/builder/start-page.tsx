// Where a pastime starts: a draft, a shape, a copy of another, or a file.

import { unusedName } from "../../../kernel/index.ts";
import { PASTIME_LIMITS } from "../../../rules/index.ts";
import "./builder.css";
import { Copy, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { type Pastime, pastimeShapeProblems } from "../../../rules/index.ts";
import type { PastimeView } from "../../../systems/pastimes/listing.ts";
import { ask, attempt, hasPhones, view } from "../../session.ts";
import { Dock } from "../../ui/acting/dock.tsx";
import { Button, Card } from "../../ui/controls.tsx";
import { FileButton, textOf } from "../keeping/file-button.tsx";
import { addressOf, drafts, type PastimeDraft, startDraft } from "./drafts.ts";
import { idFrom } from "./names.ts";
import { BLANK_PASTIME, SHAPES } from "./shapes.ts";

/** A new pastime is offered to no player until the GM says so. With no phones, it has its tile at once. */
function startFrom(pastime: Pastime, all: readonly PastimeView[]): void {
  const name = unusedName(
    pastime.name,
    all.map((each) => each.name),
    PASTIME_LIMITS.name,
  );
  startDraft({ pastime: { ...pastime, name, id: idFrom(name, []), offeredIn: hasPhones() ? [] : undefined } });
}

async function copyOf(id: string, all: readonly PastimeView[]): Promise<void> {
  const { result } = await ask("look", { command: "show-pastime", input: { pastime: id, alone: true } });
  startFrom((result as { pastime: Pastime }).pastime, all);
}

/** One that cannot be drawn as sentences opens as text, where its mistakes are marked. */
async function openFile(file: File): Promise<void> {
  const text = await textOf(file);
  const { document } = await ask("check-pastime-text", { text });
  const sound = pastimeShapeProblems(document).length === 0;
  startDraft({ pastime: sound ? (document as Pastime) : BLANK_PASTIME, text, textAhead: !sound });
}

/** One from another campaign is moved to this one. */
function resume(draft: PastimeDraft): void {
  if (draft.campaign === view.value.name) location.assign(addressOf(draft.key));
  else {
    startDraft(draft);
    drafts.keep(draft.key, undefined, draft.campaign);
  }
}

function Drafts(): VNode | null {
  if (drafts.all.value.length === 0) return null;
  return (
    <Card title="Not saved yet">
      <div class="wrap">
        {drafts.all.value.map((draft) => {
          const name = draft.pastime.name || "the new pastime";
          return (
            <Button key={`${draft.campaign} ${draft.key}`} icon={Pencil} onClick={() => resume(draft)}>
              {draft.campaign === view.value.name ? `Go on with ${name}` : `Move ${name} here from ${draft.campaign}`}
            </Button>
          );
        })}
      </div>
    </Card>
  );
}

export function StartPage({ pastimes }: { pastimes: readonly PastimeView[] }): VNode {
  return (
    <>
      <h1 class="page-title">Make a pastime</h1>
      <Drafts />
      <Card title="Start from a shape">
        <div class="shapes">
          {SHAPES.map(({ title, help, pastime }) => (
            <button key={title} type="button" onClick={() => startFrom(pastime, pastimes)}>
              <strong>{title}</strong> <small class="soft">{help}</small>
            </button>
          ))}
        </div>
      </Card>
      <Card title="Or from one that you have">
        <ul class="ruled">
          {pastimes.map(({ id, name, tagline }) => (
            <li key={id} class="row">
              <span class="grow">
                <strong>{name}</strong>
                <br />
                <small class="soft">{tagline}</small>
              </span>
              <Button icon={Copy} label={`Copy ${name}`} onClick={() => attempt(() => copyOf(id, pastimes))}>
                Copy
              </Button>
              <Button
                kind="quiet"
                icon={Pencil}
                label={`Change ${name}`}
                onClick={() => location.assign(addressOf(id))}
              />
            </li>
          ))}
        </ul>
        <div class="wrap">
          <FileButton onPick={([file]) => file && attempt(() => openFile(file))}>Open a pastime's file</FileButton>
        </div>
      </Card>
      <Dock />
    </>
  );
}
