import type { Modifier } from "./state.ts";

export type Edge = "advantage" | "disadvantage" | "none";

export interface Weight {
  readonly bonus: number;
  readonly edge: Edge;
}

/** Whether a modifier applies to a roll or value with these tags. */
export function applies({ on, when, unless }: Modifier, tags: readonly string[]): boolean {
  return tags.includes(on) && (!when || tags.includes(when)) && !(unless && tags.includes(unless));
}

/** The net of the modifiers that apply. Any advantage and any disadvantage cancel. */
export function weigh(modifiers: readonly Modifier[], tags: readonly string[]): Weight {
  let bonus = 0;
  let helped = false;
  let hindered = false;
  for (const modifier of modifiers) {
    if (!applies(modifier, tags)) continue;
    bonus += modifier.bonus ?? 0;
    helped ||= modifier.edge === "advantage";
    hindered ||= modifier.edge === "disadvantage";
  }
  return { bonus, edge: helped === hindered ? "none" : helped ? "advantage" : "disadvantage" };
}
