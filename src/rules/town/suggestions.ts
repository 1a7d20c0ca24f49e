// A to-do that comes with its answer, for the GM to keep, roll again or rewrite.
import {
  type Action,
  addTodo,
  type Collection,
  collection,
  defineHook,
  type Hook,
  type Play,
  type Thing,
} from "../../kernel/index.ts";
import { deal } from "./decks.ts";
import { LOOSE_ENDS } from "./loose-ends.ts";

/** Answers to one question. An answer is a card from each of the decks. */
export interface Ideas {
  readonly id: string;
  readonly decks: readonly (readonly string[])[];
}

/** Systems list their ideas here, so that a saved suggestion can be rolled again. */
export const offersIdeas: Hook<Ideas> = defineHook("offers-ideas");

export interface Suggestion extends Thing {
  /** The id of the to-do that shows it. */
  readonly todo: number;
  /** The to-do's words are `about` and then `text`. */
  readonly about: string;
  readonly text: string;
  /** The id of the ideas that it came from. */
  readonly ideas: string;
  /** The loose end whose scene it is. */
  readonly end?: number;
  /** The debt that it is about. */
  readonly debt?: number;
}

export const SUGGESTIONS: Collection<Suggestion> = collection("suggestion");

export function dealIdea(play: Play, { id, decks }: Ideas): string {
  return decks.map((cards, index) => deal(play, `${id} ${index}`, cards, true)).join(" ");
}

function choicesFor(todo: number): Action[] {
  return [
    { label: "Keep", command: "suggestion", input: { todo } },
    { label: "Roll again", command: "suggestion", input: { todo, again: true } },
  ];
}

/** With `end`, the answer is that loose end's scene, and keeping it leaves nothing to do until then. */
export function suggest(
  play: Play,
  about: string,
  ideas: Ideas,
  { end, debt }: Pick<Suggestion, "end" | "debt"> = {},
): void {
  if (!play.telling) return;
  const text = dealIdea(play, ideas);
  const todo = addTodo(play, `${about} ${text}`, choicesFor);
  play.add(SUGGESTIONS, { todo, about, text, ideas: ideas.id, end, debt });
  if (end) play.update(LOOSE_ENDS, end, { scene: text });
}

/** Takes away these suggestions, and their to-dos. */
export function withdrawSuggestions(play: Play, which: (suggestion: Suggestion) => boolean): void {
  for (const { id, todo } of play.all(SUGGESTIONS).filter(which)) {
    play.remove(SUGGESTIONS, id);
    play.record({ type: "todo-done", id: todo });
  }
}
