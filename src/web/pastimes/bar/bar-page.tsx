import { signal, useSignal } from "@preact/signals";
import { BedDouble, Beer, FastForward, Flag, Swords, Trophy, UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { HeroId, Panel } from "../../../kernel/index.ts";
import type { Character } from "../../../rules/index.ts";
import { HowItPlays } from "../../gm/pastime.tsx";
import { Roster, useCompany } from "../../gm/roster.tsx";
import { ask, attempt, pageState, party, run, tell, useGuide, view } from "../../session.ts";
import { latestLines } from "../../story.ts";
import { Actions } from "../../ui/acting/actions.tsx";
import { CommandButtons, openCommand } from "../../ui/acting/command-form.tsx";
import { Dock } from "../../ui/acting/dock.tsx";
import { OddsButton, OddsFold, OddsPhrase, useOdds } from "../../ui/acting/odds.tsx";
import { Button, Fold, Switch } from "../../ui/controls.tsx";
import { closeDialog, openDialog } from "../../ui/dialog.tsx";
import { useFromTheTop } from "../../ui/from-the-top.ts";
import { Changes } from "../../ui/hero/changes.tsx";
import { gaugeOf } from "../../ui/hero/tankard.tsx";
import { valuesFor } from "../../ui/hero/values.tsx";
import { Telling } from "../../ui/story/telling.tsx";
import { actionsOf, PanelActions, PanelBoard } from "../panels.tsx";
import { BarBoard, isOfTheBar, sitting, useOrder } from "./bar.tsx";

/** Whether rivals roll the drink's attacks. It stays chosen from one contest to the next. */
const opposed = signal(false);

async function startContest(drink: string | undefined, heroes: readonly HeroId[] | undefined): Promise<void> {
  if (await run("contest", { drink, heroes, opposed: opposed.value && view.value.game === "4e" })) closeDialog();
}

/** A long rest, once anyone in the party is the worse for drink. No rest cures 4e's first stage, Hung-over. */
function SleepItOff(): VNode | null {
  const harmless = view.value.game === "4e" ? 1 : 0;
  if (!party().some((hero) => gaugeOf(hero).step > harmless)) return null;
  return (
    <Button icon={BedDouble} onClick={() => tell(run("rest", { length: "long" }))}>
      Sleep it off
    </Button>
  );
}

function Challengers({ rival, drink }: { rival: Character; drink?: string }): VNode {
  const awake = party().filter(({ conscious }) => conscious);
  const start = (heroes: readonly Character[]) => (): unknown =>
    startContest(
      drink,
      [...heroes, rival].map(({ id }) => id),
    );
  return (
    <div class="choices">
      {awake.map((hero) => (
        <Button key={hero.id} onClick={start([hero])}>
          {hero.name}
        </Button>
      ))}
      {awake.length > 1 && <Button onClick={start(awake)}>Everyone</Button>}
      {awake.length === 0 && <p class="empty">Nobody in the party is awake.</p>}
    </div>
  );
}

function OpenBar(): VNode {
  const order = useOrder();
  const company = useCompany((hero) => hero.conscious);
  const systems = useGuide().filter(({ id }) => isOfTheBar(id));
  const { drink, serving, words } = order;
  const fixed = { drink, heroes: company.named };
  const fourth = view.value.game === "4e";
  const nobody = company.heroes.length === 0;
  const contest = useOdds(drink && company.heroes.length > 1 ? { question: "contest", input: fixed } : undefined);
  const race = useOdds(drink && fourth && !nobody ? { question: "race", input: fixed } : undefined);
  const rivals = view.value.characters.filter(({ guest, conscious }) => guest && conscious);
  const round = { ...fixed, serving };
  return (
    <>
      <BarBoard order={order} />
      <Telling lines={latestLines(sitting())} />
      <div class="choices">
        {rivals.map((rival) => (
          <Button
            key={rival.id}
            icon={Trophy}
            onClick={() =>
              openDialog(`Who takes on ${rival.name}, over ${drink}?`, <Challengers rival={rival} drink={drink} />)
            }
          >
            Take on {rival.name}
          </Button>
        ))}
        <Button icon={Trophy} disabled={company.heroes.length < 2} onClick={() => startContest(drink, company.named)}>
          Contest
          <OddsPhrase now={contest} />
        </Button>
        {fourth && (
          <>
            <Button
              icon={Flag}
              disabled={nobody}
              onClick={() => openCommand("race", `A race over ${drink}`, { fixed })}
            >
              Race
              <OddsPhrase now={race} />
            </Button>
            <Button icon={Swords} onClick={() => tell(run("brawl"))}>
              Bar fight
            </Button>
          </>
        )}
        <Button icon={UserPlus} onClick={() => openCommand("barfly", "Bring in a rival")}>
          A rival
        </Button>
        <SleepItOff />
      </div>
      <div>
        {fourth && (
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
        values={["level", "con", "hp", ...valuesFor("drinking")]}
        under={(hero) => <Actions actions={hero.actions} />}
      />
      <Changes entries={sitting()} />
      <div>
        <Fold summary="More at the bar">
          <CommandButtons commands={systems.flatMap(({ commands }) => commands)} />
        </Fold>
        <HowItPlays systems={systems.map(({ id }) => id)} />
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
  const act = { do: "run", command: next.command, input: next.input } as const;
  return (
    <Button icon={FastForward} onClick={() => attempt(() => ask("act", { act, options: { paced: false } }))}>
      Play it to the end
    </Button>
  );
}

/** The verdict has the page to itself, so that it is seen, and a tap meant for one more round pours nothing. */
function Verdict({ putAway }: { putAway(): void }): VNode {
  return (
    <>
      <Telling lines={latestLines(sitting())} />
      <Changes entries={sitting()} />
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
  const match = view.value.panels.find(({ system }) => isOfTheBar(system));
  const latest = sitting().at(-1)?.number ?? 0;
  // A match that has gone with no later entry was undone, and has no verdict.
  const lastSeen = useSignal<number>();
  const decided = !match && latest > (lastSeen.value ?? latest);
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
          <PanelBoard panel={match} />
          <Telling lines={latestLines(sitting())} />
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
