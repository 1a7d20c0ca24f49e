// Plays the steps of a serving, records what they do, and tells it.
import {
  beginEffect,
  defineCommand,
  type EffectKind,
  field,
  type HeroId,
  type Play,
  settleCheck,
  signed,
  UNCONSCIOUS,
  useEffectsOn,
} from "../../system.ts";
import { describeServing, MOST_IDLE_ROLLS, type Pour, shortened } from "../drinking-common/rules.ts";
import { type Drinking, foregone, type Terms, takeDrink, termsOf, type Witness } from "./steps.ts";
import { describeStage, isDrunk, mark, setStage, stageOf } from "./track.ts";

/** Keeps the campaign in step with the drinks, and adds their arithmetic to `detail`. */
export function recorder(
  play: Play,
  { influences: { hero }, drink, attack = 0, ...terms }: Terms,
  detail: string[],
): Witness {
  return {
    attacked(face, fortitude, hit, { stage, marks }) {
      const natural = face === 1 || face === 20 ? "a natural " : "";
      const result = hit ? `a hit, ${stage}` : "a miss";
      detail.push(
        `Attack: ${natural}${face} ${signed(attack)} = ${face + attack} against Fortitude ${fortitude}: ${result}`,
      );
      useEffectsOn(play, hero, terms.fortitude.tags);
      if (stage !== stageOf(play, hero)) setStage(play, hero, stage);
      if (hit || drink.effect) mark(play, hero, drink, marks);
    },
    saved(attempted) {
      detail.push(...settleCheck(play, terms.save.check, attempted).detail);
      if (attempted.passed) return;
      const notes = ["Out cold until an extended rest"];
      beginEffect(play, hero, "unconscious", { tags: [UNCONSCIOUS, "until-long-rest"], notes });
    },
  };
}

/** "and is drunk". */
export function describeChange(before: Drinking, { stage, awake }: Drinking): string {
  if (!awake) return "and slides under the table";
  if (stage !== before.stage) return `and is ${describeStage(stage)}`;
  return isDrunk(stage) ? `and is no worse than ${describeStage(stage)}` : `and is still ${stage}`;
}

export function serve(play: Play, hero: HeroId, pour: Pour): void {
  const terms = termsOf(play, hero, pour);
  const detail = terms.attack === undefined ? ["Under 4%, it does nothing"] : [];
  const witness = recorder(play, terms, detail);
  let state = terms.start;
  let taken = 0;
  while (taken < pour.drinks && state.awake) {
    const left = pour.drinks - taken;
    const end = left > MOST_IDLE_ROLLS ? foregone(state, terms, left) : undefined;
    if (end) {
      detail.push(`No roll can make it worse, so the other ${left} drinks go down without one`);
      mark(play, hero, pour.drink, end.marks);
    }
    state = end ?? takeDrink(play, state, terms, witness);
    taken += end ? left : 1;
  }
  play.say(`${describeServing(play.name(hero), pour, taken)}, ${describeChange(terms.start, state)}.`, {
    hero,
    detail: shortened(detail),
  });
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
