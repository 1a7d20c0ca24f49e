// Drop or paste, see what was read, then accept.
import { ReadingSwitches, SAMPLE_PASTE } from "./reading.tsx";
import "./homebrew.css";
import { type Signal, useSignal } from "@preact/signals";
import { FileUp, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { ReadAs, Reading } from "../../../formats/readings.ts";
import { counted, listOf } from "../../../kernel/index.ts";
import type { ImportPreview } from "../../../requests/index.ts";
import { ask, run } from "../../session.ts";
import { Dock } from "../../ui/acting/dock.tsx";
import { Button, Card } from "../../ui/controls.tsx";
import { type Fetched, useAnswer } from "../../ui/use-answer.ts";
import { FileButton, textOf } from "../keeping/file-button.tsx";
import { type Picks, wantedFrom } from "./import-picks.ts";
import { Preview } from "./import-preview.tsx";

const PAUSE_MS = 300;
const PASTE = "What you pasted";

/** A file by its name, or the paste. */
interface Source extends Omit<Fetched<ImportPreview>, "stale"> {
  readonly name: string;
  readonly text: Promise<string>;
  readonly readAs: readonly ReadAs[];
  readonly readings: readonly Reading[];
  readonly picks: Picks;
}

async function previewOf({ name, text, readAs }: Source): Promise<Pick<Source, "reply" | "refusal" | "readings">> {
  const file = text.then((whole) => ({ text: whole, fileName: name === PASTE ? undefined : name, readAs }));
  try {
    const reply = await ask("preview-import", await file);
    return { reply, readings: reply.readings };
  } catch (error) {
    const readings = await file.then((args) => ask("import-readings", args)).catch(() => []);
    return { refusal: (error as Error).message, readings };
  }
}

/** Shows the source at once, and what was read when that comes, unless it has been replaced or put away by then. */
async function read(
  sources: Signal<readonly Source[]>,
  given: Pick<Source, "name" | "text"> & Partial<Source>,
): Promise<void> {
  const { name, text, readAs = [], readings = [] } = given;
  const waiting: Source = { name, text, readAs, readings, picks: {} };
  const place = sources.value.findIndex((source) => source.name === name);
  sources.value = place < 0 ? [waiting, ...sources.value] : sources.value.with(place, waiting);
  const answered = await previewOf(waiting);
  sources.value = sources.value.map((source) => (source === waiting ? { ...source, ...answered } : source));
}

/** A file dropped anywhere on the page is taken, since the browser would otherwise leave the game to show it. */
function useDrops(take: (files: readonly File[]) => void): boolean {
  const over = useSignal(false);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      over.value = event.type === "dragover";
      if (event.type === "drop") take([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return over.value;
}

export function ImportPage(): VNode {
  const sources = useSignal<readonly Source[]>([]);
  const pasted = useSignal("");
  const take = (files: readonly File[]): void => {
    for (const file of files) read(sources, { name: file.name, text: textOf(file) });
  };
  const putAway = (name: string): void => {
    if (name === PASTE) pasted.value = "";
    sources.value = sources.value.filter((source) => source.name !== name);
  };
  const over = useDrops(take);
  useEffect(() => {
    const text = pasted.value;
    if (text === "") return putAway(PASTE);
    const timer = setTimeout(() => read(sources, { name: PASTE, text: Promise.resolve(text) }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [pasted.value]);

  const present = useAnswer("tables", {}).reply;
  const { heroes, tables, pastimes } = wantedFrom(present ? sources.value : [], present ?? []);
  const counts = [
    heroes.length > 0 && counted(heroes.length, "hero", "heroes"),
    tables.length > 0 && counted(tables.length, "table"),
    pastimes.length > 0 && counted(pastimes.length, "pastime"),
  ].filter((count) => count !== false);
  const accept = async (): Promise<void> => {
    const here = location.hash;
    for (const { source, input } of pastimes) {
      if (!(await run("import-pastime", input))) return;
      putAway(source);
    }
    if (heroes.length + tables.length > 0 && !(await run("import", { heroes, tables }))) return;
    if (location.hash === here) location.hash = heroes.length + pastimes.length > 0 ? "table" : "tables";
  };
  return (
    <>
      <h1 class="page-title">Import</h1>
      <section class="card" aria-label="Heroes and tables to bring in">
        <div class={`drop ${over ? "over" : ""}`}>
          <FileUp />
          <p>Drop heroes, tables or pastimes here</p>
          <p class="soft">From Foundry, D&D Beyond, Shadowdarklings, 5etools, a spreadsheet or your notes</p>
          <FileButton multiple onPick={take}>
            Choose files
          </FileButton>
        </div>
        <label class="field">
          <span>Or paste from a PDF, a blog or a spreadsheet</span>
          <textarea
            rows={4}
            spellcheck={false}
            placeholder={SAMPLE_PASTE}
            value={pasted.value}
            onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
          />
        </label>
      </section>
      {sources.value.map((source) => {
        const { name, reply, refusal, picks } = source;
        const onPick = (to: Picks): void => {
          sources.value = sources.value.map((each) => (each === source ? { ...source, picks: to } : each));
        };
        return (
          <Card
            key={name}
            title={name}
            aside={<Button kind="quiet" icon={X} label={`Put away ${name}`} onClick={() => putAway(name)} />}
          >
            <ReadingSwitches
              readings={source.readings}
              readAs={source.readAs}
              onChange={(readAs) => read(sources, { ...source, readAs })}
            />
            {reply && <Preview preview={reply} present={present ?? []} picks={picks} onPick={onPick} />}
            {refusal && (
              <p class="refused" role="alert">
                {refusal}
              </p>
            )}
            {!reply && !refusal && <p class="empty">Reading…</p>}
          </Card>
        );
      })}
      <Dock first={counts.length > 0}>
        {counts.length > 0 && <Button kind="primary" onClick={accept}>{`Import ${listOf(counts)}`}</Button>}
      </Dock>
    </>
  );
}
