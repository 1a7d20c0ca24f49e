// A 5e drinker as the odds follow them: the steps of a serving, rehearsed with nothing told.
import { type Drain, type HeroId, type Play, Rehearsal, type Step, type World } from "../../system.ts";
import { type Drinker, type Pour, usesLeft } from "../drinking-common/rules.ts";
import { atRiskOfAddiction, nearComa, riskAddiction } from "./addiction.ts";
import { DYING, LEGLESS } from "./levels.ts";
import { canWorsen, type Drinking, liftServing, takeDrink, takePoison, termsOf, type Witness } from "./steps.ts";
import { layersSlot, liftWithdrawal } from "./withdrawal.ts";

/** The world holds only what changes later saves: effects used up, withdrawal and the habit. */
interface Followed {
  readonly world: World;
  readonly drinking: Drinking;
}

export function drinkerOf(before: World, hero: HeroId, pour: Pour): Drinker<Followed> {
  const terms = termsOf(before, hero, pour);
  const { hp, tempHp } = before.hero(hero);
  const rehearsed =
    (step: (play: Play, drinking: Drinking, drain: Drain, witness: Witness) => Drinking): Step<Followed> =>
    (chance, state, drain) => {
      const play = new Rehearsal(state.world, chance);
      const drinking = step(play, state.drinking, drain, { rose: (level) => liftWithdrawal(play, hero, level) });
      return drinking === state.drinking && play.state === state.world.state ? state : { world: play, drinking };
    };
  const risksAddiction = terms.modifier > 0 && atRiskOfAddiction(before, hero);
  const addictionRoll = rehearsed((play, drinking) => {
    riskAddiction(play, hero, terms.modifier);
    return play.conscious(hero) ? drinking : { ...drinking, awake: false };
  });
  return {
    start: { world: before, drinking: terms.start },
    reserve: hp > 0 ? hp + tempHp : 0,
    lift: rehearsed((play, drinking, drain, witness) => liftServing(play, drinking, terms, drain, witness)),
    sip: [
      rehearsed((play, drinking, drain, witness) => takePoison(play, drinking, terms, drain, witness)),
      rehearsed((play, drinking, _, witness) => takeDrink(play, drinking, terms, witness)),
    ],
    after: risksAddiction ? addictionRoll : undefined,
    key({ world, drinking: { level, dc, saving, awake, liver } }) {
      const { lifted, depth } = world.recall(layersSlot, hero);
      const habit = `${atRiskOfAddiction(world, hero)} ${lifted} ${depth}`;
      return `${level} ${dc} ${saving} ${awake} ${Object.values(liver)} ${habit}${usesLeft(world, hero)}`;
    },
    hurts: terms.modifier > 0 && (terms.start.level === LEGLESS || terms.start.liver.points > 0),
    dying: ({ drinking }) => drinking.level === DYING,
    hooked: ({ world }) => !atRiskOfAddiction(world, hero),
    awake: ({ drinking }) => drinking.awake,
    canDrop: ({ world, drinking }) =>
      canWorsen(world, drinking, terms) || (terms.modifier > 0 && drinking.liver.points > 0) || nearComa(world, hero),
    place: ({ drinking }) => String(drinking.level),
  };
}
