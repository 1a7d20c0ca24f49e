// The morning after: everyone rolls, and then it is told a waking at a time.
import {
  befall,
  type Consequence,
  type Drawn,
  drawFrom,
  formatClock,
  type HeroId,
  type Play,
  playRows,
  rollHangover,
  sleepOffTheNight,
  TownScene,
} from "../../system.ts";
import { MORNINGS } from "./mornings.ts";
import { type Morning, type NightNow, nightSlot, untoldWakings, type Waking } from "./night-state.ts";
import { RIGHT_BED } from "./words/nights.ts";

/** From this total up, the hangover is a mild one. */
const MILD = 20;

/** Those on the same row wake together. */
function byRow(draws: readonly { hero: HeroId; drawn: Drawn }[]): Waking[] {
  const groups: { heroes: HeroId[]; drawn: Drawn }[] = [];
  for (const { hero, drawn } of draws) {
    const same = groups.find(
      ({ drawn: { rows } }) => rows.length === drawn.rows.length && rows.every((row) => drawn.rows.includes(row)),
    );
    if (same) same.heroes.push(hero);
    else groups.push({ heroes: [hero], drawn });
  }
  return groups;
}

export function morningBonus(carousers: number): number {
  return carousers - 1;
}

function rollMorning(play: Play, { carousers, endings }: NightNow): Morning {
  const table = play.table(MORNINGS.id);
  const modifier = morningBonus(carousers.length);
  const wild = carousers.filter((hero) => endings[hero] === "wild" || endings[hero] === "bust");
  play.say("The morning after", { tone: "heading" });
  play.drawCurtain();
  const draws = play.each(wild, (hero) => ({ hero, drawn: drawFrom(play, table, { heroes: [hero], modifier }) }));
  play.liftCurtain();
  if (wild.length > 0) play.note(`${play.name(...wild)} ${wild.length > 1 ? "have" : "has"} some explaining to do.`);
  const totals = Object.fromEntries(draws.map(({ hero, drawn }) => [hero, drawn.total]));
  return { totals, untold: byRow(draws), atDawn: [] };
}

function breakDay(play: Play, carousers: readonly HeroId[], { totals, atDawn }: Morning): void {
  const tame = carousers.filter((hero) => totals[hero] === undefined);
  if (tame.length > 0) new TownScene(play, { heroes: tame }).tell(RIGHT_BED);
  const wild = carousers.filter((hero) => !tame.includes(hero));
  const hangovers = play.each(wild, (hero) => {
    return { hero, begin: rollHangover(play, hero, (totals[hero] ?? 0) >= MILD ? "1d4" : "3d4") };
  });
  play.remember(nightSlot, null);
  sleepOffTheNight(play);
  for (const consequence of atDawn) befall(play, consequence);
  for (const { hero, begin } of hangovers) if (!play.hero(hero).dead) begin();
  play.note(`It is ${formatClock(play.clock)}.`);
}

/** Tells the next waking, or `all` that are left. The day breaks with the last. */
export function playMorning(play: Play, night: NightNow, all: boolean): void {
  const { carousers, endings } = night;
  const morning = play.recall(nightSlot)?.morning ?? rollMorning(play, night);
  const wakings = night.waking ? untoldWakings(play) : morning.untold;
  const untold = all ? [] : wakings.slice(1);
  const atDawn = [...morning.atDawn];
  const later = (consequence: Consequence): void => void atDawn.push(consequence);
  for (const { heroes, drawn } of all ? wakings : wakings.slice(0, 1))
    playRows(play, play.table(MORNINGS.id), drawn, { heroes, later });
  if (untold.length === 0) breakDay(play, carousers, { ...morning, atDawn });
  else play.remember(nightSlot, { carousers, endings, morning: { ...morning, untold, atDawn } });
}
