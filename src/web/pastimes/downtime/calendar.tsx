// Everyone's plans side by side, as every viewer sees them.
import "./downtime.css";
import { Hammer, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import type { HeroId, Panel } from "../../../kernel/index.ts";
import type { HeroPlan, StretchView } from "../../../systems/pastimes/downtime/index.ts";
import { attempt, heroOf, isGm, myHeroes, run } from "../../session.ts";
import { Board } from "../../ui/acting/board.tsx";
import { Button } from "../../ui/controls.tsx";
import { Crest } from "../../ui/hero/crest.tsx";
import { inDays, runsOf, titleOf } from "./runs.ts";

const COLOURS = ["#8a4a16", "#2f6068", "#56682c", "#6a4079", "#9a3a2c", "#38508a", "#8c3558", "#2f6a4c"];
const MOST_NAMED = 4;
const MOST_MARKS = 10;
/** A block with less than this share of the stretch has no room for words. */
const ROOM_FOR_WORDS = 0.12;

/** The planner is fetched when it is first wanted, which keeps a phone's page small. */
export function openPlan(hero: HeroId): Promise<void> {
  return attempt(async () => (await import("./planner.tsx")).openPlanner(hero));
}

function inWords({ planned, free }: HeroPlan): string {
  if (planned.length === 0) return "No plan yet";
  const runs = runsOf(planned);
  const more = runs.length > MOST_NAMED && `${runs.length - MOST_NAMED} more`;
  const parts = [...runs.slice(0, MOST_NAMED).map(titleOf), more, free > 0 && `${inDays(free)} of rest`];
  return parts.filter(Boolean).join(", ");
}

function Lane({ plan, stretch, kinds }: { plan: HeroPlan; stretch: StretchView; kinds: string[] }): VNode | null {
  const { days, passed } = stretch;
  const hero = heroOf(plan.hero);
  if (!hero) return null;
  const { id, name, dead } = hero;
  const mayPlan = passed === undefined && myHeroes().includes(hero);
  const share = (some: number): string => `${(100 * some) / days}%`;
  return (
    <li>
      <div class="row">
        <Crest hero={hero} />
        <p class="grow">
          <strong>{name}</strong> <span class="soft">{dead ? "Dead: the plan will be skipped" : inWords(plan)}</span>
        </p>
        {mayPlan && isGm.value && plan.planned.length === 0 && (
          <Button icon={Hammer} label={`Put ${name} to work`} onClick={() => run("plan-for", { heroes: [id] })}>
            <span class="wide-only">Put to work</span>
          </Button>
        )}
        {mayPlan && (
          <Button icon={Pencil} label={`Plan for ${name}`} onClick={() => openPlan(id)}>
            <span class="wide-only">Plan</span>
          </Button>
        )}
      </div>
      <div class="lane" aria-hidden="true">
        {plan.planned.map(({ id, pastime, name, days: long }) => (
          <span
            key={id}
            title={`${name}, ${inDays(long)}`}
            style={{ width: share(long), background: COLOURS[kinds.indexOf(pastime) % COLOURS.length] }}
          >
            {long / days >= ROOM_FOR_WORDS && <span class="clip">{name}</span>}
          </span>
        ))}
        {!!passed && <i style={{ width: share(passed) }} />}
      </div>
    </li>
  );
}

function Scale({ days, firstDay }: StretchView): VNode {
  const step = [1, 2, 5, 10, 30, 60, 180].find((each) => days / each <= MOST_MARKS) ?? 365;
  return (
    <p class="scale" aria-hidden="true">
      {Array.from({ length: Math.ceil(days / step) }, (_, mark) => {
        const long = Math.min(step, days - mark * step);
        return (
          <span key={mark} style={{ width: `${(100 * long) / days}%` }}>
            {long > step / 2 && firstDay + mark * step}
          </span>
        );
      })}
    </p>
  );
}

export function Calendar({ panel: { title, data } }: { panel: Panel }): VNode {
  const stretch = data as StretchView;
  const { days, firstDay, passed, plans } = stretch;
  const kinds = [...new Set(plans.flatMap(({ planned }) => planned.map(({ pastime }) => pastime)))].sort();
  return (
    <Board label={title}>
      <div>
        <h2>{title}</h2>
        <p class="soft span">
          {`Day ${firstDay} to day ${firstDay + days}. `}
          {passed === undefined ? "Free days are rest." : `${inDays(passed)} gone.`}
        </p>
      </div>
      <div class="calendar">
        <Scale {...stretch} />
        <ul>
          {plans.map((plan) => (
            <Lane key={plan.hero} plan={plan} stretch={stretch} kinds={kinds} />
          ))}
        </ul>
      </div>
    </Board>
  );
}
