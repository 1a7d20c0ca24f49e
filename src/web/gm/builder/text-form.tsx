// The pastime as YAML. Whatever is typed is kept, and the sentences follow whenever it can be drawn as them.
import { useSignal } from "@preact/signals";
import { TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Pastime } from "../../../rules/index.ts";
import { attempt } from "../../session.ts";
import { Button } from "../../ui/controls.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import type { Drafting } from "./use-draft.ts";

type Format = typeof import("../../../formats/pastimes/index.ts");

const MOST_SHOWN = 8;
const loadFormat = (): Promise<Format> => import("../../../formats/pastimes/index.ts");

export async function textFormOf(pastime: Pastime): Promise<string> {
  return (await loadFormat()).writePastimeText(pastime);
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = ((line - 1) / lines.length) * box.scrollHeight - box.clientHeight / 2;
}

function Typed({ drafting, format }: { drafting: Drafting; format: Format }): VNode {
  const { pastime, textAhead, edit, text = format.writePastimeText(pastime) } = drafting;
  const problems = useAnswer("check-pastime-text", { text }).reply?.problems ?? [];
  const box = useRef<HTMLTextAreaElement>(null);
  const type = (typed: string): void => {
    const { document, problems: misshapen } = format.checkPastimeText(typed);
    const sound = misshapen.length === 0;
    edit((now) => ({ pastime: sound ? (document as Pastime) : now.pastime, text: typed, textAhead: !sound }), ["text"]);
  };
  return (
    <section class="card" aria-label="The text form">
      <textarea
        ref={box}
        class="text-form"
        aria-label="The pastime as YAML"
        aria-invalid={problems.length > 0}
        spellcheck={false}
        autocapitalize="off"
        wrap="off"
        value={text}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      {problems.slice(0, MOST_SHOWN).map(({ line, message }, index) => (
        <button
          key={index}
          type="button"
          class="mistake"
          onClick={() => box.current && selectLine(box.current, line ?? 1)}
        >
          <TriangleAlert /> {line === undefined ? message : `Line ${line}: ${message}`}
        </button>
      ))}
      {textAhead && (
        <div class="wrap">
          <Button onClick={() => edit((now) => ({ pastime: now.pastime }))}>Back to the last that could be read</Button>
        </div>
      )}
    </section>
  );
}

export function TextForm({ drafting }: { drafting: Drafting }): VNode {
  const format = useSignal<Format>();
  useEffect(() => {
    attempt(async () => (format.value = await loadFormat()));
  }, []);
  return format.value ? <Typed drafting={drafting} format={format.value} /> : <p class="empty">One moment…</p>;
}
