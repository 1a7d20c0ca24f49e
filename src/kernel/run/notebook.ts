// What the GM keeps behind the screen: to-dos and secrets.

import type { Action, Secret } from "../state/state.ts";
import type { Play } from "./play.ts";

/** Notes something that the app cannot settle. `actions` is given the to-do's id, so that a roll can tick it off. */
export function addTodo(play: Play, text: string, actions: (id: number) => readonly Action[] = () => []): number {
  const id = play.count("todo");
  play.record({ type: "todo-noted", todo: { id, text, at: play.clock, actions: actions(id) } });
  play.confide(`To do: ${text}`, { tone: "note" });
  return id;
}

/** Keeps a secret until the GM reveals it. Gives its id, for veiling effects. */
export function keepSecret(play: Play, secret: Omit<Secret, "id" | "at">): string {
  const id = String(play.count("secret"));
  play.record({ type: "secret-kept", secret: { id, at: play.clock, ...secret } });
  return id;
}
