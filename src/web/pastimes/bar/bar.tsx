// The bar: bottles on a shelf, and a tankard for each drinker on the counter.
import "./bar.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { SittingView } from "../../../campaign/index.ts";
import type { Option, Panel } from "../../../kernel/index.ts";
import type { Character } from "../../../rules/index.ts";
import type { ContestView } from "../../../systems/bar/contest.ts";
import type { RaceView } from "../../../systems/drinking-4e/race.ts";
import type { Bottled } from "../../../systems/drinking-common/rules.ts";
import { heroOf, myHeroes, run, useCommand, view } from "../../session.ts";
import { Board } from "../../ui/acting/board.tsx";
import { OddsFold, OddsPhrase, useOdds } from "../../ui/acting/odds.tsx";
import { Options } from "../../ui/controls.tsx";
import { gaugeOf, Tankard } from "../../ui/hero/tankard.tsx";
import { Values } from "../../ui/hero/values.tsx";
import { Marks } from "../../ui/marks.tsx";
import { rattle } from "../../ui/story/motion.ts";
import { playing } from "../sitting.ts";

const BOTTLES = [
  { glass: "#a8651c", d: "M15 2h6v14q0 4 3 7t3 8v25H9V31q0-5 3-8t3-7z" },
  { glass: "#8a2f35", d: "M15 0h6v17q7 2 7 9v30H8V26q0-7 7-9z" },
  { glass: "#d1a23a", d: "M13 12h10v8q10 5 10 19 0 10-5 17H8q-5-7-5-17 0-14 10-19z" },
  { glass: "#8f4a22", d: "M15 6h6v18q12 5 12 20 0 8-5 12H8q-5-4-5-12 0-15 12-20z" },
  { glass: "#b9772c", d: "M14 8h8v10l9 5v33H5V23l9-5z" },
  { glass: "#3f7a78", d: "M15 4h6v20l12 27q1 5-4 5H7q-5 0-4-5l12-27z" },
];

/** What this device pours. It stays chosen from one visit to the bar to the next. */
const chosen = signal<{ readonly drink?: string; readonly serving?: string }>({});

/** The stay at the bar, until the clock moves. */
function stay(): SittingView | undefined {
  const { sitting } = playing("bar");
  return sitting?.ended ? undefined : sitting;
}

export interface Order {
  readonly drink: string | undefined;
  readonly serving: string | undefined;
  /** "whiskey", "ale by the tankard". */
  readonly words: string;
  readonly bottled: Bottled | undefined;
  readonly drinks: readonly Option[];
  readonly servings: readonly Option[];
}

export function useOrder(): Order {
  const { fields = [] } = useCommand("drink") ?? {};
  const drinks = fields.find(({ name }) => name === "drink")?.options ?? [];
  const { options: servings = [], initial } = fields.find(({ name }) => name === "serving") ?? {};
  const { id: drink, data } = drinks.find(({ id }) => id === chosen.value.drink) ?? drinks[0] ?? {};
  const bottled = data as Bottled | undefined;
  const { serving = initial?.toString() } = chosen.value;
  return {
    drink,
    serving,
    bottled,
    drinks,
    servings,
    words: `${bottled?.name ?? "…"}${serving === initial ? "" : ` by the ${serving}`}`,
  };
}

function Bottle({ option: { id, data }, index, on }: { option: Option; index: number; on: boolean }): VNode {
  const { glass, d } = BOTTLES[index % BOTTLES.length] ?? {};
  const { name, terms } = data as Bottled;
  const pick = (): void => {
    chosen.value = { ...chosen.value, drink: id };
  };
  return (
    <button type="button" class="bottle" aria-pressed={on} onClick={pick}>
      <svg viewBox="0 0 36 56" aria-hidden="true">
        <path d={d} fill={glass} />
        <path d="M11 37h14v12H11z" fill="#f0dfb8" />
        <path d="M14 41h8M15 45h6" stroke={glass} stroke-width="1.5" />
      </svg>
      <span class="clip">{name}</span>
      <small>{terms}</small>
    </button>
  );
}

function Drinker({ hero, state }: { hero: Character; state?: string }): VNode {
  return (
    <>
      <Tankard hero={hero} />
      <strong class="clip">{hero.name}</strong>
      <small>{state ?? (hero.conscious ? gaugeOf(hero).name : "Under the table")}</small>
    </>
  );
}

type Customer = Character & { readonly mayDrink?: boolean };

