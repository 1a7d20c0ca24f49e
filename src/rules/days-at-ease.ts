// Days in which nothing is asked of anyone: a revel, a pastime, downtime.
import { Refusal } from "../dice/index.ts";
import { advanceTo, DAY, type HeroId, listOf, nextDue, type Play, type State } from "../kernel/index.ts";
import { goToSleep, healOvernight, restersAt, wakeUp } from "./rest.ts";

const MOST_NIGHTS_PLAYED = 5000;
const MOST_DETAIL = 40;

/** What the nights have done so far. */
interface Tally {
  readonly regained: Map<HeroId, number>;
  /** How often the rules that follow a rest have said each thing. */
  readonly said: Map<string, number>;
}

function gistOf({ heroes, effects, timers, memory, counts }: State): string {
  return JSON.stringify([heroes, effects, timers, memory, counts]);
}

/** Plays one long rest, and gives whether it was idle: it rolled nothing, and changed nothing but the clock. */
function passNight(play: Play, waking: number, { regained, said }: Tally): boolean {
  advanceTo(play, waking - play.game.rests.long);
  const before = gistOf(play.state);
  let rolled = false;
  const untold = (rule: () => void): void => {
    const aside = play.aside(rule);
    rolled ||= aside.rolled;
    for (const line of aside.lines) {
      if (line.secret) play.confide(line.text, line);
      else said.set(line.text, (said.get(line.text) ?? 0) + 1);
    }
  };
  goToSleep(play);
  advanceTo(play, waking);
  for (const [hero, rests] of restersAt(play)) {
    if (rests) untold(() => regained.set(hero, (regained.get(hero) ?? 0) + healOvernight(play, hero)));
    wakeUp(play, hero, rests ? untold : undefined);
  }
  return !rolled && gistOf(play.state) === before;
}

function tell(play: Play, nights: number, { regained, said }: Tally): void {
  const gains = [...regained].flatMap(([hero, gained]) => {
    const { name, hp, hpMax, dead } = play.hero(hero);
    return gained > 0 && !dead ? `${name} regains ${gained} HP (${hp} of ${hpMax})` : [];
  });
  const detail = [...said].slice(0, MOST_DETAIL).map(([text, times]) => (times > 1 ? `${text} ×${times}` : text));
  const span = nights === 1 ? "One night's rest" : `${nights.toLocaleString("en")} nights' rest`;
  play.note(
    `${span}${gains.length > 0 ? `: ${listOf(gains)}` : " in a safe bed"}.`,
    detail.length > 0 ? { detail } : {},
  );
}

/**
 * Moves the clock on, with a long rest at the end of each whole day, counted back from the last minute. The rests
 * take the app's dice and are told in one line, after whatever the timers had to say. After an idle night, those
 * before the next timer are taken to be idle too, so a century is quick.
 */
export function passDaysAtEase(play: Play, minutes: number): void {
  const end = play.clock + minutes;
  const nights = Math.floor(minutes / DAY);
  const tally: Tally = { regained: new Map(), said: new Map() };
  play.leaveUnattended(() => {
    for (let waking = end - (nights - 1) * DAY, played = 0; waking <= end; waking += DAY) {
      if (++played > MOST_NIGHTS_PLAYED)
        throw new Refusal("too-large", "Over 5,000 of those nights would each change something. Take less time.");
      if (!passNight(play, waking, tally)) continue;
      const stirs = nextDue(play, end)?.at ?? Number.POSITIVE_INFINITY;
      waking += Math.max(0, Math.ceil((stirs - waking) / DAY) - 1) * DAY;
    }
    advanceTo(play, end);
  });
  if (nights > 0) tell(play, nights, tally);
}
