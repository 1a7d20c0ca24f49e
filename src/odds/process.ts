// Carries chance forward through a process. Each state's step is enumerated once, however often it is met, and for
// every level of the reserve at once.
import type { Work } from "../dice/index.ts";
import { type Drain, NEGLIGIBLE, type Process, type Spread, type Step } from "../kernel/index.ts";
import { type Bench, type Branches, Enumerator, onceEach } from "./enumerator.ts";
import { arrive, chanceAt, type Exit, leave, type Place } from "./places.ts";

const LASTS_OR_NOT: Branches<boolean> = { outcomes: [true, false] };

/** Joins the faces of a die that drains the reserve into one exit, which is then as cheap as a single face. */
function inRuns<State>(exits: readonly Exit<State>[], reserve: number): Exit<State>[] {
  const runs: Exit<State>[] = [];
  const lasting = ({ to, from, until, loss }: Exit<State>): boolean =>
    !to.over && from === 0 && until + loss === reserve;
  for (const exit of exits) {
    const run = runs.findLast(({ to }) => to === exit.to);
    const continues = run && run.chance === exit.chance && run.loss + run.faces === exit.loss;
    if (continues && lasting(run) && lasting(exit)) run.faces++;
    else runs.push(exit);
  }
  return runs;
}

/** Follows both answers to whether the reserve lasts, and notes for whom each is true. */
class ExitFinder extends Enumerator {
  exits<State>(reserve: number, rule: (chance: this, drain: Drain) => Place<State>): Exit<State>[] {
    const exits: Exit<State>[] = [];
    let [from, until, loss] = [0, 0, 0];
    const drain = (amount: number): boolean => {
      loss += amount;
      const lasts = this.pass(this.known() ?? this.open(LASTS_OR_NOT)) as boolean;
      if (lasts) until = Math.min(until, reserve - loss);
      else from = Math.max(from, reserve - loss);
      return lasts;
    };
    this.each(
      (chance) => {
        from = loss = 0;
        until = reserve + 1;
        return rule(chance, drain);
      },
      (to, chance) => {
        const same = exits.find(
          (exit) => exit.to === to && exit.loss === loss && exit.from === from && exit.until === until,
        );
        if (same) same.chance += chance;
        else if (from < until) exits.push({ to, from, until, loss, faces: 1, chance });
      },
    );
    return inRuns(exits, reserve);
  }
}

export function* follow<State>(bench: Bench, process: Process<State>, rounds: number): Work<Spread<State>[]> {
  const { reserve = 0 } = process;
  const finder = new ExitFinder(bench, process.policy);
  const placeOf = onceEach(process.key, (state): Place<State> => {
    const [now, next] = [new Float64Array(1), new Float64Array(1)];
    return { state, over: process.over(state), exits: [], now, next, width: 0, nextWidth: 0 };
  });
  const exitsFrom = (place: Place<State>, step: Step<State>): Exit<State>[] =>
    finder.exits(reserve, (chance, drain) => {
      const state = place.over ? place.state : step(chance, place.state, drain);
      return state === place.state ? place : placeOf(state);
    });

  function* take(step: Step<State>, slot: number, from: readonly Place<State>[]): Work<Place<State>[]> {
    const reached: Place<State>[] = [];
    let work = 300;
    for (const place of from) {
      const fresh = !place.exits[slot];
      place.exits[slot] ??= exitsFrom(place, step);
      work += leave(place, place.exits[slot], reserve, reached);
      if (!fresh && work < 50_000) continue;
      yield work;
      work = 0;
    }
    yield work;
    return reached.filter(arrive);
  }

  const endings: Spread<State>[] = [];
  let here: Place<State>[] = [Object.assign(placeOf(process.start), { now: Float64Array.of(1), width: 1 })];
  if (process.opening) here = yield* take(process.opening, process.round.length, here);
  // What is over is set aside after each step, so that a long round costs no more than as many short ones.
  const ended = new Map<State, number>();
  const goesOn = (): boolean => {
    for (const place of here) if (place.over) ended.set(place.state, (ended.get(place.state) ?? 0) + chanceAt(place));
    here = here.filter(({ over }) => !over);
    return here.reduce((sum, place) => sum + chanceAt(place), 0) >= NEGLIGIBLE;
  };
  for (let going = goesOn(); ; ) {
    const last = endings.length >= rounds;
    endings.push([...ended, ...(last ? here.map((place) => [place.state, chanceAt(place)] as const) : [])]);
    if (last || !going) return endings;
    ended.clear();
    for (const [slot, step] of process.round.entries()) {
      here = yield* take(step, slot, here);
      going = goesOn();
      if (!going) break;
    }
  }
}
