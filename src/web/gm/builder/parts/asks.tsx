// What a pastime asks the player before it starts.
import { MessageCircleQuestion, X } from "lucide-preact";
import type { VNode } from "preact";
import { capitalised, type Option } from "../../../../kernel/index.ts";
import { askLabel, PASTIME_LIMITS, type PastimeAsk } from "../../../../rules/index.ts";
import { Button } from "../../../ui/controls.tsx";
import { Box, List, openMenu } from "../blanks/box.tsx";
import { Amount } from "../blanks/numbers.tsx";
import { OneOf, Words } from "../blanks/words.tsx";
import { focusOn, Mistakes, useBlank, useEditing, Within } from "../editing.tsx";
import { followValue, freshName, nameFrom } from "../names.ts";
import { withValueAt } from "../paths.ts";
import { Add, Item } from "../steps/item.tsx";
import { Tiers, tierDefaults } from "./tiers.tsx";

const tiers = (name: string, ids: readonly string[], values: readonly number[]) =>
  ids.map((id, index) => ({ id, values: { [name]: values[index] ?? 0 } }));

/** Each with its title and help. `free` gives a name that nothing has yet. */
type Fresh = (free: (name: string) => string) => PastimeAsk;

const howManyDays: Fresh = (free) => ({ name: free("days"), kind: "number", min: 1, max: 30, default: 7 });

const FRESH: readonly (readonly [string, string, Fresh])[] = [
  [
    "A number",
    "A stake, or gold to spend",
    (free) => ({ name: free("amount"), kind: "number", min: 1, max: 100, default: 10 }),
  ],
  ["How many days", "The pastime takes that long", howManyDays],
  [
    "A tier",
    "One of a few, each with its own price, die or DC",
    (free) => ({ name: free("tier"), kind: "tier", tiers: tiers(free("price"), ["Modest", "Grand"], [10, 100]) }),
  ],
  [
    "The size of the town",
    "A tier that is already picked, by where the party is",
    (free) => {
      const sizes = tiers(free("price"), ["village", "town", "city"], [100, 200, 300]);
      return { name: free("size"), kind: "tier", default: "@townSize", tiers: sizes };
    },
  ],
  ["A skill", "For a check to roll", (free) => ({ name: free("skill"), kind: "skill" })],
  ["A few words", "A topic, or a name", (free) => ({ name: free("topic"), kind: "words" })],
  ["A rival", "Another hero, or somebody's bonus", (free) => ({ name: free("rival"), kind: "rival" })],
];

/** Its @name follows its words, unless it was given one of its own. */
function Question({ ask }: { ask: PastimeAsk }): VNode {
  const { at, change } = useEditing();
  const [badName, badLabel] = [useBlank("name").wrong, useBlank("label").wrong];
  const reword = (typed: string): void => {
    const words = typed.trim();
    if (!words || words === askLabel(ask)) return;
    change((now) => {
      const follows = badName || ask.name.replace(/\d+$/, "") === nameFrom(askLabel(ask)).replace(/\d+$/, "");
      const name = follows ? freshName(withValueAt(now, at, undefined), words) : ask.name;
      const named = withValueAt(now, [...at, "name"], name);
      return followValue(
        withValueAt(named, [...at, "label"], words === capitalised(name) ? undefined : words),
        ask.name,
        name,
      );
    });
  };
  return (
    <>
      Ask for <Box label="What is asked for" text={askLabel(ask)} wrong={badName || badLabel} onDone={reword} />{" "}
      <span class="tag">@{ask.name}</span>
    </>
  );
}

function Skills({ rolls }: { rolls: readonly Option[] }): VNode {
  const { value = [], wrong, set } = useBlank<readonly string[]>("from");
  const labelOf = (id: string): string => rolls.find((roll) => roll.id === id)?.label ?? id;
  const others = [
    { id: "", label: value.length > 0 ? "or…" : "any skill" },
    ...rolls.filter(({ id }) => !value.includes(id)),
  ];
  return (
    <>
      from{" "}
      {value.map((id) => (
        <Button
          key={id}
          label={`Remove ${labelOf(id)}`}
          onClick={() => set(value.length > 1 ? value.filter((each) => each !== id) : undefined)}
        >
          {labelOf(id)} <X />
        </Button>
      ))}{" "}
      <List label="Allowed skill" options={others} chosen="" wrong={wrong} onPick={(id) => set([...value, id])} />
    </>
  );
}

function Ask({ ask }: { ask: PastimeAsk }): VNode {
  const rolls = useEditing().terms?.rolls ?? [];
  const usual = { of: "default", label: "By default", or: "nothing" };
  return (
    <Item icon={MessageCircleQuestion} beneath={ask.kind === "tier" && <Tiers tiers={ask.tiers} />}>
      <Question ask={ask} />{" "}
      {ask.kind === "number" && (
        <>
          from <Amount of="min" label="Least" noDice /> to <Amount of="max" label="Most" noDice />{" "}
        </>
      )}
      {ask.kind === "skill" && <Skills rolls={rolls} />} {ask.kind === "rival" ? "by default a bonus of" : "by default"}{" "}
      {ask.kind === "tier" ? (
        <OneOf {...usual} options={tierDefaults(ask.tiers)} />
      ) : ask.kind === "skill" ? (
        <OneOf {...usual} options={rolls.filter(({ id }) => ask.from?.includes(id) ?? true)} />
      ) : ask.kind === "words" ? (
        <Words {...usual} />
      ) : (
        <Amount {...usual} or={ask.kind === "rival" ? "0" : usual.or} noDice />
      )}
    </Item>
  );
}

export function Asks(): VNode {
  const { written, change } = useEditing();
  const { asks = [] } = written;
  const add = (fresh: Fresh): void => {
    const ask = fresh((name) => freshName(written, name));
    const takes = fresh === howManyDays && { takes: `@${ask.name} days` };
    change((now) => ({ ...now, ...takes, asks: [...asks, ask] }));
    focusOn(["asks", asks.length]);
  };
  const offer = (): void =>
    openMenu("Ask the player", [
      ["For", FRESH.map(([label, help, fresh]) => ({ label, help, pick: () => add(fresh) }))],
    ]);
  return (
    <div class="steps">
      <ol class="items">
        {asks.map((ask, index) => (
          <Within key={index} path={["asks", index]}>
            <Ask ask={ask} />
          </Within>
        ))}
      </ol>
      {asks.length < PASTIME_LIMITS.asks && <Add onClick={offer}>Ask the player something</Add>}
      <Mistakes of={["asks"]} />
    </div>
  );
}
