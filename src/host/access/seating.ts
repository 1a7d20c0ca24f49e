// Which device holds which heroes. A device is listed only while it holds or wants one, or has news to read.
import { Refusal } from "../../dice/index.ts";
import type { HeroId } from "../../kernel/index.ts";
import type { Device, SeatingNews } from "../page-state.ts";
import { LIMITS } from "../quotas/limits.ts";

export interface Place extends Omit<Device, "online"> {
  readonly news?: readonly SeatingNews[];
}

export type Seating = readonly Place[];
export type Identity = Pick<Device, "id" | "label">;

export function placeOf(seating: Seating, { id, label }: Identity): Place {
  return seating.find((place) => place.id === id) ?? { id, label, heroes: [], wants: [] };
}

export function isSeated({ heroes, wants }: Place): boolean {
  return heroes.length + wants.length > 0;
}

function keeping(place: Place, kept: (hero: HeroId) => boolean): Place {
  const { heroes, wants, news } = place;
  return {
    ...place,
    heroes: heroes.filter(kept),
    wants: wants.filter(kept),
    news: news?.filter(({ hero }) => kept(hero)),
  };
}

function without(place: Place, hero: HeroId): Place {
  return keeping(place, (id) => id !== hero);
}

/** Of devices that have only news left, the latest are kept. */
function tidied(seating: Seating): Seating {
  const unread = seating.filter((place) => !isSeated(place) && place.news?.length).slice(-LIMITS.guests);
  return seating.filter((place) => isSeated(place) || unread.includes(place));
}

function adding(seating: Seating, device: Identity, list: "heroes" | "wants", hero: HeroId): Seating {
  const old = placeOf(seating, device);
  const place = { ...without(old, hero), [list]: [...without(old, hero)[list], hero] };
  if (isSeated(old)) return seating.map((each) => (each === old ? place : each));
  return [...seating.filter((each) => each !== old), place];
}

function losing(place: Place, hero: HeroId, what: SeatingNews["what"]): Place {
  const rest = without(place, hero);
  return { ...rest, news: [...(rest.news ?? []), { hero, what }] };
}

/** Frees the hero, turns down every request for them and, given a device, seats them there. The losers are told. */
export function give(
  seating: Seating,
  hero: HeroId,
  device?: Identity,
  what: SeatingNews["what"] = device ? "handed-over" : "freed",
): Seating {
  const freed = seating.map((place) => {
    if (place.id === device?.id) return place;
    if (place.heroes.includes(hero)) return losing(place, hero, what);
    return place.wants.includes(hero) ? losing(place, hero, "refused") : place;
  });
  return tidied(device ? adding(freed, device, "heroes", hero) : freed);
}

/** A free hero is the device's at once. One that another device holds is asked of the GM. */
export function take(seating: Seating, hero: HeroId, device: Identity): Seating {
  const holder = seating.find(({ heroes }) => heroes.includes(hero));
  if (holder?.id === device.id) return seating;
  if (!holder) return give(seating, hero, device);
  if (seating.reduce((count, { wants }) => count + wants.length, 0) >= LIMITS.guests)
    throw new Refusal("too-large", "Too many devices are waiting for heroes. Ask the GM to answer them first.");
  return adding(seating, device, "wants", hero);
}

function changing(seating: Seating, device: Identity, change: (place: Place) => Place): Seating {
  return tidied(seating.map((place) => (place.id === device.id ? change(place) : place)));
}

export function leave(seating: Seating, hero: HeroId, device: Identity): Seating {
  return changing(seating, device, (place) => without(place, hero));
}

export function readNews(seating: Seating, device: Identity): Seating {
  return changing(seating, device, (place) => ({ ...place, news: undefined }));
}

/** The seating as it is shown. A hero who has gone keeps their place unseen, since undo or redo can bring them back. */
export function amongPresent(seating: Seating, heroes: readonly { readonly id: HeroId }[]): Seating {
  const ids = new Set(heroes.map(({ id }) => id));
  const present = (hero: HeroId): boolean => ids.has(hero);
  const whole = ({ heroes, wants, news = [] }: Place): boolean =>
    heroes.every(present) && wants.every(present) && news.every(({ hero }) => present(hero));
  return seating.every(whole) ? seating : seating.map((place) => keeping(place, present));
}
