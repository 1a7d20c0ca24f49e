// The clauses that each kind of step can be given from its menu.
import type { VNode } from "preact";
import { type Formula, type PastimeStep, type Verb, verbOf } from "../../../../kernel/index.ts";
import { List } from "../blanks/box.tsx";
import { Modifiers } from "../blanks/modifiers.tsx";
import { Amount, Condition, Span } from "../blanks/numbers.tsx";
import { Name, OneOf, plainOptions, Words } from "../blanks/words.tsx";
import { useBlank, useEditing } from "../editing.tsx";
import { freshName, type Written } from "../names.ts";
import type { Extra } from "./item.tsx";
import { askedFor } from "./sentences.tsx";

export function wordsExtra(of: string, offer: string, lead: string, long?: boolean): Extra {
  return {
    of,
    offer,
    fresh: () => "",
    says: () => (
      <>
        {lead} <Words of={of} label={offer} long={long} />
      </>
    ),
  };
}

function spanExtra(offer: string, lead: string, fresh: string): Extra {
  return {
    of: "for",
    offer,
    fresh: () => fresh,
    says: () => (
      <>
        {lead} <Span of="for" label={offer} />
      </>
    ),
  };
}

export function conditionExtra(of: string, offer: string, lead: string, noDice?: boolean): Extra {
  return {
    of,
    offer,
    fresh: () => "@gold >= 10",
    says: () => (
      <>
        {lead} <Condition of={of} label="Condition" noDice={noDice} />
      </>
    ),
  };
}

export function anotherWording(of: string): Extra {
  return { of, offer: "Another wording", again: true, fresh: (_, now) => [...[now].flat(), ""] };
}

const LABEL = wordsExtra("label", "What its dice are called", "labelled");

const TOTAL: Extra = {
  of: "as",
  offer: "A name for its total",
  fresh: (written) => freshName(written, "total"),
  says: () => (
    <>
      and call the total <Name of="as" label="Name of the total" />
    </>
  ),
};

const NATURAL: Extra = {
  of: "natural",
  offer: "A name for its die, for a natural 1 or 20",
  fresh: (written) => freshName(written, "natural"),
  says: () => (
    <>
      and call what the d20 shows <Name of="natural" label="Name of the die" />
    </>
  ),
};

const WHEN = plainOptions(["always", "if"]);

function edgeExtra(of: "advantage" | "disadvantage"): Extra {
  function WithEdge(): VNode {
    const { value, set } = useBlank<boolean | Formula>(of);
    const always = value === true;
    return (
      <>
        with {of}{" "}
        <List
          label={`When it has ${of}`}
          options={WHEN}
          chosen={always ? "always" : "if"}
          onPick={(when) => set(when === "always" || 'is("thief")')}
        />{" "}
        {!always && <Condition of={of} label={`Condition for ${of}`} noDice />}
      </>
    );
  }
  return { of, offer: `With ${of}`, fresh: () => true, says: WithEdge };
}

const OF_A_D20 = [edgeExtra("advantage"), edgeExtra("disadvantage"), TOTAL, NATURAL, LABEL];

const RIVAL: Extra = {
  of: "against",
  offer: "Against a rival",
  instead: "dc",
  fresh: (written) => askedFor(written, "rival")[0]?.id,
  says: () => (
    <>
      against <OneOf of="against" label="Rival" options={askedFor(useEditing().written, "rival")} />
    </>
  ),
};

const PICKS: Extra = {
  of: "picks",
  offer: "Several picks",
  fresh: () => 2,
  says: () => (
    <>
      They pick <Amount of="picks" label="Picks" noDice /> of these
    </>
  ),
};

const EXTRAS: Readonly<Partial<Record<Verb, readonly Extra[]>>> = {
  check: [RIVAL, ...OF_A_D20],
  save: OF_A_D20,
  table: [TOTAL],
  choose: [PICKS],
  repeat: [conditionExtra("while", "Stop early", "at most, and only while")],
  boons: [
    spanExtra("How long they last", "for", "7 days"),
    wordsExtra("benefit", "What they do", "each good for"),
    LABEL,
  ],
  owe: [spanExtra("Time to pay", "due in", "30 days"), LABEL],
  effect: [
    {
      of: "modifiers",
      offer: "A modifier to rolls",
      again: true,
      fresh: (_, now) => [now ?? [], "check=-1"].flat(),
      says: Modifiers,
    },
    { of: "ailment", offer: "It is an ailment", fresh: () => true, says: () => <>as an ailment</> },
    wordsExtra("note", "A note for the sheet", "noted as", true),
  ],
  say: [anotherWording("say")],
  ...Object.fromEntries(
    ["set", "if", "by", "gold", "xp", "hp", "luck", "reputation", "counter"].map((verb) => [verb, [LABEL]]),
  ),
};

export function extrasFor(step: PastimeStep, written: Written): readonly Extra[] {
  const hasRival = "against" in step || askedFor(written, "rival").length > 0;
  return (EXTRAS[verbOf(step) as Verb] ?? []).filter((extra) => extra !== RIVAL || hasRival);
}
