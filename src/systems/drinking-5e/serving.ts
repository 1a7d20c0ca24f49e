// Plays the steps of a serving, records what they do, and tells it.
import { counted, type HeroId, hurt, listOf, type Play } from "../../system.ts";
import { describePour, describeServing, MOST_IDLE_ROLLS, type Pour, shortened } from "../drinking-common/rules.ts";
import { riskAddiction } from "./addiction.ts";
import { changeBout, noteLastDrink, setLevel } from "./bout.ts";
import { DYING, describeLevel, LEGLESS } from "./levels.ts";
import { describeLiver, OWN_POISON, setLiver } from "./liver.ts";
import { blackOut, passOut } from "./passing-out.ts";
import { collapse } from "./poisoning.ts";
import {
  canWorsen,
  type Drinking,
  liftServing,
  type ServingTerms,
  takeDrink,
  takePoison,
  termsOf,
  type Witness,
} from "./steps.ts";

interface Account {
  readonly detail: string[];
  damage: number;
  /** "passes out for 5 hours". */
  stupor?: string;
}

/** Keeps the campaign in step with the drinks, and the account with both. */
function recorder(play: Play, { hero, tolerance }: ServingTerms, account: Account): Witness {
  const { detail } = account;
  return {
    poisoned(damage, by) {
      account.damage += damage;
      detail.push(`${by === "liver" ? "A bad liver" : "Drinking at level 6"}: ${damage} poison damage`);
    },
    tolerated(dc) {
      detail.push(`DC ${dc} is below a tolerance of ${tolerance}: no save`);
      changeBout(play, hero, { dc });
    },
    saved({ detail: [sum, ...reasons], total, passed, paid }, faced, dc) {
      const miss = passed ? [] : [`Missed by ${faced - total}: the DC is now ${dc}`];
      detail.push(`${sum}`, ...reasons.filter((reason) => paid || !detail.includes(reason)), ...miss);
      changeBout(play, hero, { dc, saving: true });
    },
    rose(level) {
      detail.push(`Now ${describeLevel(level)}`);
      if (level === DYING) collapse(play, hero);
      else setLevel(play, hero, level);
    },
    reeled(stupor) {
      const blank = stupor === "blacks-out" && blackOut(play, hero);
      if (blank) account.stupor = `will remember nothing of the next ${blank === 1 ? "hour" : `${blank} hours`}`;
      if (stupor === "passes-out") account.stupor = `passes out for ${counted(passOut(play, hero), "hour")}`;
    },
    scarred: (liver) => setLiver(play, hero, liver),
  };
}

function choosesToStop(play: Play, hero: HeroId, pour: Pour, left: number): boolean {
  const prompt = `${play.name(hero)} is ${describeLevel(LEGLESS)}, with ${counted(left, "drink")} left in ${describePour(pour)}. Each one is now poison, and can kill. Drink on?`;
  const options = [
    { id: "stop", label: "Put it down" },
    { id: "drink", label: "Drink on" },
  ];
  const odds = { question: "drink", input: { hero, abv: pour.drink.abv, left } };
  return play.choose({ key: "drink-on", hero, prompt, options, odds }) === "stop";
}

/** What follows "Ada has an ale". */
function describeOutcome(before: Drinking, after: Drinking, { damage, stupor }: Account): string[] {
  const dying = after.level === DYING;
  const same = after.level === before.level;
  const level = `is ${same ? (after.level === 0 ? "still " : "no worse than ") : ""}${describeLevel(after.level)}`;
  return [
    damage > 0 && `takes ${damage} poison damage`,
    after.liver !== before.liver && `is left with ${describeLiver(after.liver)}`,
    dying ? "collapses, dying of it" : !(same && stupor) && level,
    !dying && stupor,
  ].filter((part) => typeof part === "string");
}

export function serve(play: Play, hero: HeroId, pour: Pour): void {
  const name = play.name(hero);
  const terms = termsOf(play, hero, pour);
  if (terms.modifier === 0) {
    const why = terms.poison === "immune" ? "Immune to poison, and so to drink" : "Under 4%, it does nothing";
    play.say(`${describeServing(name, pour, pour.drinks)}, and it might as well be water.`, { hero, detail: [why] });
    return;
  }
  const account: Account = { detail: [`${pour.drink.abv}%: a modifier of ${terms.modifier} a drink`], damage: 0 };
  const witness = recorder(play, terms, account);
  const drain = (damage: number): boolean => {
    hurt(play, hero, damage, OWN_POISON);
    return play.hero(hero).hp > 0;
  };
  changeBout(play, hero, { liverValue: terms.liverValue });
  let state = liftServing(play, terms.start, terms, drain, witness);
  let left = pour.drinks;
  while (left > 0 && state.awake) {
    if (left > MOST_IDLE_ROLLS && state.saving && !canWorsen(play, state, terms)) {
      account.detail.push(`No roll can miss DC ${state.dc}, so the other ${left} drinks go down without one`);
      left = 0;
      break;
    }
    const { level } = state;
    state = takeDrink(play, takePoison(play, state, terms, drain, witness), terms, witness);
    left--;
    const reachesSix = level < LEGLESS && state.level === LEGLESS && state.awake;
    if (reachesSix && left > 0 && !pour.toTheEnd && choosesToStop(play, hero, pour, left)) break;
  }
  noteLastDrink(play, hero);
  const outcome = describeOutcome(terms.start, state, account);
  const text = `${describeServing(name, pour, pour.drinks - left)}, ${outcome.length > 1 ? "" : "and "}${listOf(outcome)}.`;
  play.say(text, { hero, detail: shortened(account.detail) });
  riskAddiction(play, hero, terms.modifier);
}
