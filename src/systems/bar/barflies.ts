// Drinkers who are not in the party.

import { defineCommand, field, Roster, type World } from "../../system.ts";
import { drinkingRules } from "../drinking-common/rules.ts";

const SORTS = {
  lightweight: { con: 8, poison: "none", looks: "already a little pink" },
  regular: { con: 12, poison: "none", looks: "from a stool worn to their shape" },
  dwarf: { con: 16, poison: "resistant", looks: "with a tankard of their own" },
  legend: { con: 20, poison: "resistant", looks: "and the room goes quiet" },
} as const;

function partyLevel(world: World): number {
  const levels = world.party().map((hero) => world.hero(hero).level);
  return Math.round(levels.reduce((sum, level) => sum + level, 0) / levels.length) || 1;
}

export const barfly = defineCommand({
  id: "barfly",
  title: "Bring in a drinker",
  help: "Bring in a barfly: a drinker who is not in the party, ready for a contest. They drink only when named, and their sheet can be edited like any other.",
  examples: ["barfly Borin --sort dwarf", 'barfly "Old Meg" --sort legend --level 9'],
  who: "gm",
  edits: true,
  input: {
    name: Roster.fields.name,
    sort: field.choice({ label: "Sort", options: Object.keys(SORTS) as (keyof typeof SORTS)[] }).or("regular"),
    level: field.number({ label: "Level", help: "by default, the party's", min: 1, max: 30 }).optional(),
  },
  run(play, { name, sort, level = partyLevel(play) }) {
    const { con, poison, looks } = SORTS[sort];
    const modifier = play.game.modifier(con);
    const hp = 3 + level * (5 + modifier);
    const stats = drinkingRules.all(play)[0]?.barflyStats?.(level, modifier) ?? {};
    const hero = new Roster(play).add(name, { guest: true, level, con, poison, hpMax: hp, ...stats });
    play.say(`${name} comes over, ${looks}.`, { hero });
    return { hero };
  },
});
