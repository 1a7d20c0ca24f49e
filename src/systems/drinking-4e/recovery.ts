// Back up the track: a check after each short rest, and a night's sleep.
import {
  type Check,
  defineSetting,
  type Effect,
  endEffect,
  field,
  type HeroId,
  type Play,
  rollCheck,
  rollKind,
  signed,
  UNCONSCIOUS,
  type World,
  weighCheck,
} from "../../system.ts";
import { braced } from "./serving.ts";
import {
  describeStage,
  drinkLines,
  endDrinkLines,
  isDrunk,
  moderateDc,
  STAGES,
  setStage,
  stageOf,
  stepOf,
} from "./track.ts";

export const healer = defineSetting({
  key: "drinking.healer",
  field: field.choice({
    label: "Who rolls to sober up",
    help: "best lets an ally whose sheet has a better Heal bonus roll; ask offers every ally who is awake",
    options: ["best", "ask"],
  }),
  initial: "best",
  ruling: "Heal in place of Endurance",
});

/** The drinker's own Endurance, or an ally's Heal in its place. */
function soberingCheck(play: Play, hero: HeroId): Check {
  const asks = play.setting(healer) === "ask";
  const dc = moderateDc(play, hero);
  const own: Check = { hero, key: "sober-up", kind: rollKind("endurance"), dc };
  const heals = (play.hero(hero).guest ? [] : play.party())
    .filter((ally) => ally !== hero && play.conscious(ally) && (asks || play.hero(ally).bonuses.heal !== undefined))
    .map((ally) => ({
      hero: ally,
      behalf: hero,
      key: `heal-${hero}`,
      kind: rollKind("heal"),
      label: `Heal check for ${play.name(hero)}`,
      dc,
    }));
  const bonusOf = (check: Check): number => weighCheck(play, check).bonus;
  if (!asks) return heals.reduce((best, check) => (bonusOf(check) > bonusOf(best) ? check : best), own);
  const options = [
    { id: "endurance", label: `Endurance, at ${signed(bonusOf(own))}` },
    ...heals.map((check) => ({
      id: play.name(check.hero),
      label: `${play.name(check.hero)}'s Heal, at ${signed(bonusOf(check))}`,
    })),
  ];
  const chosen = play.choose({ key: "healer", hero, prompt: `Which check sobers ${play.name(hero)} up?`, options });
  return heals.find((check) => play.name(check.hero) === chosen) ?? own;
}

function afterShortRest(play: Play, hero: HeroId): void {
  const stage = stageOf(play, hero);
  const better = STAGES[stepOf(stage) - 1];
  if (!better) return;
  const check = soberingCheck(play, hero);
  const { passed, detail } = rollCheck(play, check);
  const help = check.hero === hero ? "" : `, ${passed ? "thanks to" : "despite"} ${play.name(check.hero)}`;
  const result = passed ? `improves to ${describeStage(better)}` : `is still ${describeStage(stage)}`;
  play.say(`${play.name(hero)} ${result}${help}.`, { hero, detail });
  if (passed) setStage(play, hero, better);
}

export function wakeHungOver(play: Play, hero: HeroId): void {
  if (stageOf(play, hero) === "hung-over") return;
  play.note(`${play.name(hero)} wakes hung-over.`, { hero });
  setStage(play, hero, "hung-over");
}

/** Whether an extended rest would do anything about the drink. It never lifts Hung-over. */
export function restHelps(world: World, hero: HeroId): boolean {
  const lingering = ({ id, tags }: Effect): boolean =>
    id === drinkLines.id || (tags.includes(UNCONSCIOUS) && tags.includes("until-long-rest"));
  return isDrunk(stageOf(world, hero)) || world.effects(hero).some(lingering);
}

export function afterRest(play: Play, hero: HeroId, rest: "short" | "long"): void {
  endEffect(play, hero, braced.id);
  if (rest === "short") afterShortRest(play, hero);
  else if (isDrunk(stageOf(play, hero))) wakeHungOver(play, hero);
  else endDrinkLines(play, hero);
}
