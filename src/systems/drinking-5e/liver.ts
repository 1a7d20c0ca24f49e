// The liver damage variant.
import {
  beginEffect,
  type Chance,
  counted,
  type EffectKind,
  endEffect,
  findTimer,
  type Hero,
  type HeroId,
  hurt,
  type Play,
  rollCheck,
  rollKind,
  setTimer,
  slot,
  type TimerKind,
  WEEK,
  type World,
} from "../../system.ts";

export type Liver = { readonly severity: number; readonly points: number };

export const SEVERITIES = [
  { name: "healthy", most: 0, die: 0, dc: 0 },
  { name: "minor", most: 3, die: 4, dc: 12 },
  { name: "major", most: 5, die: 6, dc: 15 },
  { name: "severe", most: 6, die: 8, dc: 20 },
] as const;

/** The type of the poison damage that drink and a bad liver do, which never sets the liver off. */
export const OWN_POISON = "alcohol";

export const liverSlot = slot<Liver>("drinking.liver", { severity: 0, points: 0 });

export function liverOf(world: World, hero: HeroId): Liver {
  return world.recall(liverSlot, hero);
}

function severityOf({ severity }: Pick<Liver, "severity">): (typeof SEVERITIES)[number] {
  return SEVERITIES[severity] ?? SEVERITIES[0];
}

/** A liver of this severity, with no more points than that allows. */
export function capped(severity: number, points: number): Liver {
  return { severity, points: Math.min(points, severityOf({ severity }).most) };
}

export function scarred({ severity, points }: Liver, liverValue: number): Liver {
  return capped(Math.max(severity, liverValue), points + liverValue);
}

/** "major liver damage (2 points)". */
export function describeLiver(liver: Liver): string {
  return liver.points === 0
    ? "a healthy liver"
    : `${severityOf(liver).name} liver damage (${counted(liver.points, "point")})`;
}

export function afterResistance(damage: number, poison: Hero["poison"]): number {
  return poison === "resistant" ? Math.floor(damage / 2) : damage;
}

/** The damage that a bad liver adds to a serving, a drug or a poison. */
export function rollLiver(chance: Chance, hero: HeroId, liver: Liver, poison: Hero["poison"]): number {
  if (liver.points === 0 || poison === "immune") return 0;
  const dice = `${liver.points}d${severityOf(liver).die}`;
  return afterResistance(chance.roll({ key: "liver", label: "Liver damage", dice, hero }), poison);
}

export const badLiver: EffectKind = {
  id: "liver-damage",
  name: "Liver damage",
  tags: ["ailment"],
  givenBy: "set-liver",
  ended: (play, { hero }) => play.remember(liverSlot, null, hero),
  actions: (_, { hero }) => [{ label: "Take another drug", command: "drug", input: { hero }, hero }],
};

export function setLiver(play: Play, hero: HeroId, liver: Liver): void {
  if (liver.points === 0) {
    endEffect(play, hero, badLiver.id);
    return;
  }
  const { name, die, dc } = severityOf(liver);
  play.remember(liverSlot, liver, hero);
  beginEffect(play, hero, badLiver.id, {
    name: `Liver damage (${name}, ${counted(liver.points, "point")})`,
    notes: [
      `Each serving, other drug or poison does ${liver.points}d${die} more poison damage`,
      `Wakes poisoned from a long rest without a DC ${dc} Constitution save`,
    ],
  });
  if (findTimer(play, liverMends, hero)) return;
  const weeks = play.roll({ key: "liver-weeks", label: "Weeks until the liver mends", dice: "1d4", hero });
  setTimer(play, liverMends, {
    hero,
    minutes: weeks * WEEK,
    label: "The liver mends",
    effect: badLiver.id,
    open: true,
  });
}

function mendTo(play: Play, hero: HeroId, liver: Liver): void {
  setLiver(play, hero, liver);
  play.note(`${play.name(hero)} is ${liver.points > 0 ? "down" : "back"} to ${describeLiver(liver)}.`, { hero });
}

/** One step less severe. From minor, that is healthy. */
export function easeLiver(play: Play, hero: HeroId): void {
  const { severity, points } = liverOf(play, hero);
  if (severity > 0) mendTo(play, hero, capped(severity - 1, points));
}

export const liverMends: TimerKind = {
  id: "drinking.liver-mends",
  fire(play, { hero = "" }) {
    const { severity, points } = liverOf(play, hero);
    if (severity > 1) easeLiver(play, hero);
    else mendTo(play, hero, { severity, points: points - 1 });
  },
};

/** For a drug or a poison that is not drink. */
export function strainLiver(play: Play, hero: HeroId): void {
  const [liver, { poison }] = [liverOf(play, hero), play.hero(hero)];
  if (liver.points === 0 || poison === "immune") return;
  const damage = rollLiver(play, hero, liver, poison);
  if (damage === 0) {
    play.note(`${play.name(hero)}'s liver grumbles, and does no harm.`, { hero });
    return;
  }
  hurt(play, hero, damage, OWN_POISON);
  const { name, hp } = play.hero(hero);
  play.say(`${name}'s liver objects: ${damage} more poison damage, which leaves ${hp} HP.`, { hero });
}

export function liverAfterRest(play: Play, hero: HeroId, rest: "short" | "long"): void {
  const liver = liverOf(play, hero);
  if (rest === "short" || liver.points === 0 || play.hero(hero).poison === "immune") return;
  const save = { hero, key: "liver-save", kind: rollKind("con-save"), dc: severityOf(liver).dc };
  const { passed, detail } = rollCheck(play, save);
  const how = passed
    ? "with no complaint from the liver"
    : "yellow and queasy, and is poisoned until the next long rest";
  play.say(`${play.name(hero)} wakes ${how}.`, { hero, detail });
  if (!passed) beginEffect(play, hero, "poisoned", { tags: ["ailment", "until-long-rest"] });
}
