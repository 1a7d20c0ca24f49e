import type { Dice } from "../../dice/index.ts";
import type { Edge } from "../state/modifiers.ts";
import type { HeroId, Json, OddsLink } from "../state/state.ts";

export interface RollAsk {
  /** Names the roll within its command. A key that is asked for again is numbered. */
  readonly key: string;
  /** Shown to whoever rolls, so it must give no secret away. */
  readonly label: string;
  readonly dice: string | Dice;
  /** Whose roll it is. With none, or if it is secret, it is the GM's. */
  readonly hero?: HeroId;
  /** Whose line shows it, where one hero rolls for another. */
  readonly behalf?: HeroId;
  /** Only the GM sees it. */
  readonly secret?: boolean;
  /** A board draws it large. */
  readonly featured?: boolean;
  /** Its label only quotes the line that it fills in. */
  readonly blank?: boolean;
  /** Only picks words: never typed, never shown, and ignored by the odds. */
  readonly flavour?: boolean;
  /** The totals that the rule will roll again until one stands. The odds leave them out instead of looping. */
  again?(total: number): boolean;
  /** All that the rule makes of a total, such as a hit or a miss. The odds try one total of each kind. */
  kind?(total: number): unknown;
}

export interface Option<Id extends string = string> {
  readonly id: Id;
  readonly label: string;
  /** It kills a hero, so a screen asks again before it takes it. */
  readonly fatal?: boolean;
  /** Dice are thrown as soon as it is taken. */
  readonly rolls?: boolean;
  /** Whatever a screen needs in order to draw it. */
  readonly data?: Json;
}

export interface ChoiceAsk<Id extends string = string> {
  readonly key: string;
  readonly prompt: string;
  /** A choice with one option is never asked. */
  readonly options: readonly Option<Id>[];
  /** Whose choice it is. With none, or if it is secret, it is the GM's. */
  readonly hero?: HeroId;
  /** Players see nothing of the question, nor of what led to it. */
  readonly secret?: boolean;
  /** The small state that the choice is made in, for a screen. It goes wherever the question goes. */
  readonly about?: Json;
  /** The odds for its buttons. */
  readonly odds?: OddsLink;
}

/**
 * Where a rule gets its dice and choices: random dice, typed ones, a test's script, or the enumerator of odds.
 * Arithmetic that the odds follow takes only this, and small values.
 */
export interface Chance {
  roll(ask: RollAsk): number;
  choose<Id extends string>(ask: ChoiceAsk<Id>): Id;
  /** Only the enumerator has this: see `merged`. */
  merge?<T>(key: string, rule: (chance: Chance) => T, kind?: (result: T) => unknown): T;
}

/**
 * Runs part of a rule whose result is small JSON. In play that is all. The odds work the part out once for each key,
 * and then branch on its results instead of on its dice, so the key must name everything that it depends on.
 */
export function merged<C extends Pick<Chance, "roll" | "merge">, T>(
  chance: C,
  key: string,
  rule: (chance: C | Chance) => T,
  kind?: (result: T) => unknown,
): T {
  return chance.merge ? chance.merge(key, rule, kind) : rule(chance);
}

/** The face of a d20 roll. Advantage and disadvantage are two rolls. */
export function rollD20(chance: Pick<Chance, "roll" | "merge">, ask: Omit<RollAsk, "dice">, edge: Edge): number {
  const d20 = (more?: Partial<RollAsk>): RollAsk => Object.assign({}, ask, { dice: "1d20" }, more);
  if (edge === "none") return chance.roll(d20());
  const rollBoth = (both: Pick<Chance, "roll">): number => {
    const first = both.roll(d20({ kind: undefined }));
    const second = both.roll(d20({ kind: undefined, label: `${ask.label}, second die` }));
    return edge === "advantage" ? Math.max(first, second) : Math.min(first, second);
  };
  return merged(chance, edge, rollBoth, ask.kind);
}
