// What the rows of both tables do beyond their text and simple effects.
import {
  addTodo,
  CONFINED,
  changeGold,
  counted,
  DAY,
  type EffectKind,
  type HeroId,
  type Play,
  type RowRule,
  type RowScene,
  rollCheck,
  rollTable,
  type World,
} from "../../system.ts";
import { BRAWLS, COMPLIMENTS } from "./events.ts";
import { DISORDERS } from "./mornings.ts";
import { nightNow, rememberTurn, rollerIn, turnUnderWay } from "./night-state.ts";
import { introduceNpc } from "./npcs.ts";
import { faceStranger } from "./turn.ts";

const BAIL = 10;
const PATRONS = ["foreign envoy", "foreign merchant", "merchant", "local official", "royal official", "minor noble"];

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

/** A to-do for when the row's first die shows this face. */
function todoOn(id: string, face: number, text: (names: string) => string): RowRule {
  return {
    id,
    play(play, { heroes, rolled }) {
      if (rolled[0] === face) addTodo(play, text(play.name(...heroes)));
    },
  };
}

/** A table that a row's rule rolls for a hero. */
export interface Sequel {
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

export function meetStranger(play: Play, hero: HeroId): void {
  const name = play.name(hero);
  const turn = turnUnderWay(play, hero);
  if (turn) rememberTurn(play, hero, { ...turn, facing: true });
  const fights = faceStranger(rollerIn(play, hero), !!turn);
  if (turn) rememberTurn(play, hero, turn);
  if (!fights) {
    play.say(`${name} spends 1 luck, and is somehow on the other side of a door.`, { hero });
    return;
  }
  play.say(`${name} gains 1 luck, and the whole room stands up.`, { hero });
  const carousers = nightNow(play)?.carousers ?? [];
  play.each(carousers.includes(hero) ? carousers : [hero], (fighter) => rollSequel(play, fighter, FIGHT));
}

function bailOrJail(play: Play, hero: HeroId, { later }: RowScene): void {
  const { name, gold } = play.hero(hero);
  const options = [
    ...(gold >= BAIL ? [{ id: "bail", label: `Send home for ${BAIL} gp` }] : []),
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

function countWinnings(play: Play, hero: HeroId): void {
  const { name, level, gambling } = play.hero(hero);
  const kind = { id: "gambling", label: "Gambling check", tags: ["check", "wis-check"] };
  const extras = { Wisdom: { bonus: play.modifier(hero, "wis") }, "Gambling skill": { bonus: gambling } };
  const { passed, detail } = rollCheck(play, { hero, key: "gamble", kind, extras, dc: 13, rerolls: false });
  play.say(`${name} opens the purse: ${passed ? "it went well" : "it did not go well"}.`, { hero, detail });
  changeGold(play, hero, passed ? level : -level);
}

export const ROW_RULES: readonly RowRule[] = [
  forEachHero("carousing.brawl", meetStranger),
  todoOn("carousing.delivery", 4, (names) => `Have the other players vote on what ${names} bought, and deliver it.`),
  todoOn("carousing.tattoo", 4, (names) => `Have the other players vote on the new tattoo of ${names}.`),
  forEachHero("carousing.damages", (play, hero, { rolled }) => {
    if (rolled[0] === 3)
      changeGold(play, hero, -play.roll({ key: "damages", label: "Gold in damages", dice: "1d6", hero }));
  }),
  forEachHero("carousing.show-off", (play, hero) => {
    const strong = play.score(hero, "str") >= play.score(hero, "dex");
    const feat = strong
      ? "lifts a bench with three people on it, and something goes twang"
      : "does most of a somersault off the bar";
    play.say(`${play.name(hero)} ${feat}. It hurts, but chiefly the pride.`, { hero });
  }),
  forEachHero("carousing.compliment", (play, hero) => rollSequel(play, hero, PRAISE)),
  forEachHero("carousing.winnings", (play, hero) =>
    changeGold(play, hero, play.hero(hero).level + play.hero(hero).gambling),
  ),
  forEachHero("carousing.gamble", countWinnings),
  {
    id: "carousing.patron",
    play(play, { heroes, rolled: [face = 0] }) {
      const name = introduceNpc(play, heroes, PATRONS[face - 1] ?? "patron");
      addTodo(play, `Decide what job ${name} offered ${play.name(...heroes)}.`);
    },
  },
  {
    id: "carousing.bedfellow",
    play: (play, { heroes }) => void introduceNpc(play, heroes, `woke up beside ${play.name(...heroes)}`),
  },
  {
    id: "carousing.lock-up",
    play(play, scene) {
      play.each(scene.heroes, (hero) => bailOrJail(play, hero, scene));
      rollTable(play, DISORDERS.id, { heroes: scene.heroes, later: scene.later });
    },
  },
];
