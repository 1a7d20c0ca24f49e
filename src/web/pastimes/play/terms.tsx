// The form for any pastime: what it asks for, what that takes and costs, and its exact odds.
//
//   const terms = useTerms({ pastime: "gamble", heroes: [ada] });
//   <TermsForm terms={terms} />  and, once `terms.ready`, run("play", { pastime, heroes, with: terms.wishes })
import "./terms.css";
import type { VNode } from "preact";
import type { FieldView } from "../../../campaign/index.ts";
import type { HeroId, OddsLink } from "../../../kernel/index.ts";
import type { AskView, Pastime, Wishes } from "../../../rules/index.ts";
import type { PastimeView, Quote } from "../../../systems/pastimes/listing.ts";
import { heroOf, view } from "../../session.ts";
import { Bars, useOdds } from "../../ui/acting/odds.tsx";
import { Fold } from "../../ui/controls.tsx";
import { type Fields, useFields } from "../../ui/fields.tsx";
import { useLook } from "../../ui/use-answer.ts";

let known: { readonly campaign: string; readonly pastimes: readonly PastimeView[] } | undefined;

/** Those that this viewer may play: for the GM all, and for a player those offered. A page opens on the last list. */
export function usePastimes(): readonly PastimeView[] | undefined {
  const { name: campaign } = view.value;
  const { reply } = useLook<{ pastimes: PastimeView[] }>("pastimes", {});
  if (reply) known = { campaign, ...reply };
  return known?.campaign === campaign ? known.pastimes : undefined;
}

interface TermsRequest {
  /** Its id. */
  readonly pastime: string;
  /** A document that is not saved, to stand in for it. */
  readonly draft?: Pastime;
  /** Those who share its cost. Bounds and defaults are the first one's. */
  readonly heroes: readonly HeroId[];
}

export interface Terms {
  /** Nothing until the first has come, or where it is refused. */
  readonly quote?: Quote;
  /** What is filled in: the `with` of `play`, `plan` and `try-pastime`. */
  readonly wishes: Wishes;
  /** Why the answers, the pastime or the draft will not do. */
  readonly problem?: string;
  /** Whether every ask has an answer that will do. It does not say that all can pay: see `short`. */
  readonly ready: boolean;
  /** Why some cannot pay just now. */
  readonly short: readonly string[];
  /** By default, the first hero's. */
  oddsFor(hero?: HeroId): OddsLink | undefined;
  readonly controls: Fields["controls"];
}

/** It holds the answers, so give its component a `key` where the pastime can change. */
export function useTerms({ pastime, draft, heroes }: TermsRequest): Terms {
  const { given, controls } = useFields();
  const asked = ([name]: [string, unknown]): boolean => !draft || !!draft.asks?.some((ask) => ask.name === name);
  const wishes = Object.fromEntries(Object.entries(given).filter(asked)) as Wishes;
  const { reply: quote, refusal } = useLook<Quote>("quote-pastime", { pastime, draft, heroes, with: wishes });
  const problem = refusal ?? quote?.problem;
  const short = heroes.length > 0 ? (quote?.terms.flatMap((each) => each.short ?? []) ?? []) : [];
  const sound = !!quote && !problem && heroes.length > 0;
  return {
    ...{ quote, wishes, problem, short, controls },
    ready: sound && quote.missing.length === 0,
    oddsFor(hero = heroes[0]) {
      if (!sound) return undefined;
      const others = heroes.filter((each) => each !== hero);
      return { question: "play", input: { pastime, draft, heroes: [hero, ...others], with: quote.assumed } as never };
    },
  };
}

function fieldOf({ name, kind, label, options = [], min, max, initial }: AskView): FieldView {
  const common = { name, label, options, initial, min, max, required: initial === undefined };
  if (kind === "tier" || kind === "skill")
    return { ...common, kind: "choice", required: true, initial: initial?.toString() };
  if (kind === "number") return { ...common, kind, help: min === undefined ? undefined : `From ${min} to ${max}` };
  if (kind === "words") return { ...common, kind: "text" };
  const named = options.map((option) => ({ ...option, id: option.label }));
  return { ...common, kind: "text", options: named, help: "Another hero, or somebody else's bonus, such as +2" };
}

export function Asks({ terms: { quote, controls } }: { terms: Terms }): VNode | null {
  return quote?.asks.length ? controls(quote.asks.map(fieldOf)) : null;
}

function costOf({ terms }: Quote): string {
  const { coin } = view.value.rules;
  const [cost = 0, other] = new Set(terms.map((each) => each.cost));
  if (other !== undefined) return terms.map((each) => `${heroOf(each.hero)?.name} ${each.cost} ${coin}`).join(", ");
  return cost === 0 ? "nothing" : `${cost} ${coin}${terms.length > 1 ? " each" : ""}`;
}

/** How long it takes and what is paid first, or what stands in the way. */
export function Price({ terms: { quote, problem, short } }: { terms: Terms }): VNode {
  const hitch = problem ?? (short.length > 0 ? `${short.join(". ")}.` : undefined);
  return (
    <>
      {!!quote?.terms.length && (
        <dl class="terms">
          <div>
            <dt class="eyebrow">Takes</dt>
            <dd>{quote.takes}</dd>
          </div>
          <div>
            <dt class="eyebrow">Paid first</dt>
            <dd>{costOf(quote)}</dd>
          </div>
        </dl>
      )}
      {hitch && (
        <p class="hitch" role="status">
          {hitch}
        </p>
      )}
    </>
  );
}

/** The odds laid open: what to expect, and a bar for each outcome. A pastime that has none says why. */
export function Prospects({ odds: link }: { odds: OddsLink | undefined }): VNode | null {
  const now = useOdds(link);
  if (!now) return null;
  const { odds, refusal, stale } = now;
  if (!odds) return <p class="soft">{refusal ?? "Working out the odds…"}</p>;
  return (
    <div class={`odds prospects ${stale ? "stale" : ""}`}>
      <p>
        <strong>{odds.title}:</strong> {odds.phrase}.
      </p>
      {odds.charts.map((chart) => (
        <Bars key={chart.title} {...chart} />
      ))}
      <Fold summary="What the odds assume">{odds.lines.join(" ")}</Fold>
    </div>
  );
}

/** The three together. */
export function TermsForm({ terms }: { terms: Terms }): VNode {
  return (
    <>
      <Asks terms={terms} />
      <Price terms={terms} />
      <Prospects odds={terms.oddsFor()} />
    </>
  );
}
