// A to-do that comes with its answer, for the GM to keep, roll again or rewrite.
import {
  type Action,
  addTodo,
  type Collection,
  collection,
  defineHook,
  type HeroId,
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
  /** The person and the hero that it is about. */
  readonly person?: number;
  readonly whose?: HeroId;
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

type Subject = Pick<Suggestion, "end" | "debt" | "person" | "whose">;

export function offerSuggestion(play: Play, suggestion: Omit<Suggestion, "id" | "todo">): void {
  play.add(SUGGESTIONS, { ...suggestion, todo: addTodo(play, `${suggestion.about} ${suggestion.text}`, choicesFor) });
}

/** With an `end`, the answer is that loose end's scene, and keeping it leaves nothing to do until then. */
export function suggest(play: Play, about: string, ideas: Ideas, subject: Subject): void {
  if (!play.telling) return;
  const text = dealIdea(play, ideas);
  offerSuggestion(play, { about, text, ideas: ideas.id, ...subject });
  if (subject.end) play.update(LOOSE_ENDS, subject.end, { scene: text });
}

/** Takes away these suggestions, and their to-dos. */
export function withdrawSuggestions(play: Play, which: (suggestion: Suggestion) => boolean): void {
  for (const { id, todo } of play.all(SUGGESTIONS).filter(which)) {
    play.remove(SUGGESTIONS, id);
    play.record({ type: "todo-done", id: todo });
  }
}
