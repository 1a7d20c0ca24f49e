// The steps of one row of a campaign's table, in the builder's sentences.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { PastimeStep } from "../../../kernel/index.ts";
import { useAnswer } from "../../ui/use-answer.ts";
import { type Editing, EditingContext, Mistakes } from "./editing.tsx";
import { Steps } from "./steps/step-list.tsx";

interface Props {
  readonly steps: readonly PastimeStep[];
  onChange(steps: readonly PastimeStep[]): void;
}

export function RowSteps({ steps, onChange }: Props): VNode {
  const latest = useRef(steps);
  latest.current = steps;
  const editing: Editing = {
    written: { steps },
    now: () => ({ steps: latest.current }),
    at: [],
    problems: useAnswer("check-row", { steps }).reply ?? [],
    terms: useAnswer("step-terms", {}).reply,
    change: (edit) => onChange(edit({ steps: latest.current }).steps),
  };
  return (
    <EditingContext value={editing}>
      <Steps of="steps" />
      <Mistakes of={["", "steps"]} />
    </EditingContext>
  );
}
