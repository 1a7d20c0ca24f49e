// A serving, told in one sentence.
import {
  beginEffect,
  defineCommand,
  type EffectKind,
  field,
  type HeroId,
  type Play,
  signed,
  type World,
} from "../../system.ts";
import { describeServing, MOST_IDLE_ROLLS, type Pour, shortened } from "../drinking-common/rules.ts";
import { attackOf, takeDrink, takeForegone } from "./steps.ts";
import { describeStage, isDrunk, type Stage, stageOf } from "./track.ts";

/** "and is drunk". */
export function describeChange(world: World, hero: HeroId, before: Stage): string {
  const stage = stageOf(world, hero);
  if (!world.conscious(hero)) return "and slides under the table";
  if (stage !== before) return `and is ${describeStage(stage)}`;
  return isDrunk(stage) ? `and is no worse than ${describeStage(stage)}` : `and is still ${stage}`;
}

export function serve(play: Play, hero: HeroId, pour: Pour): void {
  const before = stageOf(play, hero);
  const detail = attackOf(pour.drink) === undefined ? ["Under 4%, it does nothing"] : [];
  let left = pour.drinks;
  while (left > 0 && play.conscious(hero)) {
    if (left > MOST_IDLE_ROLLS && takeForegone(play, hero, pour.drink, left)) {
      detail.push(`No roll can make it worse, so the other ${left} drinks go down without one`);
      left = 0;
    } else {
      detail.push(...takeDrink(play, hero, pour));
      left--;
    }
  }
  const text = `${describeServing(play.name(hero), pour, pour.drinks - left)}, ${describeChange(play, hero, before)}.`;
  play.say(text, { hero, detail: shortened(detail) });
}

export const braced: EffectKind = { id: "braced", name: "Braced", givenBy: "brace" };

export const brace = defineCommand({
  id: "brace",
  title: "Use a power",
  help: "Add a power's bonus to a hero's Fortitude against their next drinks, before a contest or between its rounds.",
  examples: ["brace Ada 2", "brace Bo 4 --drinks 3"],
  who: "player",
  input: {
    hero: field.hero(),
    bonus: field.number({ label: "Bonus", min: 1, max: 20, positional: true }),
    drinks: field.number({ label: "Drinks", help: "how many it lasts for", min: 1, max: 999 }).or(1),
  },
  run(play, { hero, bonus, drinks }) {
    beginEffect(play, hero, braced.id, { modifiers: [{ on: "fortitude", bonus }], uses: drinks });
    const lasts = drinks === 1 ? "drink" : `${drinks} drinks`;
    play.say(`${play.name(hero)} braces: ${signed(bonus)} Fortitude against the next ${lasts}.`, { hero });
  },
});
