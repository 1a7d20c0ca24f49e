import { signal, useSignal } from "@preact/signals";
import { BedDouble, Beer, FastForward, Flag, Swords, Trophy, UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { HeroId, Panel } from "../../../kernel/index.ts";
import type { Character } from "../../../rules/index.ts";
import { HowItPlays } from "../../gm/pastime.tsx";
import { Roster, useCompany } from "../../gm/roster.tsx";
import { act, pageState, party, run, useGuide, view } from "../../session.ts";
import { Actions } from "../../ui/acting/actions.tsx";
import { CommandButtons, openCommand } from "../../ui/acting/command-form.tsx";
import { Dock } from "../../ui/acting/dock.tsx";
import { OddsButton, OddsFold, OddsPhrase, useOdds } from "../../ui/acting/odds.tsx";
import { Button, Fold, Switch } from "../../ui/controls.tsx";
import { closeDialog, openDialog } from "../../ui/dialog.tsx";
import { useFromTheTop } from "../../ui/from-the-top.ts";
import { gaugeOf } from "../../ui/hero/tankard.tsx";
import { valuesFor } from "../../ui/hero/values.tsx";
import { actionsOf, Boards, PanelActions } from "../panels.tsx";
import { playing } from "../sitting.ts";
import { BarBoard, type Order, useOrder } from "./bar.tsx";
import { BarChanges, BarTelling } from "./stay.tsx";

/** Whether rivals roll the drink's attacks. It stays chosen from one contest to the next. */
const opposed = signal(false);

async function startContest({ drink, serving, bottled }: Order, heroes: readonly HeroId[] | undefined): Promise<void> {
  if (await run("contest", { drink, serving, heroes, opposed: opposed.value && bottled?.attacks })) closeDialog();
}

/** A long rest, once it would help anyone in the party. */
function SleepItOff(): VNode | null {
  if (!party().some((hero) => gaugeOf(hero).restHelps)) return null;
  return (
    <Button icon={BedDouble} onClick={() => run("rest", { length: "long" })}>
      Sleep it off
    </Button>
  );
}

function Challengers({ rival, order }: { rival: Character; order: Order }): VNode {
  const able = party().filter(({ outings }) => outings.evening.goes !== "never");
  const everyone = able.filter(({ outings }) => outings.evening.goes === "unasked");
  const side = (name: string, takers: readonly Character[]): VNode => {
    const heroes = [...takers, rival].map(({ id }) => id);
    const odds = { question: "contest", input: { heroes, drink: order.drink, serving: order.serving } };
    return (
      <OddsButton key={heroes.join()} odds={odds} onClick={() => startContest(order, heroes)}>
        {name}
      </OddsButton>
    );
  };
  return (
    <div class="stack tight">
      {able.map((hero) => side(hero.name, [hero]))}
      {everyone.length > 1 && side("Everyone", everyone)}
      {able.length === 0 && <p class="empty">Nobody in the party is in a state to.</p>}
    </div>
  );
}

function OpenBar(): VNode {
  const order = useOrder();
  const company = useCompany("evening");
  const commands = useGuide().flatMap((system) => (system.pastime === "bar" ? system.commands : []));
  const has = (command: string): boolean => commands.some(({ id }) => id === command);
  const { drink, serving, words, bottled } = order;
  const fixed = { drink, heroes: company.named };
  const round = { ...fixed, serving };
  const nobody = company.heroes.length === 0;
  const contest = useOdds(drink && company.heroes.length > 1 ? { question: "contest", input: round } : undefined);
  const race = useOdds(drink && has("race") && !nobody ? { question: "race", input: fixed } : undefined);
  const rivals = view.value.characters.filter(({ guest, outings }) => guest && outings.evening.goes !== "never");
  return (
    <>
      <BarBoard order={order} />
      <BarTelling />
      <div class="choices">
        {rivals.map((rival) => (
          <Button
            key={rival.id}
            icon={Trophy}
            onClick={() =>
              openDialog(`Who takes on ${rival.name}, over ${words}?`, <Challengers rival={rival} order={order} />)
            }
          >
            Take on {rival.name}
          </Button>
        ))}
        <Button icon={Trophy} disabled={company.heroes.length < 2} onClick={() => startContest(order, company.named)}>
          Contest
          <OddsPhrase now={contest} />
        </Button>
        {has("race") && (
          <Button
            icon={Flag}
            disabled={nobody}
            onClick={() => openCommand("race", `A race over ${bottled?.name}`, { fixed })}
          >
            Race
            <OddsPhrase now={race} />
          </Button>
        )}
        {has("brawl") && (
          <Button icon={Swords} onClick={() => run("brawl")}>
            Bar fight
          </Button>
        )}
        <Button icon={UserPlus} onClick={() => openCommand("barfly", "Bring in a rival")}>
          A rival
        </Button>
        <SleepItOff />
      </div>
      <div>
        {bottled?.attacks && (
          <Switch
            label="Opposed contests"
            help="rivals roll the drink's attacks on each other"
            on={opposed.value}
            onChange={(on) => {
              opposed.value = on;
            }}
          />
        )}
        <OddsFold now={contest} of="a contest" />
        <OddsFold now={race} of="a race" />
      </div>
      <Roster
        title="Who is drinking?"
        company={company}
        ordered={has("race")}
        values={["level", "con", "hp", ...valuesFor("drinking")]}
        under={(hero) => <Actions actions={hero.actions} />}
      />
      <BarChanges />
      <div>
        <Fold summary="More at the bar">
          <CommandButtons commands={commands} />
        </Fold>
        <HowItPlays pastime="bar" />
      </div>
      <Dock>
        <OddsButton
          odds={{ question: "round", input: round }}
          kind="primary"
          icon={Beer}
          disabled={nobody}
          onClick={() => run("round", round)}
        >
          A round of {words}
        </OddsButton>
      </Dock>
    </>
  );
}

/** Plays the rounds that are left, as far as the first question. Real dice would ask one at once. */
function ToTheEnd({ match }: { match: Panel }): VNode | null {
  const { next, others } = actionsOf([match]);
  if (!next || others.some(({ hero }) => pageState.value.realDice.includes(hero ?? "gm"))) return null;
  const { command, input } = next;
  return (
    <Button icon={FastForward} onClick={() => act({ do: "run", command, input }, undefined, { paced: false })}>
      Play it to the end
    </Button>
  );
}

/** The verdict has the page to itself, so that it is seen, and a tap meant for one more round pours nothing. */
function Verdict({ putAway }: { putAway(): void }): VNode {
  return (
    <>
      <BarTelling />
      <BarChanges />
      <Dock>
        <Button kind="primary" onClick={putAway}>
          Back to the bar
        </Button>
        <SleepItOff />
      </Dock>
    </>
  );
}

export function BarPage(): VNode {
  const { panels, sitting } = playing("bar");
  const [match] = panels;
  const latest = view.value.step;
  // A match that has gone with no later entry was undone, and has no verdict.
  const lastSeen = useSignal<number>();
  const decided = !match && !sitting?.ended && latest > (lastSeen.value ?? latest);
  useLayoutEffect(() => {
    if (!decided) lastSeen.value = match && latest;
  });
  useFromTheTop(match ? "under way" : decided);
  const putAway = (): void => {
    lastSeen.value = undefined;
  };
  return (
    <>
      <h1 class="unseen">The bar</h1>
      {match ? (
        <>
          <Boards panels={[match]} />
          <BarTelling />
          <ToTheEnd match={match} />
          <PanelActions panels={[match]} />
        </>
      ) : decided ? (
        <Verdict putAway={putAway} />
      ) : (
        <OpenBar />
      )}
    </>
  );
}
