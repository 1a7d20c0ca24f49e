// Which device holds which heroes. A device is listed only while it holds or wants one, or has news to read.
import { Refusal } from "../../dice/index.ts";
import type { HeroId } from "../../kernel/index.ts";
import type { Device, SeatingNews } from "../page-state.ts";
import { LIMITS } from "../quotas/limits.ts";

export interface Seat extends Omit<Device, "online"> {
  readonly news?: readonly SeatingNews[];
}

export type Seating = readonly Seat[];
export type Identity = Pick<Device, "id" | "label">;

export function seatOf(seating: Seating, { id, label }: Identity): Seat {
  return seating.find((seat) => seat.id === id) ?? { id, label, heroes: [], wants: [] };
}

export function isSeated({ heroes, wants }: Seat): boolean {
  return heroes.length + wants.length > 0;
}

function keeping(seat: Seat, kept: (hero: HeroId) => boolean): Seat {
  const { heroes, wants, news } = seat;
  return {
    ...seat,
    heroes: heroes.filter(kept),
    wants: wants.filter(kept),
    news: news?.filter(({ hero }) => kept(hero)),
  };
}

function without(seat: Seat, hero: HeroId): Seat {
  return keeping(seat, (id) => id !== hero);
}

/** Of devices that have only news left, the latest are kept. */
function tidied(seating: Seating): Seating {
  const unread = seating.filter((seat) => !isSeated(seat) && seat.news?.length).slice(-LIMITS.guests);
  return seating.filter((seat) => isSeated(seat) || unread.includes(seat));
}

function adding(seating: Seating, device: Identity, list: "heroes" | "wants", hero: HeroId): Seating {
  const old = seatOf(seating, device);
  const seat = { ...without(old, hero), [list]: [...without(old, hero)[list], hero] };
  if (isSeated(old)) return seating.map((each) => (each === old ? seat : each));
  return [...seating.filter((each) => each !== old), seat];
}

function losing(seat: Seat, hero: HeroId, what: SeatingNews["what"]): Seat {
  const rest = without(seat, hero);
  return { ...rest, news: [...(rest.news ?? []), { hero, what }] };
}

/** Frees the hero, turns down every request for them and, given a device, seats them there. The losers are told. */
export function give(
  seating: Seating,
  hero: HeroId,
  device?: Identity,
  what: SeatingNews["what"] = device ? "handed-over" : "freed",
): Seating {
  const freed = seating.map((seat) => {
    if (seat.id === device?.id) return seat;
    if (seat.heroes.includes(hero)) return losing(seat, hero, what);
    return seat.wants.includes(hero) ? losing(seat, hero, "refused") : seat;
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

function changing(seating: Seating, device: Identity, change: (seat: Seat) => Seat): Seating {
  return tidied(seating.map((seat) => (seat.id === device.id ? change(seat) : seat)));
}

export function leave(seating: Seating, hero: HeroId, device: Identity): Seating {
  return changing(seating, device, (seat) => without(seat, hero));
}

export function readNews(seating: Seating, device: Identity): Seating {
  return changing(seating, device, (seat) => ({ ...seat, news: undefined }));
}

/** The seating as it is shown. A hero who has gone keeps their seat unseen, since undo or redo can bring them back. */
export function amongPresent(seating: Seating, heroes: readonly { readonly id: HeroId }[]): Seating {
  const ids = new Set(heroes.map(({ id }) => id));
  const present = (hero: HeroId): boolean => ids.has(hero);
  const whole = ({ heroes, wants, news = [] }: Seat): boolean =>
    heroes.every(present) && wants.every(present) && news.every(({ hero }) => present(hero));
  return seating.every(whole) ? seating : seating.map((seat) => keeping(seat, present));
}
