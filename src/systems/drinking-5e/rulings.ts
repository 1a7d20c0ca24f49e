import type { Ruling } from "../../system.ts";

const TEXTS: Readonly<Record<string, string>> = {
  Servings:
    "The source's table of containers has 2 oz to a drink, and its text says 4. The table stands: a vial is 2 drinks, a flask 4, a tankard 8, a bottle 12, a waterskin 32, a jug 64 and a barrel 2,560. At 4 oz each holds half as many. A shot and a double are always one drink.",
  "The DC":
    "Until the bout's first save, each drink adds its modifier and needs no save while the DC is still below tolerance. After that only a failure adds it. This reproduces both of the source's examples.",
  "The end of a bout": "A bout ends, and the DC goes back to 8, when a full hour since the last drink ends at level 0.",
  Hangovers:
    "Whoever goes under at level 4 or more, or in a blackout, and stays so for 3 hours wakes at level 0. The hangover is rolled then, before any save that follows a long rest, and a second one keeps the later end. A sleep that cures every ailment leaves none.",
  Blackouts:
    "The table is rolled on waking, and is the morning table of hazard carousing unless the GM names another. There is still only one hangover. With real dice, the hours of the sleep after it are rolled along with its own; otherwise they are rolled when it ends.",
  "Surviving level 7":
    "A survivor has 1 HP, is at level 6, and is unconscious for 3d4 hours. The first point of lost Con returns 1d4 weeks after the latest loss. Where the GM spares a failed liver, Con stops at 2.",
  "One effect a level":
    "A level keeps the effect that it rolled for as long as it is held. Level 6 rolls a d5, but its d6, its poison and its way to level 7 always apply, so only a 1 or a 3 adds anything. The combat penalties, if they are on, always apply too.",
  "Liver damage":
    "A bad miss adds the drink's liver value in points, and severity becomes the higher of what it was and that value. Dropping a step sheds any points over the new limit.",
  "A bad liver's toll":
    "It is one roll before each serving, and is poison, so resistance halves it. Neither it nor level 6's hit die sets the liver off again. If it takes a drinker to 0 HP, that is level 7.",
  Addiction:
    "The d8 is rolled after each serving, not each drink. A recovering addict risks it as anyone does, and starts again at casual. The coma goes by lasting Intelligence, without the drink's own reductions, and ends on the GM's word.",
  Withdrawal:
    "Its layers stack, and one that has lifted stays lifted until the bout ends. An addiction that deepens during withdrawal adds its layer at once. The source names the severely addicted under all three daily damages; here each addict takes that of their deepest layer. The drawbacks of levels 1 to 4 end with the next drink.",
  Temptation:
    "A failed save leaves a craving, which is saved against again after each long rest. It ends with a success, a drink, or the GM's word that there is none at hand. An addict who is not in withdrawal saves at DC 10.",
};

export const RULINGS: readonly Ruling[] = [
  ...Object.entries(TEXTS).map(([topic, text]): Ruling => ({ kind: "ruling", topic, text })),
  {
    kind: "ours",
    topic: "Rerolls on drinking saves",
    text: "A tankard would offer a reroll up to eight times, so a failed drinking save offers one only where the GM has turned that on. Every other save here offers one as usual.",
  },
];
