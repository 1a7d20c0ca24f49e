import { formatClock, formatDuration, type HeroId, type World } from "../../kernel/index.ts";

/** Something that ends or happens at a known time. */
export interface Upcoming {
  readonly at: number;
  readonly time: string;
  readonly left: string;
  readonly text: string;
  readonly hero?: HeroId;
  /** The hero's name, where the text leaves it out. */
  readonly whose?: string;
}

/** As whole words, since "Bo" is not named in "Boon ends". */
function mentions(text: string, name: string): boolean {
  const spaced = (words: string): string => ` ${words.replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `;
  return spaced(text).includes(spaced(name));
}

function nameLeftOut({ state }: World, { hero, text }: Pick<Upcoming, "hero" | "text">): string | undefined {
  const name = state.heroes.find(({ id }) => id === hero)?.name;
  return name && !mentions(text, name) ? name : undefined;
}

/** Soonest first. */
export function timelineOf(world: World, gm: boolean): Upcoming[] {
  const endings = world.state.effects
    .filter((effect) => gm || !world.veiled(effect))
    .flatMap(({ until, name, hero }) => (until === null ? [] : [{ at: until, text: `${name} ends`, hero }]));
  const timers = world.state.timers
    .filter(({ open }) => gm || open)
    .map(({ at, label, hero }) => ({ at, text: label, hero }));
  return [...endings, ...timers]
    .sort((a, b) => a.at - b.at)
    .map((item) => ({
      time: formatClock(item.at),
      left: formatDuration(Math.max(0, item.at - world.clock), 2),
      whose: nameLeftOut(world, item),
      ...item,
    }));
}
