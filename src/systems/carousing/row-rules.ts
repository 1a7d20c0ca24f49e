// What the rows of both tables do beyond their text and simple effects.
import {
  CONFINED,
  changeGold,
  counted,
  DAY,
  drawFrom,
  type EffectKind,
  type HeroId,
  type Play,
  playRows,
  type RowRule,
  type RowScene,
  rollCheck,
  rollTable,
  TownScene,
  type World,
} from "../../system.ts";
import { nightNow, rememberTurn, rollerIn, turnUnderWay } from "./night-state.ts";
import { BRAWLS, COMPLIMENTS, DISORDERS } from "./sequels.ts";
import { EVENING_STORIES, makeEnemy } from "./stories/evening.ts";
import { MORNING_STORIES } from "./stories/morning.ts";
import { faceStranger } from "./turn.ts";
import { FEATS_OF_GRACE, FEATS_OF_STRENGTH, FIGHTS, SLIPS_AWAY } from "./words/mishaps.ts";

const BAIL = 10;
/** What each trade of morning 9 charges for the damage, in the order of the row's d8. */
const BILLS = { butcher: 12, cobbler: 8, tanner: 10, baker: 6, innkeeper: 20, potter: 15, saddler: 18, smith: 25 };

export const jailed: EffectKind = {
  id: "jailed",
  name: "Jailed",
  notes: ["Behind bars"],
  tags: [CONFINED],
  farewell: (name) => `${name} is let out of the lock-up, and told not to come back.`,
};

function forEachHero(id: string, rule: (play: Play, hero: HeroId, scene: RowScene) => void): RowRule {
  return { id, play: (play, scene) => void play.each(scene.heroes, (hero) => rule(play, hero, scene)) };
}

/** A table that a row's rule rolls for a hero. */
interface Sequel {
  readonly table: string;
  modifier(world: World, hero: HeroId): number;
}

export const FIGHT: Sequel = {
  table: BRAWLS.id,
  modifier: (world, hero) => world.modifier(hero, "str") + Number(world.hero(hero).tags.includes("wrestler")),
};

export const PRAISE: Sequel = {
  table: COMPLIMENTS.id,
  modifier: (world, hero) => (world.hero(hero).tags.includes("bard") ? 2 : 0),
};

function rollSequel(play: Play, hero: HeroId, { table, modifier }: Sequel): void {
  rollTable(play, table, { heroes: [hero], modifier: modifier(play, hero) });
}

export function meetStranger(play: Play, hero: HeroId, told?: RowScene): void {
  const scene = new TownScene(play, { ...told, heroes: [hero] });
  const turn = turnUnderWay(play, hero);
  if (turn) rememberTurn(play, hero, { ...turn, facing: true });
  const fights = faceStranger(rollerIn(play, hero), !!turn);
  if (turn) rememberTurn(play, hero, turn);
  if (!fights) {
    scene.tell(SLIPS_AWAY).recall("came looking for a fight with {hero}, and did not get one");
    return;
  }
  makeEnemy(scene);
  scene.tell(FIGHTS);
  const carousers = nightNow(play)?.carousers ?? [];
  // All roll before any is told, so that a late die rewords nothing.
  const table = play.table(FIGHT.table);
  const fates = play.each(carousers.includes(hero) ? carousers : [hero], (fighter) => {
    const options = { heroes: [fighter], modifier: FIGHT.modifier(play, fighter), secret: told?.secret !== undefined };
    return { options, drawn: drawFrom(play, table, options) };
  });
  for (const { options, drawn } of fates) playRows(play, table, drawn, options);
}

function bailOrJail(play: Play, hero: HeroId, { later }: RowScene): void {
  const { name, gold } = play.hero(hero);
  const options = [
    ...(gold >= BAIL ? [{ id: "bail", label: `Send home for ${BAIL} ${play.game.coin}` }] : []),
    { id: "jail", label: "Serve 1d4 days" },
  ];
  if (play.choose({ key: "bail", hero, prompt: `Does ${name} pay bail?`, options }) === "bail") {
    changeGold(play, hero, -BAIL);
    return;
  }
  const days = play.roll({ key: "jail", label: "Days in jail", dice: "1d4", hero });
  play.say(`${name} ${gold < BAIL ? "cannot raise it, and " : ""}gets ${counted(days, "day")}.`, { hero });
  later({ kind: "effect", hero, id: jailed.id, start: { minutes: days * DAY } });
}

const WON = ["opens the purse: it went well", "finds coins in both boots", "has won, and has a stranger's spoon too"];
const LOST = [
  "opens the purse: it did not go well",
  "finds a button and a note of thanks",
  "seems to have been generous",
];

function countWinnings(play: Play, hero: HeroId): void {
  const { name, level, gambling } = play.hero(hero);
  const kind = { id: "gambling", label: "Gambling check", tags: ["check", "wis-check"] };
  const extras = { Wisdom: { bonus: play.modifier(hero, "wis") }, "Gambling skill": { bonus: gambling } };
  const { passed, detail } = rollCheck(play, { hero, key: "gamble", kind, extras, dc: 13, rerolls: false });
  play.say(`${name} ${play.rotate(`card game ${passed}`, passed ? WON : LOST, hero)}.`, { hero, detail });
  changeGold(play, hero, passed ? level : -level);
}

function sendBill(play: Play, told: RowScene): void {
  const [role, gp] = Object.entries(BILLS)[(told.rolled[0] ?? 0) - 1] ?? ["shopkeeper", BAIL];
  new TownScene(play, told)
    .meet({ role, never: [] })
    .tell(["It comes with a bill, from {person}.", "{Person} has costed it all, down to the nails."])
    .recall("sent {hero} a bill for the damage")
    .liveDown(`what happened at the ${role}'s`)
    .charge(gp);
}

const RULES: readonly RowRule[] = [
  forEachHero("carousing.brawl", meetStranger),
  forEachHero("carousing.damages", (play, hero, { rolled }) => {
    if (rolled[0] === 3)
      changeGold(play, hero, -play.roll({ key: "damages", label: "Gold in damages", dice: "1d6", hero }));
  }),
  forEachHero("carousing.show-off", (play, hero, { secret }) => {
    const strong = play.score(hero, "str") >= play.score(hero, "dex");
    new TownScene(play, { heroes: [hero], secret }).tell(strong ? FEATS_OF_STRENGTH : FEATS_OF_GRACE);
  }),
  forEachHero("carousing.compliment", (play, hero) => rollSequel(play, hero, PRAISE)),
  forEachHero("carousing.winnings", (play, hero) =>
    changeGold(play, hero, play.hero(hero).level + play.hero(hero).gambling),
  ),
  forEachHero("carousing.gamble", countWinnings),
  { id: "carousing.bill", play: sendBill },
  {
    id: "carousing.lock-up",
    play(play, scene) {
      play.each(scene.heroes, (hero) => bailOrJail(play, hero, scene));
      rollTable(play, DISORDERS.id, { heroes: scene.heroes, later: scene.later });
    },
  },
];

const STORIES = { ...EVENING_STORIES, ...MORNING_STORIES };

/** A row's rule is what it does, the story that it leaves, or both. */
export const ROW_RULES: readonly RowRule[] = [...new Set([...RULES.map(({ id }) => id), ...Object.keys(STORIES)])].map(
  (id) => ({
    ...RULES.find((rule) => rule.id === id),
    id,
    tell: (play, told) => void STORIES[id]?.(new TownScene(play, told), told.rolled),
  }),
);