function Serve({ hero, order: { drink, serving, words } }: { hero: Customer; order: Order }): VNode {
  const input = { hero: hero.id, drink, serving };
  const odds = useOdds(hero.mayDrink && drink ? { question: "drink", input } : undefined);
  return (
    <button
      type="button"
      class="drinker"
      disabled={!hero.mayDrink}
      data-rolls
      onClick={({ currentTarget }) => {
        run("drink", input);
        rattle(currentTarget);
      }}
    >
      <span class="unseen">Serve {words} to </span>
      <Drinker hero={hero} />
      <OddsPhrase now={odds} />
    </button>
  );
}

/** The charts for everyone at the counter who can take the order. */
function CounterOdds({ heroes, order: { drink, serving } }: { heroes: readonly Customer[]; order: Order }): VNode {
  const awake = heroes.filter(({ mayDrink }) => mayDrink).map(({ id }) => id);
  const link =
    awake.length === 1
      ? { question: "drink", input: { hero: awake[0], drink, serving } }
      : { question: "round", input: { heroes: awake, drink, serving } };
  return <OddsFold now={useOdds(awake.length > 0 && drink ? link : undefined)} of="this drink" />;
}

/** Rows of like length, so that the counter has no short end. */
function inRows(drinkers: number): Record<string, number> {
  return {
    "--across": Math.ceil(drinkers / Math.ceil(drinkers / 4)) || 1,
    "--wide": Math.ceil(drinkers / Math.ceil(drinkers / 8)) || 1,
  };
}

/** With an order, a tap on a tankard serves it to that hero. */
function Counter({ heroes, order }: { heroes: readonly Character[]; order?: Order }): VNode {
  return (
    <ul class="counter" style={inRows(heroes.length)}>
      {heroes.map((hero) => (
        <li key={hero.id}>
          {order ? (
            <Serve hero={hero} order={order} />
          ) : (
            <div class="drinker">
              <Drinker hero={hero} />
            </div>
          )}
          {order?.bottled && hero.conscious && !stay() && <Values hero={hero} names={[order.bottled.against]} />}
        </li>
      ))}
    </ul>
  );
}

/** Those who have passed out stay at the counter. The dead, and those kept elsewhere, are not there. */
function isAtTheBar({ outings }: Character): boolean {
  return outings.days.goes !== "never";
}

export function OpenCounter(): VNode {
  return (
    <Board label="The bar">
      <Counter heroes={view.value.characters.filter(isAtTheBar)} />
    </Board>
  );
}

export function BarBoard({ order }: { order: Order }): VNode {
  const { drinks, drink, servings, serving } = order;
  const heroes = myHeroes().filter(isAtTheBar);
  const size = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    chosen.value = { ...chosen.value, serving: currentTarget.value };
  };
  return (
    <Board label="The bar">
      <fieldset class="shelf" aria-label="Drink">
        {drinks.map((option, index) => (
          <Bottle key={option.id} option={option} index={index} on={option.id === drink} />
        ))}
      </fieldset>
      <div class="row serving">
        <p class="empty grow">Tap a tankard to pour.</p>
        <select aria-label="Serving" value={serving} onChange={size}>
          <Options options={servings} />
        </select>
      </div>
      <Counter heroes={heroes} order={order} />
      <CounterOdds heroes={heroes} order={order} />
    </Board>
  );
}

const PLACES: Readonly<Record<number, string>> = { 1: "In the lead", 2: "2nd", 3: "3rd" };

/** A contest or a race. */
export function MatchBoard({ panel }: { panel: Panel }): VNode {
  const match = panel.data as ContestView | RaceView;
  const turns = match.contestants.flatMap(({ state, heroName }) => (state === "in" ? heroName : []));
  return (
    <Board label={panel.title}>
      <div>
        <p class="eyebrow">{match.rounds === 0 ? "Mugs at the ready" : `After round ${match.rounds}`}</p>
        <h2>{panel.title}</h2>
        {match.kind === "race" && turns.length > 1 && <p class="soft">Turns go {turns.join(", then ")}.</p>}
      </div>
      <ul class="counter" style={inRows(match.contestants.length)}>
        {match.contestants.map((contestant) => {
          const hero = heroOf(contestant.hero);
          return (
            <li key={contestant.hero} class={`drinker ${contestant.state}`}>
              {hero && <Drinker hero={hero} state={contestant.state === "out" ? "Out of it" : undefined} />}
              {match.kind === "race" && "mugs" in contestant && (
                <>
                  {match.rounds > 0 && contestant.state === "in" && (
                    <b class="place">{PLACES[contestant.place] ?? `${contestant.place}th`}</b>
                  )}
                  <Marks count={contestant.mugs} of={match.goal} what="mugs" />
                  {contestant.failures > 0 && (
                    <Marks count={contestant.failures} of={contestant.failures} what="fumbles" bad />
                  )}
                </>
              )}
            </li>
          );
        })}
      </ul>
    </Board>
  );
}
