// A list of steps, with the lists inside them.
import type { VNode } from "preact";
import { type PastimeStep, parseRange, type StepKinds, type Verb, verbOf } from "../../../../kernel/index.ts";
import { describePath, PASTIME_LIMITS } from "../../../../rules/index.ts";
import { openMenu } from "../blanks/box.tsx";
import { Words } from "../blanks/words.tsx";
import { focusOn, Steady, useBlank, useEditing, Within } from "../editing.tsx";
import { askForTable } from "../parts/paste-table.tsx";
import { conditionExtra, extrasFor } from "./extras.tsx";
import { Add, copied, Item } from "./item.tsx";
import { GROUPS, KINDS } from "./kinds.ts";
import { SENTENCES } from "./sentences.tsx";

const ONLY_IF = [conditionExtra("if", "Offer it only sometimes", "only if", true)];

/** The number after the last range, where that has an end. */
export function nextRange(items: readonly { readonly range: string | number }[]): string | number {
  const last = parseRange(String(items.at(-1)?.range))?.max;
  return typeof last === "number" ? last + 1 : "";
}

interface EachProps<T> {
  readonly of: string;
  /** The words on the button that adds one, and what it adds. */
  readonly add: string;
  readonly most: number;
  fresh(items: readonly T[]): T;
  /** All that an item shows from outside itself. Given this, it is not drawn again for an edit elsewhere. */
  restsOn?(index: number): readonly unknown[];
  children(item: T, index: number): VNode;
}

/** Draws each item of a list at its own place. */
export function Each<T>({ of, add, most, fresh, restsOn, children }: EachProps<T>): VNode {
  const { written } = useEditing();
  const { path, value: items = [], set } = useBlank<readonly T[]>(of);
  const append = (): void => {
    set([...items, fresh(items)]);
    focusOn([...path, items.length]);
  };
  return (
    <>
      <ol class={`items ${of}`}>
        {items.map((item, index) => (
          <Steady key={index} path={[of, index]} restsOn={restsOn?.(index) ?? [written]}>
            {children(item, index)}
          </Steady>
        ))}
      </ol>
      {items.length < most && <Add onClick={append}>{add}</Add>}
    </>
  );
}

function Bands({ by }: Pick<StepKinds["by"], "by">): VNode {
  const { asks = [] } = useEditing().written;
  const tiers = asks.flatMap((ask) => (ask.kind === "tier" && by === `@${ask.name}` ? ask.tiers : []));
  return (
    <Each<StepKinds["by"]["bands"][number]>
      of="bands"
      add="Another result"
      most={40}
      fresh={(bands) => ({ range: nextRange(bands), steps: [] })}
    >
      {() => (
        <Item needed beneath={<Steps of="steps" />}>
          On <Words of="range" label="Range" hint="7-9" suggest={tiers.map(({ id }) => id)} />
        </Item>
      )}
    </Each>
  );
}

function Offers(): VNode {
  return (
    <Each of="options" add="Another option" most={PASTIME_LIMITS.options} fresh={() => ({ label: "", steps: [] })}>
      {() => (
        <Item needed extras={ONLY_IF} beneath={<Steps of="steps" />}>
          Option <Words of="label" label="Option" hint="Pay the fine" holds="anything" />
        </Item>
      )}
    </Each>
  );
}

function listsOf(step: PastimeStep): VNode | undefined {
  if ("bands" in step) return <Bands by={step.by} />;
  if ("options" in step) return <Offers />;
  if ("repeat" in step || "later" in step) return <Steps of="steps" />;
  if ("if" in step) {
    return (
      <>
        <Steps of="steps" heading="Then" />
        <Steps of="else" heading="Otherwise" />
      </>
    );
  }
  const judged = "save" in step || ["dc", "against", "pass", "fail"].some((key) => key in step);
  if (!judged) return undefined;
  return (
    <>
      <Steps of="pass" heading="On a success" />
      <Steps of="fail" heading="On a failure" />
    </>
  );
}

function Step({ step, addAbove }: { step: PastimeStep; addAbove(): void }): VNode {
  const { written } = useEditing();
  const verb = verbOf(step) as Verb;
  const Sentence = SENTENCES[verb];
  return (
    <Item addAbove={addAbove} icon={KINDS[verb].icon} extras={extrasFor(step, written)} beneath={listsOf(step)}>
      <Sentence />
    </Item>
  );
}

/** While it is empty, it is only the button that adds the first. */
export function Steps({ of, heading }: { of: string; heading?: string }): VNode {
  const editing = useEditing();
  const { now, at } = editing;
  const { path, value: steps = [], set } = useBlank<readonly PastimeStep[]>(of);
  const insert = (index: number, step: PastimeStep): void => {
    const [written, place] = [now(), [...path, index]];
    set(steps.toSpliced(index, 0, step));
    if (written.pastime && "table" in step && !step.table && !written.tables?.length)
      askForTable(editing, { rolledAt: [...place, "table"] });
    else focusOn(place);
  };
  const offer = (index: number): void => {
    const held = copied.value as PastimeStep | undefined;
    const paste = held && { label: "Paste", help: KINDS[verbOf(held) as Verb].title, pick: () => insert(index, held) };
    const choiceOf = ({ title, help, fresh }: (typeof KINDS)[Verb]) => ({
      label: title,
      help,
      pick: () => insert(index, fresh(now())),
    });
    openMenu("Add a step", [
      ["What you copied", paste ? [paste] : []],
      ...Object.entries(GROUPS).map(([group, verbs]) => [group, verbs.map((verb) => choiceOf(KINDS[verb]))] as const),
    ]);
  };
  const words = steps.length === 0 && heading ? heading : "Add a step";
  const place = [words !== heading && heading, describePath(at)].filter(Boolean).join(", ");
  return (
    <div class={`steps ${steps.length === 0 ? "none" : ""}`}>
      {heading && steps.length > 0 && <p class="eyebrow">{heading}</p>}
      <ol class="items">
        {steps.map((step, index) => (
          <Within key={index} path={[of, index]}>
            <Step step={step} addAbove={() => offer(index)} />
          </Within>
        ))}
      </ol>
      <Add label={place ? `${words}: ${place}` : undefined} onClick={() => offer(steps.length)}>
        {words}
      </Add>
    </div>
  );
}
