// Each kind of step as a sentence with blanks.
import type { ComponentType, VNode } from "preact";
import { folded, type Option, TIE_KINDS, type Verb } from "../../../../kernel/index.ts";
import { askLabel, NEXT_VISIT, type PastimeAsk, THREATS } from "../../../../rules/index.ts";
import { view } from "../../../session.ts";
import { List } from "../blanks/box.tsx";
import { Amount, Change, Condition, Span } from "../blanks/numbers.tsx";
import { Lines, Name, OneOf, plainOptions, Words } from "../blanks/words.tsx";
import { useBlank, useEditing } from "../editing.tsx";
import { everyStep, type Written } from "../names.ts";
import { askForTable } from "../parts/paste-table.tsx";

const PASTE = "\n";

export function askedFor({ asks = [] }: Written, kind: PastimeAsk["kind"]): Option[] {
  return asks.flatMap((ask) => (ask.kind === kind ? { id: `@${ask.name}`, label: `the chosen ${askLabel(ask)}` } : []));
}

function Check(): VNode {
  const { written, terms } = useEditing();
  const [opposed, hasDc] = [useBlank("against"), useBlank("dc")].map(({ value }) => value !== undefined);
  return (
    <>
      Roll <OneOf of="check" label="Check" options={[...askedFor(written, "skill"), ...(terms?.rolls ?? [])]} /> plus{" "}
      <Amount of="bonus" label="Bonus" or="0" noDice={opposed} />
      {(!opposed || hasDc) && (
        <>
          {" "}
          against DC <Amount of="dc" label="DC" or="none" />
        </>
      )}
    </>
  );
}

function RollOnTable(): VNode {
  const editing = useEditing();
  const { path, value = "", wrong, set } = useBlank<string>("table");
  const { tables = [], pastime } = editing.written;
  const names = [...tables.map(({ name }) => name), ...(editing.terms?.tables ?? [])];
  const options = [
    ...(pastime ? [{ id: PASTE, label: "Paste a new table…" }] : []),
    ...plainOptions([...new Set(names)]),
  ];
  const chosen = names.find((name) => folded(name) === folded(value)) ?? value;
  const onPick = (id: string): void => (id === PASTE ? askForTable(editing, { rolledAt: path }) : set(id));
  return (
    <>
      Roll on <List label="Table" {...{ options, chosen, wrong, onPick }} /> plus{" "}
      <Amount of="plus" label="Added to the roll" or="0" />
    </>
  );
}

function outcomesOf(written: Written): string[] {
  const used = everyStep(written).flatMap((step) => ("outcome" in step ? step.outcome : []));
  return [...new Set((written.outcomes?.map(({ id }) => id) ?? used).map(String))].filter(Boolean);
}

/** All that the sentence of a step shows from the rest of the document. */
export function outlineOf(written: Written): string {
  return JSON.stringify([written.asks, written.tables?.map(({ name }) => name), outcomesOf(written)]);
}

function Outcome(): VNode {
  const suggest = outcomesOf(useEditing().written);
  return (
    <>
      In the odds, count this as <Words of="outcome" label="Outcome" hint="a win" holds="values" suggest={suggest} />
    </>
  );
}

function Later(): VNode {
  const { value, set } = useBlank<string>("later");
  const options = [
    { id: "7 days", label: "After" },
    { id: NEXT_VISIT, label: "On the next visit to this town" },
  ];
  return (
    <>
      <List label="When" options={options} chosen={value === NEXT_VISIT ? value : "7 days"} onPick={set} />{" "}
      {value !== NEXT_VISIT && <Span of="later" label="Delay" />} this comes due:{" "}
      <Words of="label" label="On your timeline" hint="{hero}'s rematch" holds="anything" />
    </>
  );
}

function change(of: Verb, label: string, unit: () => string = () => label): ComponentType {
  return () => (
    <>
      The hero <Change of={of} label={label} /> {unit()}
    </>
  );
}

function told(of: Verb, label: string, hint: string): ComponentType {
  return () => (
    <>
      {label} <Words of={of} label={label} hint={hint} holds="anything" long />
    </>
  );
}

export const SENTENCES: Readonly<Record<Verb, ComponentType>> = {
  check: Check,
  save: () => (
    <>
      Roll the game's save against <OneOf of="save" label="Threat" options={plainOptions(THREATS)} />
    </>
  ),
  table: RollOnTable,
  set: () => (
    <>
      Work out <Amount of="to" label="Dice or sum" /> and call it <Name of="set" label="Name of the value" />
    </>
  ),
  if: () => (
    <>
      If <Condition of="if" label="Condition" />
    </>
  ),
  by: () => (
    <>
      Depending on <Amount of="by" label="What decides" />
    </>
  ),
  choose: told("choose", "Ask the player", "What does {hero} do?"),
  repeat: () => (
    <>
      Repeat <Amount of="repeat" label="Times" /> times
    </>
  ),
  gold: change("gold", "Gold", () => view.value.rules.coin),
  xp: change("xp", "XP"),
  hp: change("hp", "HP"),
  luck: change("luck", "Luck", () => "luck"),
  reputation: change("reputation", "Reputation", () => "reputation in this town"),
  boons: () => (
    <>
      The hero gains <Amount of="boons" label="Boons" /> boons
    </>
  ),
  owe: () => (
    <>
      The hero owes <Amount of="owe" label="Debt" /> {view.value.rules.coin}
    </>
  ),
  counter: () => (
    <>
      <OneOf of="of" label="Whose counter" or="The hero's" options={[{ id: "town", label: "The town's" }]} /> count of{" "}
      <Words of="counter" label="Counter" hint="Stress" holds="values" />{" "}
      <Change of="add" label="Change" ways={["rises by", "falls by"]} />
    </>
  ),
  effect: () => (
    <>
      The hero gets <Words of="effect" label="Effect" hint="an effect" suggest={useEditing().terms?.effects} /> for{" "}
      <Span of="for" label="It lasts" or="ever" />
    </>
  ),
  cure: () => <>The player picks one ailment to end</>,
  meet: () => (
    <>
      The hero meets <Words of="meet" label="Who" hint="a fence" holds="anything" /> who is then their{" "}
      <OneOf of="tie" label="Tie" or="acquaintance" options={plainOptions(TIE_KINDS)} />
    </>
  ),
  say: () => (
    <>
      Read aloud <Lines of="say" label="Read aloud" hint="{hero} wakes up in a hedge." />
    </>
  ),
  secret: told("secret", "Tell only the GM", "The prize is stolen."),
  todo: told("todo", "Give the GM a to-do", "Decide who saw {hero}."),
  later: Later,
  outcome: Outcome,
};
