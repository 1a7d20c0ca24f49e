// What a command does to the sitting, worked out from what it said and changed.
import {
  beginsAnother,
  type Fact,
  type HeroChange,
  type HeroId,
  isPublic,
  type Opening,
  type Progress,
  pastimeOf,
  roundCoin,
  type SheetChange,
  type SittingStep,
  type World,
  withChange,
} from "../kernel/index.ts";
import { countBoons, valueList } from "../rules/index.ts";
import type { Call, Entry, Waiting } from "./format.ts";

function figuresOf(world: World, id: HeroId, change?: HeroChange): { what: string; value: number; most?: number }[] {
  const hero = change ? withChange(world.hero(id), change) : world.hero(id);
  const tracked = valueList(world.game).flatMap(([, value]) => value.tracked ?? []);
  return [
    ...tracked.map(({ label, read, most }) => ({ what: label, value: read(hero, world), most: most?.(hero) })),
    { what: "Boons", value: countBoons(world, id) },
  ];
}

function heroOf(fact: Fact): HeroId[] {
  if (fact.type === "effect-began") return [fact.effect.hero];
  return fact.type === "hero-changed" || fact.type === "effect-ended" ? [fact.hero] : [];
}

/** How far the command had moved each figure, in all that corrections wrote over. */
function movedEarlier(world: World, id: HeroId, { overruled = [] }: Progress): number[] {
  return overruled
    .filter(({ hero }) => hero === id)
    .reduce((sums: number[], { was, made }) => {
      const found = figuresOf(world, id, was);
      return figuresOf(world, id, made).map(({ value }, index) =>
        roundCoin((sums[index] ?? 0) + value - (found[index]?.value ?? value)),
      );
    }, []);
}

/** What a command changed that a player would copy to their real sheet. */
function sheetChanges(before: World, after: World, progress: Progress, corrects: boolean): SheetChange[] {
  const inBoth = (id: HeroId): boolean =>
    [before, after].every(({ state }) => state.heroes.some((hero) => hero.id === id));
  return [...new Set(progress.facts.flatMap(heroOf))]
    .filter(inBoth)
    .sort()
    .flatMap((hero) => {
      const [was, moved] = [figuresOf(before, hero), movedEarlier(before, hero, progress)];
      return figuresOf(after, hero).flatMap(({ what, value: to, most }, index) => {
        const from = was[index]?.value ?? to;
        const earlier = moved[index];
        if (earlier) return [{ hero, what, from, to, earlier, ...(most !== undefined && { most }) }];
        return from === to ? [] : [{ hero, what, from, to, ...(corrects && most !== undefined && { most }) }];
      });
    });
}

function openingOf(world: World, { system, scene }: Call, { sits }: Progress): Opening | undefined {
  const owner = world.rules.systems.find(({ id }) => id === system);
  if (!sits || !owner || scene.open === undefined) return undefined;
  const { pastime = pastimeOf(owner), ...rest } = sits;
  return beginsAnother(world.state.sitting, pastime) ? { id: scene.open, pastime, ...rest } : undefined;
}

/**
 * Gives nothing where it leaves the sitting as it is. `waits` is for a command that is not over. A change to a sheet
 * belongs to the sitting that one of the `others` has opened, though that is still waiting for its dice.
 */
export function stepOf(
  before: World,
  after: World,
  call: Call,
  progress: Progress & { readonly corrects?: boolean; readonly rises?: boolean },
  waits: boolean,
  others: readonly Waiting[] = [],
): SittingStep | undefined {
  const { lines, corrects = false, rises } = progress;
  const changes = sheetChanges(before, after, progress, corrects);
  const begun = changes.length > 0 && !corrects ? others.map((other) => openingOf(before, other, other.shown)) : [];
  const opens = openingOf(before, call, progress) ?? begun.find(Boolean);
  const sitting = opens ? undefined : before.state.sitting;
  const goesOn = !!opens || (!!sitting && sitting.ended === undefined);
  const inIt = corrects ? [] : [...(goesOn ? lines.filter(isPublic) : []), ...(sitting || opens ? changes : [])];
  const heroes = [...new Set(inIt.flatMap(({ hero }) => (hero && !sitting?.heroes.includes(hero) ? hero : [])))];
  const underWay = goesOn && after.rules.systems.some((system) => system.underWay?.(after));
  const news = {
    ...(opens && { opens }),
    ...(heroes.length > 0 && { heroes }),
    ...(underWay !== !!sitting?.underWay && { underWay }),
    ...(goesOn && !underWay && !waits && (rises || after.clock !== before.clock) && { ended: after.clock }),
  };
  if (changes.length === 0 && Object.keys(news).length === 0) return undefined;
  return { ...news, changes, ...(corrects && { corrects }) };
}

export function stepIn({ facts }: Entry): SittingStep {
  return facts.findLast((fact) => fact.type === "sitting-moved")?.step ?? { changes: [] };
}
