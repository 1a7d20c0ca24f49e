// The draft for one hero: its odds as it is edited, and a sample of play that saves nothing.

import { useSignal } from "@preact/signals";
import { Dices } from "lucide-preact";
import type { VNode } from "preact";
import { type HeroId, type Line, listOf, type OddsLink } from "../../../kernel/index.ts";
import type { Pastime } from "../../../rules/index.ts";
import { describeAnswer } from "../../../rules/index.ts";
import { Asks, Price, Prospects, type Terms, useTerms } from "../../pastimes/play/terms.tsx";
import { ask, attempt, party } from "../../session.ts";
import { OddsPhrase, useOdds } from "../../ui/acting/odds.tsx";
import { Button, Card, Options } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { Lines } from "../../ui/story/lines.tsx";
import { everyStep } from "./names.ts";

interface TrialState {
  readonly hero: HeroId | undefined;
  readonly terms: Terms;
  readonly odds: OddsLink | undefined;
  /** The draft has a mistake. */
  readonly flawed: boolean;
  /** It names outcomes. */
  readonly charted: boolean;
  pick(hero: HeroId): void;
  readonly tryIt: (() => unknown) | undefined;
}

async function playSample(input: Record<string, unknown> & { pastime: Pastime }): Promise<void> {
  const { result } = await ask("look", { command: "try-pastime", input });
  const lines = (result as { lines: Line[] }).lines.map((line, index) => ({ ...line, id: `sample ${index}` }));
  openDialog(
    `A sample of ${input.pastime.name}`,
    <div class="stack">
      {lines.length > 0 ? <Lines lines={lines} /> : <p class="empty">Nothing happens this time.</p>}
      <p class="soft">None of it is kept. Choices are made by lot.</p>
      <Button kind="primary" icon={Dices} onClick={() => attempt(() => playSample(input))}>
        Again
      </Button>
    </div>,
  );
}

export function useTrial(pastime: Pastime, flawed: boolean): TrialState {
  const picked = useSignal<HeroId>();
  const hero = (party().find(({ id }) => id === picked.value) ?? party()[0])?.id;
  const heroes = hero === undefined ? [] : [hero];
  const terms = useTerms({ pastime: "draft", draft: pastime, heroes });
  const wishes = Object.fromEntries(
    Object.entries({ ...terms.quote?.assumed, ...terms.wishes }).filter(([name]) =>
      pastime.asks?.some((each) => each.name === name),
    ),
  );
  const sound = hero !== undefined && !flawed && !!terms.quote && !terms.problem;
  const input = { pastime: "draft", draft: pastime, heroes, with: wishes };
  return {
    ...{ hero, terms, flawed },
    odds: sound ? ({ question: "play", input } as OddsLink) : undefined,
    charted: everyStep(pastime).some((step) => "outcome" in step),
    pick: (id) => (picked.value = id),
    tryIt: sound ? () => attempt(() => playSample({ pastime, hero, with: wishes })) : undefined,
  };
}

/** Says what stands in for each answer that has no default and has not been given. */
function Assumed({ terms: { quote, wishes } }: { terms: Terms }): VNode | null {
  if (!quote) return null;
  const open = quote.asks.filter(
    ({ name, kind, initial }) => kind !== "words" && (wishes[name] ?? initial) === undefined,
  );
  const answers = open.map((ask) => describeAnswer(ask, quote.assumed));
  return answers.length > 0 ? <p class="soft">With {listOf(answers)}, until you say below.</p> : null;
}

export function Trial({ trial: { hero, terms, odds, flawed, charted, pick, tryIt } }: { trial: TrialState }): VNode {
  const button = (
    <Button icon={Dices} disabled={!tryIt} onClick={() => tryIt?.()}>
      Try it
    </Button>
  );
  return (
    <Card title="The odds" aside={button}>
      {hero === undefined ? (
        <p class="empty">Add a hero to the party, to see the odds for them.</p>
      ) : (
        <label class="field">
          <span>For</span>
          <select value={hero} onChange={({ currentTarget }) => pick(currentTarget.value)}>
            <Options options={party().map(({ id, name }) => ({ id, label: name }))} />
          </select>
        </label>
      )}
      {flawed ? (
        <p class="empty">The odds come back when the mistakes are mended.</p>
      ) : (
        <>
          <Prospects odds={odds} />
          {odds && !charted && <p class="soft">For a chart, add an Outcome step to each result.</p>}
          <Assumed terms={terms} />
          <Price terms={terms} />
          <Asks terms={terms} />
        </>
      )}
    </Card>
  );
}

/** For a screen with no room beside the sentences. */
export function TrialInBrief({ trial: { odds, tryIt } }: { trial: TrialState }): VNode {
  return (
    <div class="row trial-in-brief">
      <span class="grow">
        <OddsPhrase now={useOdds(odds)} />
      </span>
      <Button kind="quiet" icon={Dices} disabled={!tryIt} onClick={() => tryIt?.()}>
        Try it
      </Button>
    </div>
  );
}
