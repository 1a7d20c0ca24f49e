// One hero's plan, and what could go on it next, each with its cost and odds.

import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { HeroId, OddsLink } from "../../../kernel/index.ts";
import type { OtherChoice } from "../../../systems/pastimes/downtime/index.ts";
import type { PastimeView } from "../../../systems/pastimes/listing.ts";
import { heroOf, runQuietly, view } from "../../session.ts";
import { useOdds } from "../../ui/acting/odds.tsx";
import { Button } from "../../ui/controls.tsx";
import { closeDialog, openDialog } from "../../ui/dialog.tsx";
import { Picture } from "../../ui/pictures.tsx";
import { usePastimes, useTerms } from "../play/terms.tsx";
import { TileFace } from "../play/tiles.tsx";
import { AddOther, AddPastime, daysOf, TooLate } from "./adding.tsx";
import { inDays, type PlannedRun, runsOf, titleOf } from "./runs.ts";
import { beingPlanned, planOf } from "./stretch.ts";

/** A longer plan shows odds for only so many of its lines. */
const MOST_WITH_ODDS = 12;

/** Asked for once, or every phone would ask for all of its odds again whenever anybody planned anything. */
function useOddsPhrase(link: OddsLink | undefined): string | undefined {
  const kept = useRef<string | undefined>(undefined);
  const { odds, refusal } = useOdds(kept.current === undefined ? link : undefined) ?? {};
  kept.current ??= odds?.phrase ?? (refusal && "");
  return kept.current;
}

/** One with nothing to pay first is not called free, since its steps may run up a bill. */
function priced(days: number, cost: number): string {
  return `${days > 0 ? inDays(days) : "No time"}${cost > 0 ? `, ${cost} ${view.value.rules.coin}` : ""}`;
}

function PlannedLine({ hero, planned, odds }: { hero: HeroId; planned: PlannedRun; odds: boolean }): VNode {
  const { id, name, days, cost, asked, times } = planned;
  const phrase = useOddsPhrase(odds ? planned.odds : undefined);
  const drop = (): unknown => runQuietly("unplan", { hero, item: id });
  return (
    <li class="row">
      <div class="grow">
        <h3>{titleOf(planned)}</h3>
        <p class="soft">
          {[`${priced(days, cost)}${times > 1 ? ", each time" : ""}`, ...asked, phrase].filter(Boolean).join(" · ")}
        </p>
      </div>
      <Button kind="quiet" icon={X} label={`Drop ${name}`} onClick={drop} />
    </li>
  );
}

/** Its cost and odds are those of its usual answers. */
function Choice({ hero, pastime }: { hero: HeroId; pastime: PastimeView }): VNode {
  const terms = useTerms({ pastime: pastime.id, heroes: [hero] });
  const phrase = useOddsPhrase(terms.oddsFor());
  const [own] = terms.quote?.terms ?? [];
  const open = (): void =>
    openDialog(pastime.name, <AddPastime hero={hero} pastime={pastime} back={() => openPlanner(hero)} />);
  return (
    <button type="button" onClick={open}>
      <TileFace pastime={pastime}>
        <small>
          {pastime.tagline}
          <br />
          {own && priced(daysOf(terms), own.cost)}
          <br />
          {own?.short ? "More than the purse holds now" : phrase}
        </small>
      </TileFace>
    </button>
  );
}

function Other({ hero, other }: { hero: HeroId; other: OtherChoice }): VNode {
  const { name, ways } = other;
  const way = ways.findLast(({ days }) => days <= (planOf(hero)?.free ?? 0)) ?? ways[0];
  const phrase = useOddsPhrase(way?.odds);
  const open = (): void => openDialog(name, <AddOther hero={hero} other={other} back={() => openPlanner(hero)} />);
  return (
    <button type="button" onClick={open}>
      <Picture name="fair" />
      <strong>{name}</strong>
      <small>
        {way && priced(way.days, 0)}
        <br />
        {phrase}
      </small>
    </button>
  );
}

function Planner({ hero }: { hero: HeroId }): VNode {
  const [stretch, plan, sheet, pastimes] = [beingPlanned(), planOf(hero), heroOf(hero), usePastimes()];
  if (!stretch || !plan || !sheet) return <TooLate />;
  const { coin } = view.value.rules;
  const { planned, free } = plan;
  const cost = Math.round(100 * planned.reduce((sum, each) => sum + each.cost, 0)) / 100;
  const upkeep = Math.round(100 * stretch.upkeep * stretch.days) / 100;
  return (
    <div class="stack planner">
      <dl class="terms">
        <div>
          <dt class="eyebrow">Days left</dt>
          <dd>{`${free} of ${stretch.days}`}</dd>
        </div>
        <div>
          <dt class="eyebrow">To pay</dt>
          <dd>{cost > sheet.gold ? `${cost} ${coin}` : `${cost} of ${sheet.gold} ${coin}`}</dd>
        </div>
      </dl>
      {upkeep > 0 && <p class="soft">{`Bed and board will be another ${upkeep} ${coin} at the end.`}</p>}
      {cost > sheet.gold && (
        <p class="hitch">{`The purse holds ${sheet.gold} ${coin}. What cannot be paid for when its day comes is skipped.`}</p>
      )}
      <ol class="ruled">
        {runsOf(planned).map((each, index) => (
          <PlannedLine key={each.id} hero={hero} planned={each} odds={index < MOST_WITH_ODDS} />
        ))}
      </ol>
      {free > 0 && !sheet.dead && (
        <section class="stack tight" aria-label="What next on the plan">
          <p class="eyebrow">{planned.length > 0 ? "And then" : "What first?"}</p>
          <div class="tiles">
            {pastimes
              ?.toSorted((a, b) => Number(b.offered) - Number(a.offered))
              .map((pastime) => (
                <Choice key={pastime.id} hero={hero} pastime={pastime} />
              ))}
            {stretch.others.map((other) => (
              <Other key={other.id} hero={hero} other={other} />
            ))}
          </div>
        </section>
      )}
      {planned.length > 0 && (
        <Button kind="primary" onClick={closeDialog}>
          {free > 0 ? `Done: rest for ${inDays(free)}` : "Done"}
        </Button>
      )}
    </div>
  );
}

export function openPlanner(hero: HeroId): void {
  openDialog(`${heroOf(hero)?.name}'s downtime`, <Planner hero={hero} />);
}
