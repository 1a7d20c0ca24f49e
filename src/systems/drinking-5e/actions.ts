// What the levels have a hero roll in a fight.
import {
  type CheckResult,
  checkConscious,
  counted,
  defineCommand,
  field,
  type HeroId,
  type Play,
  Refusal,
  rollCheck,
  rollKind,
  type World,
} from "../../system.ts";
import { bulletsOf } from "./bout.ts";
import { hitDiceLeft } from "./levels.ts";
import { shakes, shakesBullets } from "./withdrawal.ts";

/** Whether the hero is awake, and one of their bullets has this command as its action. */
function isUnder(world: World, hero: HeroId, command: string): boolean {
  if (world.effects(hero).length === 0) return false;
  const bullets = [...bulletsOf(world, hero), ...(world.effect(hero, shakes.id) ? shakesBullets(world) : [])];
  return world.conscious(hero) && bullets.some(({ action }) => action?.command === command);
}

function checkOffered(world: World, hero: HeroId, command: string, otherwise: string): void {
  checkConscious(world, hero);
  if (!isUnder(world, hero, command))
    throw new Refusal("not-now", `${world.name(hero)} is not under that effect. ${otherwise}`);
}

function saveOr(
  play: Play,
  hero: HeroId,
  kind: string,
  dc: number,
  [success, failure]: readonly [string, string],
): Pick<CheckResult, "total" | "passed"> {
  const { total, passed, detail } = rollCheck(play, { hero, key: kind, kind: rollKind(kind), dc });
  play.say(`${play.name(hero)} ${passed ? success : failure}.`, { hero, detail });
  return { total, passed };
}

export const dash = defineCommand({
  id: "dash",
  title: "Dash while drunk",
  help: "Roll the DC 15 Dexterity save that a dash takes from level 4. A failure is a fall.",
  examples: ["dash Ada"],
  who: "player",
  suits: (world, hero) => isUnder(world, hero, "dash"),
  input: { hero: field.hero() },
  run(play, { hero }) {
    checkOffered(play, hero, "dash", "A dash takes a save only from level 4.");
    return saveOr(play, hero, "dex-save", 15, ["dashes, in more or less a line", "sets off at a run, and falls prone"]);
  },
});

export const cast = defineCommand({
  id: "cast",
  title: "Cast while drunk",
  help: "Roll the DC 10 Constitution save that a spell takes from level 4, under the combat variant.",
  examples: ["cast Ada"],
  who: "player",
  suits: (world, hero) => isUnder(world, hero, "cast"),
  input: { hero: field.hero() },
  run(play, { hero }) {
    checkOffered(
      play,
      hero,
      "cast",
      "A spell takes a save only from level 4, with combat penalties on in the settings.",
    );
    return saveOr(play, hero, "con-save", 10, [
      "gets the words out, and the spell works",
      "slurs it, and the spell fizzles",
    ]);
  },
});

export const courage = defineCommand({
  id: "courage",
  title: "Liquid courage",
  help: "Spend hit dice for temporary HP, as a bonus action from level 5.",
  examples: ["courage Ada", "courage Ada 3"],
  who: "player",
  suits: (world, hero) => isUnder(world, hero, "courage") && hitDiceLeft(world.hero(hero)) > 0,
  input: { hero: field.hero(), count: field.number({ label: "Hit dice", min: 1, max: 30, positional: true }).or(1) },
  run(play, { hero, count }) {
    checkOffered(play, hero, "courage", "Hit dice become temporary HP only from level 5.");
    const { name, hitDie, hitDiceSpent, tempHp } = play.hero(hero);
    const left = hitDiceLeft(play.hero(hero));
    if (count > left)
      throw new Refusal(
        "not-now",
        `${name} has ${counted(left, "hit die", "hit dice")} left. A long rest returns some.`,
      );
    const total = play.roll({ key: "courage", label: "Temporary HP", dice: `${count}d${hitDie}`, hero });
    play.change(hero, { tempHp: Math.max(tempHp, total), hitDiceSpent: hitDiceSpent + count });
    const gain =
      total > tempHp ? `${total} temporary HP` : `${total}, and keeps the ${tempHp} temporary HP from before`;
    play.say(`${name} feels no pain: ${counted(count, "hit die", "hit dice")} for ${gain}.`, { hero });
    return { total };
  },
});

const LURCHES = [
  "finds the floor, and goes on with the turn from there, prone",
  "stares at nothing, stunned until the next turn begins",
  "is sick, which costs the bonus action and makes that square difficult terrain",
  "sways, and takes the turn as usual",
];

export const lurch = defineCommand({
  id: "lurch",
  title: "Start a turn at level 6",
  help: "Roll the d4 with which each turn in a fight begins at level 6.",
  examples: ["lurch Ada"],
  who: "player",
  suits: (world, hero) => isUnder(world, hero, "lurch"),
  input: { hero: field.hero() },
  run(play, { hero }) {
    checkOffered(play, hero, "lurch", "A turn begins with a d4 only at level 6.");
    const total = play.roll({ key: "lurch", label: "The start of the turn", dice: "1d4", hero });
    play.say(`${play.name(hero)} ${LURCHES[total - 1]}.`, { hero });
    return { total };
  },
});
