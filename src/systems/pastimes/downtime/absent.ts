// A plan for a player who is not there to make one. It costs nothing and risks nothing.
import { defineCommand, field, type HeroId, PastimeRules, Refusal, rollKind, type World } from "../../../system.ts";
import { allPastimes } from "../shelf.ts";
import { work } from "../shipped/work.ts";
import { addToPlan, daysLeft, openStretch, planSlot } from "./plans.ts";

const LONGEST_JOB = 360;

function bestSkill(world: World, hero: HeroId): string {
  const skills = new PastimeRules(work).asks(world, [hero]).flatMap(({ options = [] }) => options.map(({ id }) => id));
  const bonus = (skill: string): number => world.bonus(hero, rollKind(skill, world.game.rolls));
  return skills.reduce((best, skill) => (bonus(skill) > bonus(best) ? skill : best));
}

function unplanned(world: World): HeroId[] {
  return world.party().filter((hero) => world.recall(planSlot, hero).length === 0);
}

export const planFor = defineCommand({
  id: "plan-for",
  title: "Plan for the absent",
  help: "Fill the free days of those named, or else of everyone with no plan, with honest work at their best skill.",
  examples: ["plan-for", "plan-for Bo"],
  who: "gm",
  input: { heroes: field.heroes() },
  actsFor: (world, { heroes }) => (heroes.length > 0 ? heroes : unplanned(world)),
  run(play, { heroes }) {
    openStretch(play);
    if (!allPastimes(play).includes(work))
      throw new Refusal("not-now", "This campaign has its own rules for work, so choose what goes on the plan.");
    const idle = (heroes.length > 0 ? heroes : unplanned(play)).filter((hero) => daysLeft(play, hero) > 0);
    if (idle.length === 0)
      throw new Refusal("not-now", heroes.length > 0 ? "There are no days left to fill." : "Everyone has a plan.");
    for (const hero of idle)
      for (let left = daysLeft(play, hero); left > 0; left -= LONGEST_JOB)
        addToPlan(play, hero, work.id, { days: Math.min(left, LONGEST_JOB), skill: bestSkill(play, hero) });
  },
});
