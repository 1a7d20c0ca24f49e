// A sitting is one run of a pastime. Everything that happens meanwhile belongs to it, whichever system did it.
import { roundCoin } from "./coin.ts";
import type { HeroId } from "./state.ts";

/** A number on a hero's sheet that has changed. */
export interface SheetChange {
  readonly hero: HeroId;
  readonly what: string;
  readonly from: number;
  readonly to: number;
  /** In a step: how far its command had moved the number before a correction wrote over that. */
  readonly earlier?: number;
  /** With a correction: the highest that the number can be, if it has a maximum. */
  readonly most?: number;
}

/** Of a pastime that is a document: its id and picture, as they were when it was played. */
export type Played = { readonly id: string; readonly picture?: string };

export interface Opening {
  /** The number of the scene that opened it. */
  readonly id: number;
  readonly pastime: string;
  readonly title: string;
  readonly at: number;
  readonly played?: Played;
}

export interface Sitting extends Opening {
  readonly heroes: readonly HeroId[];
  /** From the sheets as it found them to the sheets as they are. */
  readonly changes: readonly SheetChange[];
  /** Whether it has steps left to play. Until it has none, no other pastime can open a sitting. */
  readonly underWay: boolean;
  /** The minute at which it ended, which is when the clock first moved with no step left. */
  readonly ended?: number;
}

/** What one entry did to the sitting. */
export interface SittingStep {
  readonly opens?: Opening;
  readonly heroes?: readonly HeroId[];
  readonly changes: readonly SheetChange[];
  /** Its changes only brought the app into line with the real sheets. */
  readonly corrects?: boolean;
  readonly underWay?: boolean;
  readonly ended?: number;
}

export function beginsAnother(sitting: Sitting | null, pastime: string): boolean {
  return !sitting || sitting.ended !== undefined || (!sitting.underWay && sitting.pastime !== pastime);
}

const subjectOf = ({ hero, what }: SheetChange): string => `${hero} ${what}`;

/** A correction moves the starting figure. Where that makes no sense, or comes after the end, nothing is left to copy. */
function corrected(
  net: SheetChange,
  { from, to, most = Number.POSITIVE_INFINITY }: SheetChange,
  over: boolean,
): SheetChange {
  const start = roundCoin(net.from + to - from);
  return { ...net, from: over || start < 0 || start > most ? to : start, to };
}

/** What a correction wrote over still counts, so it moves the starting figure back, where that makes sense. */
function carriedOn(net: SheetChange | undefined, change: SheetChange): SheetChange {
  const { hero, what, to, earlier = 0, most = Number.POSITIVE_INFINITY } = change;
  const { from } = net ?? change;
  const start = roundCoin(from - earlier);
  return { hero, what, from: start < 0 || start > most ? from : start, to };
}

export function netChanges(before: readonly SheetChange[], step: SittingStep, over: boolean): readonly SheetChange[] {
  if (step.changes.length === 0) return before;
  const nets = new Map(before.map((net) => [subjectOf(net), net]));
  for (const change of step.changes) {
    const net = nets.get(subjectOf(change));
    if (!step.corrects) nets.set(subjectOf(change), carriedOn(net, change));
    else if (net) nets.set(subjectOf(change), corrected(net, change, over));
  }
  return [...nets.values()].filter(({ from, to }) => from !== to);
}

export function afterStep(before: Sitting | null, step: SittingStep): Sitting | null {
  const { opens, heroes = [] } = step;
  const begins = opens && beginsAnother(before, opens.pastime);
  const sitting: Sitting | null = begins ? { ...opens, heroes: [], changes: [], underWay: false } : before;
  if (!sitting) return null;
  const ended = sitting.ended ?? step.ended;
  return {
    ...sitting,
    heroes: heroes.length > 0 ? [...new Set([...sitting.heroes, ...heroes])] : sitting.heroes,
    changes: netChanges(sitting.changes, step, sitting.ended !== undefined),
    underWay: ended === undefined && (step.underWay ?? sitting.underWay),
    ...(ended !== undefined && { ended }),
  };
}
