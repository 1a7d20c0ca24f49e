// Playing a loose end when its time comes.
import { Refusal } from "../../dice/index.ts";
import { addTodo, listOf, type Play, type TimerKind } from "../../kernel/index.ts";
import { dropLooseEnd, LOOSE_END_TIMER, LOOSE_ENDS, type LooseEnd, sceneOf } from "../town/loose-ends.ts";
import { isKnown } from "../town/people.ts";
import { placeNow } from "../town/places.ts";
import { offerSuggestion, SUGGESTIONS, withdrawSuggestions } from "../town/suggestions.ts";
import { playSteps } from "./interpreter.ts";
import { KEPT_NAMES, startOf } from "./run.ts";

/** A limit, a missing table or a formula that fails, as against an answer that was typed wrongly. */
function isFaultOfSteps(error: unknown): error is Refusal {
  return error instanceof Refusal && (["too-large", "not-found"].includes(error.code) || error.cause !== undefined);
}

/** A to-do is only its words, so they must say whom it concerns. */
function withNames(text: string, names: readonly (string | undefined)[]): string {
  const missing = names.flatMap((name) => (name && !text.includes(name) ? name : []));
  return missing.length > 0 ? `${text} It concerns ${listOf(missing)}.` : text;
}

export function bringDue(play: Play, end: LooseEnd): void {
  const { hero, name, tables, steps, values, person, who, scene } = end;
  dropLooseEnd(play, end);
  const unsettled = play.all(SUGGESTIONS).find((each) => each.end === end.id);
  withdrawSuggestions(play, (each) => each === unsettled);
  const start = startOf(
    steps,
    who ? { ...values, [KEPT_NAMES.person]: who } : values,
    isKnown(play, end) ? undefined : end.secret,
  );
  try {
    playSteps(play, { hero, name, tables }, { ...start, person });
  } catch (error) {
    // A refusal here would meet every later try to move the clock.
    if (!isFaultOfSteps(error)) throw error;
    const text = `${sceneOf({ label: end.label })} Finish this by hand, as ${name} could not. ${error.message}`;
    if (!play.state.todos.some((todo) => todo.text === text)) addTodo(play, text);
  }
  if (unsettled) {
    const { text, ideas } = unsettled;
    offerSuggestion(play, { about: sceneOf({ label: end.label }), text, ideas, person, whose: hero });
  } else if (scene) addTodo(play, sceneOf(end));
  else if (steps.length === 0) addTodo(play, withNames(sceneOf(end), [play.name(hero), who]));
}

function isHere(play: Play, { town }: LooseEnd): boolean {
  return town === undefined || town === placeNow(play)?.id;
}

/** Plays what has been waiting for the party where they now are. */
export function bringWaitingDue(play: Play): void {
  if (!play.telling) return;
  for (const end of play.all(LOOSE_ENDS))
    if ((end.due ?? 0) <= play.clock && isHere(play, end) && !play.hero(end.hero).dead)
      play.leaveUnattended(() => bringDue(play, end));
}

export const looseEndComesDue: TimerKind = {
  id: LOOSE_END_TIMER,
  fire(play, { data }) {
    const end = play.find(LOOSE_ENDS, Number(data));
    if (end && isHere(play, end)) bringDue(play, end);
  },
};
