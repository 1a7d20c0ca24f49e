// The GM opens a stretch, watches the plans come in, and lets the time pass.
import { runQuietly } from "../../session.ts";
import "../../gm/pages.css";
import { useSignal } from "@preact/signals";
import { CalendarDays, Hammer, Hourglass } from "lucide-preact";
import type { VNode } from "preact";
import type { PanelView, SittingView } from "../../../campaign/index.ts";
import { type Action, type HeroId, listOf } from "../../../kernel/index.ts";
import type { StretchView } from "../../../systems/pastimes/downtime/index.ts";
import { Earlier, Ending, HowItPlays, usePastime } from "../../gm/pastime.tsx";
import { hasPhones, heroOf, run, view } from "../../session.ts";
import { story } from "../../story.ts";
import { openCommand } from "../../ui/acting/command-form.tsx";
import { Dock, StandIn } from "../../ui/acting/dock.tsx";
import { Button, Card, Fold } from "../../ui/controls.tsx";
import { confirmFirst } from "../../ui/dialog.tsx";
import { Banner } from "../../ui/pictures.tsx";
import { Telling } from "../../ui/story/telling.tsx";
import { Boards, PanelActions } from "../panels.tsx";
import { playing } from "../sitting.ts";
import { Calendar } from "./calendar.tsx";
import { beingPlanned, DOWNTIME } from "./stretch.ts";

const SPANS = ["5 days", "10 days", "20 days", "1 month", "3 months", "1 year"];

function Opening(): VNode {
  const duration = useSignal("10 days");
  return (
    <>
      <Card title="How long have they got?">
        <div class="spans">
          {SPANS.map((span) => (
            <Button key={span} pressed={span === duration.value} onClick={() => (duration.value = span)}>
              <strong>{span}</strong>
            </Button>
          ))}
        </div>
        <Fold summary="Another length">
          <label class="field">
            <span>Length</span>
            <input value={duration.value} onInput={({ currentTarget }) => (duration.value = currentTarget.value)} />
          </label>
        </Fold>
        <p class="soft">
          Then plan each hero's days here{hasPhones() && ", or let players with phones do it"}. The clock stands until
          you let the time pass.
        </p>
      </Card>
      <HowItPlays pastime={DOWNTIME} />
      <Dock>
        <Button kind="primary" icon={CalendarDays} onClick={() => run("downtime", { duration: duration.value })}>
          Open {duration.value || "…"} of downtime
        </Button>
      </Dock>
    </>
  );
}

/** The page tells all that follows, which is too long for a notice. */
function pass(input: Action["input"]): Promise<void> {
  return runQuietly("pass-time", input);
}

/** An absent player's hero should not run into debt unnoticed. */
function Upkeep({ each, heroes }: { each: number; heroes: readonly HeroId[] }): VNode {
  const short = heroes.flatMap((id) => heroOf(id) ?? []).filter(({ gold, dead }) => !dead && gold < each);
  return (
    <p class="soft">
      {`Bed and board will be ${each} ${view.value.rules.coin} each. `}
      {short.length > 0 && `${listOf(short.map(({ name }) => name))} must earn some of that, or borrow it.`}
    </p>
  );
}

function Planning({ panel, stretch: { days, plans, upkeep } }: { panel: PanelView; stretch: StretchView }): VNode {
  const idle = plans.filter(({ planned }) => planned.length === 0);
  const callOff = (): void =>
    confirmFirst("Call off the downtime?", "No time passes, and every plan is dropped.", "Call it off", () =>
      run("end-downtime"),
    );
  return (
    <>
      <Calendar panel={panel} />
      {upkeep > 0 && <Upkeep each={Math.round(100 * upkeep * days) / 100} heroes={plans.map(({ hero }) => hero)} />}
      <div class="wrap">
        {idle.length > 1 && (
          <Button icon={Hammer} onClick={() => run("plan-for")}>
            {`Put the ${idle.length} with no plan to work`}
          </Button>
        )}
        <Button onClick={() => openCommand("downtime", "Change its length", { current: { duration: `${days} days` } })}>
          Change its length
        </Button>
        <Button onClick={callOff}>Call it off</Button>
      </div>
      <HowItPlays pastime={DOWNTIME} />
      <Dock>
        <Button kind="primary" icon={Hourglass} onClick={() => pass({})}>
          Let the time pass
        </Button>
        <Button onClick={() => pass({ step: true })}>A scene at a time</Button>
      </Dock>
    </>
  );
}

function Passing({ panels, sitting }: { panels: readonly PanelView[]; sitting?: SittingView }): VNode {
  const asked = view.value.waiting.find(({ roll, hero }) => roll && hero);
  return (
    <>
      {asked && (
        <div class="wrap">
          <p class="soft">Is {heroOf(asked.hero)?.name}'s player away?</p>
          <StandIn question={asked} />
        </div>
      )}
      <Telling />
      <PanelActions panels={panels}>
        <Boards panels={panels} />
        <Earlier sitting={sitting} />
      </PanelActions>
    </>
  );
}

/** A view holds only the latest scenes, so a long stretch points to the recap for the rest. */
function Passed({ sitting }: { sitting: SittingView }): VNode {
  const whole = story.value.some(({ id, opens }) => opens && sitting.scenes.includes(id));
  return (
    <>
      {!whole && (
        <p>
          This is how it ended. <a href="#recap">The recap</a> tells all of it.
        </p>
      )}
      <Ending sitting={{ ...sitting, closing: sitting.scenes }} again="More downtime" />
    </>
  );
}

/** For the Table page, while a stretch is open. */
export function DowntimeLink(): VNode | null {
  const [[panel], stretch] = [playing(DOWNTIME).panels, beingPlanned()];
  if (!panel) return null;
  const ready = stretch?.plans.filter(({ planned }) => planned.length > 0).length;
  return (
    <a class="button" href="#downtime">
      <CalendarDays /> {panel.title}: {stretch ? `${ready} of ${stretch.plans.length} planned` : "carry on"}
    </a>
  );
}

export function DowntimePage(): VNode {
  const { panels, sitting, underWay, ending } = usePastime(DOWNTIME);
  const [[panel], stretch] = [panels, beingPlanned()];
  if (underWay)
    return (
      <>
        <h1 class="unseen">Downtime</h1>
        {panel && stretch ? (
          <Planning panel={panel} stretch={stretch} />
        ) : (
          <Passing panels={panels} sitting={sitting} />
        )}
      </>
    );
  return (
    <>
      <Banner picture="dawn" title="Downtime">
        Everyone's days off, all at once.
      </Banner>
      {ending ? <Passed sitting={ending} /> : <Opening />}
    </>
  );
}
