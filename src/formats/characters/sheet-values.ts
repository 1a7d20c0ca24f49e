// What every program's character has, as the sheet takes it.
import type { FoundHero } from "../../rules/index.ts";
import { unreadable } from "../found.ts";
import { numberAt, sumOf } from "../loose-json.ts";
import { htmlToText } from "../text/html.ts";
import { legible, tidy } from "../text/plain-text.ts";

const COPPER_IN: readonly (readonly [string, number])[] = Object.entries({ pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 });

export function nameOf(raw: string): string {
  const name = legible(tidy(htmlToText(raw)));
  if (name) return name;
  throw unreadable("The character has no name. Give it one, and export it again.");
}

/** From so many `pp`, `gp`, `ep`, `sp` and `cp`. */
export function goldIn(coins: unknown): number {
  return Math.max(0, Math.round(sumOf(COPPER_IN, ([coin, worth]) => (numberAt(coins, coin) ?? 0) * worth)) / 100);
}

/** Other programs let HP pass either end. */
export function healthOf(hp: number, hpMax: number): FoundHero["sheet"] {
  const most = Math.max(1, Math.floor(hpMax));
  return { hp: `${Math.max(0, Math.min(Math.floor(hp), most))}/${most}` };
}
