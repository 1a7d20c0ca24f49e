import {
  capitalised,
  defineSetting,
  field,
  folded,
  type Game,
  HOUR,
  quote,
  Refusal,
  readNumber,
  rollKind,
  type SheetValue,
  stat,
  unknownName,
} from "../system.ts";
import { FIFTH_VALUES, halfTheHitDice, noSkills } from "./common.ts";

/** The scores at which a modifier rises by one, from −3. */
const STEPS = [4, 6, 9, 13, 16, 18];
const USUAL_SAVE = 14;
const LIMITS = { min: 2, max: 20 };

/** Each of the five, with the threats that it is rolled against. */
const SAVES = {
  death: ["poison", "death"],
  wands: ["wands"],
  paralysis: ["paralysis", "fear"],
  breath: ["breath"],
  spells: ["spells"],
} as const;

type Save = keyof typeof SAVES;
const FIVE = Object.keys(SAVES) as Save[];

const statOf = (save: Save): string => `save${capitalised(save)}`;
const rollOf = (save: Save): string => `${SAVES[save][0]}-save`;

function oneOfFive(save: Save): SheetValue<number, number> {
  return stat(statOf(save), {
    label: `Save against ${save}`,
    short: capitalised(save),
    help: "old school",
    ...LIMITS,
    bearsOn: ["saves"],
    usual: ({ stats }) => stats.save ?? USUAL_SAVE,
  });
}

function readSaves(items: readonly string[]): Record<string, number> {
  const entries = items.map((item) => {
    const [name = "", value] = item.split("=");
    if (value === undefined) throw new Refusal("bad-input", `${quote(item)} is not a save. Write it as death=12.`);
    const save = FIVE.find((each) => SAVES[each].some((threat) => threat === folded(name)));
    if (!save) throw unknownName("save", name, FIVE);
    return [statOf(save), readNumber(value, `The save against ${save}`, LIMITS.min, LIMITS.max)];
  });
  return Object.fromEntries(entries);
}

const saves: SheetValue<string | readonly string[], Record<string, number>> = {
  field: field
    .list({
      label: "The list of five saves",
      help: "old school; as death=12,wands=13,paralysis=14,breath=15,spells=16",
    })
    .map(readSaves),
  write: ({ given }, stats) => ({ stats, given: [...given, ...Object.keys(stats)] }),
};

const checks = defineSetting({
  key: "osr.checks",
  field: field.choice({
    label: "Ability checks",
    noun: "way to roll checks",
    help: "for a check that has no DC",
    options: [
      { id: "high", label: "Roll high, with the modifier" },
      { id: "under", label: "Roll at or under the score" },
    ],
  }),
  initial: "high",
});

export const oldSchool = {
  id: "osr",
  name: "Old school",
  about:
    "Modifiers run from −3 at a score of 3 to +3 at 18. A short rest takes 10 minutes. A long rest takes 8 hours, and gives one night's healing. A hero has five saves: death (also poison), wands, paralysis (also fear), breath and spells. Each is a d20 of at least its number, which is the hero's one saving throw, or 14, until you give it. An ability check with no DC can be rolled at or under the score, which bonuses then raise.",
  coin: "gp",
  rests: { short: 10, long: 8 * HOUR, healsAll: false, hitDiceBack: halfTheHitDice },
  values: {
    save: stat("save", {
      label: "Saving throw",
      short: "Save",
      help: "old school; the number to reach, by default 14",
      ...LIMITS,
      usual: () => USUAL_SAVE,
    }),
    saves,
    ...(Object.fromEntries(FIVE.map((save) => [statOf(save), oneOfFive(save)])) as Record<
      `save${Capitalize<Save>}`,
      SheetValue<number, number>
    >),
    ...FIFTH_VALUES,
  },
  rolls: FIVE.map((save) => {
    return { id: rollOf(save), label: `Save against ${SAVES[save][0]}`, tags: ["save", rollOf(save), SAVES[save][0]] };
  }),
  settings: [checks],
  modifier: (score) => STEPS.filter((step) => score >= step).length - 3,
  skillFor: noSkills,
  save(world, hero, against) {
    const save = FIVE.find((each) => SAVES[each].some((threat) => threat === against));
    return { kind: rollKind("save"), dc: world.stat(hero, save ? statOf(save) : "save") };
  },
  target(world, hero, { id, ability, tags }) {
    const save = FIVE.find((each) => rollOf(each) === id);
    if (save) return { dc: world.stat(hero, statOf(save)) };
    const rollsUnder = world.setting(checks) === "under" && tags.includes("check") && id !== "initiative";
    return ability && rollsUnder ? { under: ability } : undefined;
  },
  describeHero: (world, hero) => ({
    save: world.stat(hero, "save"),
    saves: Object.fromEntries(FIVE.map((save) => [save, world.stat(hero, statOf(save))])),
  }),
} satisfies Game;
