import {
  type Drawn,
  drawFrom,
  formatClock,
  type HeroId,
  longRest,
  MORNING,
  nextTimeOfDay,
  type Play,
  playRows,
  rollHangover,
} from "../../system.ts";
import { MORNINGS } from "./mornings.ts";
import type { Night } from "./night-state.ts";

/** From this total up, the hangover is a mild one. */
const MILD = 20;

/** Those on the same row wake together. */
function byRow(draws: readonly { hero: HeroId; drawn: Drawn }[]): { heroes: HeroId[]; drawn: Drawn }[] {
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

export function playMorning(play: Play, { carousers, endings }: Night): void {
  const table = play.table(MORNINGS.id);
  const modifier = carousers.length - 1;
  const wild = carousers.filter((hero) => endings[hero] === "wild" || endings[hero] === "bust");
  const tame = carousers.filter((hero) => !wild.includes(hero));
  const atDawn: (() => void)[] = [];

  play.say("The morning after", { tone: "heading" });
  play.drawCurtain();
  const draws = play.each(wild, (hero) => ({ hero, drawn: drawFrom(play, table, { heroes: [hero], modifier }) }));
  play.liftCurtain();
  if (wild.length > 0) play.note(`${play.name(...wild)} ${wild.length > 1 ? "have" : "has"} some explaining to do.`);
  play.each(byRow(draws), ({ heroes, drawn }) =>
    playRows(play, table, drawn, { heroes, modifier, later: (step) => atDawn.push(step) }),
  );
  if (tame.length > 0)
    play.say(`${play.name(...tame)} ${tame.length > 1 ? "wake" : "wakes"} in the right bed, a little smug.`);
  const hangovers = play.each(draws, ({ hero, drawn }) => {
    return { hero, begin: rollHangover(play, hero, drawn.total >= MILD ? "1d4" : "3d4") };
  });

  longRest(play, { until: nextTimeOfDay(play.clock + play.game.rests.long, MORNING) });
  for (const step of atDawn) step();
  for (const { hero, begin } of hangovers) if (!play.hero(hero).dead) begin();
  play.note(`It is ${formatClock(play.clock)}.`);
}
