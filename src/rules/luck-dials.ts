// The dials that keep luck from piling up: a ceiling, and a lifetime.
import {
  clearTimer,
  defineSetting,
  Field,
  field,
  findTimer,
  folded,
  formatDuration,
  type HeroId,
  type Play,
  parseDuration,
  type Setting,
  setTimer,
  slot,
  type TimerKind,
  type World,
} from "../kernel/index.ts";

const OFF = "off";

const isOff = (typed: unknown): boolean => [OFF, "none", "0"].includes(folded(String(typed)));

const capField = field.number({ label: "Most luck held", help: "safe luck; 0 for no limit", min: 0, max: 99 });

export const luckCap: Setting<number> = defineSetting({
  key: "luck.cap",
  field: new Field(capField.form, (raw, world) => (isOff(raw) ? 0 : capField.read(raw, world))),
  initial: 0,
  ruling: "A ceiling on luck",
});

/** Gains stop here. */
export function mostLuck(world: World): number {
  return world.setting(luckCap) || Number.POSITIVE_INFINITY;
}

export const luckLasts: Setting<string> = defineSetting({
  key: "luck.lasts",
  field: field
    .text({
      label: "Luck lasts",
      help: "from when each point is won, such as 1w; or off",
      options: [OFF, "1 day", "1 week", "1 month"].map((id) => ({ id, label: id })),
    })
    .map((text) => (isOff(text) ? OFF : formatDuration(parseDuration(text)))),
  initial: OFF,
  ruling: "A lifetime for luck",
  changed: dateEveryonesLuck,
});

type Batch = { readonly since: number; readonly points: number };

/** When the points on a hero's sheet were won, oldest first. */
const batchesSlot = slot<readonly Batch[]>("luck.won", []);

function lifetimeOf(world: World): number | undefined {
  const lasts = world.setting(luckLasts);
  return lasts === OFF ? undefined : parseDuration(lasts);
}

const pointsIn = (batches: readonly Batch[]): number => batches.reduce((sum, { points }) => sum + points, 0);

/** The batches that hold `luck` points: any more were won `now`, and any fewer were the oldest. */
function holding(batches: readonly Batch[], luck: number, now: number): Batch[] {
  const earlier = batches.filter(({ since }) => since < now);
  const fresh = pointsIn(batches) - pointsIn(earlier) + Math.max(0, luck - pointsIn(batches));
  let spent = Math.max(0, pointsIn(batches) - luck);
  return [...earlier, { since: now, points: fresh }].flatMap(({ since, points }) => {
    const left = Math.max(0, points - spent);
    spent -= points - left;
    return left > 0 ? [{ since, points: left }] : [];
  });
}

/** Brings the dates of a hero's luck, and the timer for the oldest, into line with their sheet and the dial. */
export function dateLuck(play: Play, hero: HeroId): void {
  const lifetime = lifetimeOf(play);
  const before = play.recall(batchesSlot, hero);
  if (lifetime === undefined && before.length === 0) return;
  const { luck, dead } = play.hero(hero);
  const batches = holding(before, lifetime === undefined || dead ? 0 : luck, play.clock);
  const [oldest] = batches;
  if (JSON.stringify(batches) !== JSON.stringify(before)) play.remember(batchesSlot, oldest ? batches : null, hero);
  if (!oldest || lifetime === undefined) {
    clearTimer(play, luckLapses, hero);
    return;
  }
  const at = oldest.since + lifetime;
  const label = `${oldest.points} luck lapses`;
  const timer = findTimer(play, luckLapses, hero);
  if (timer?.at !== at || timer.label !== label)
    setTimer(play, luckLapses, { hero, minutes: at - play.clock, label, open: true });
}

/** Before time passes, so that luck which came by a correction or an import has a date too. */
export function dateEveryonesLuck(play: Play): void {
  for (const { id } of play.state.heroes) dateLuck(play, id);
}

export const luckLapses: TimerKind = {
  id: "luck.lapses",
  fire(play, { hero = "" }) {
    const born = play.clock - (lifetimeOf(play) ?? Number.POSITIVE_INFINITY);
    const lapsed = pointsIn(play.recall(batchesSlot, hero).filter(({ since }) => since <= born));
    const { name, luck } = play.hero(hero);
    const left = Math.max(0, luck - lapsed);
    play.change(hero, { luck: left });
    play.note(`${luck - left} of ${name}'s luck lapses unspent, which leaves ${left}.`, { hero });
    dateLuck(play, hero);
  },
};
