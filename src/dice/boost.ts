import { middleTotal } from "./middle.ts";
import { type Dice, formatDice, type Pool, parseDice, pool, totalOf } from "./notation.ts";
import { Refusal } from "./refusal.ts";

export const BOOST_METHODS = ["until", "half", "fold"] as const;
export type BoostMethod = (typeof BOOST_METHODS)[number];

/** The dice that one boosted roll may throw in all. Keeping a pool's answer costs about as much as ten more dice. */
const MOST_THROWN = 20_000;
const POOL_COST = 10;

/** A boosted roll: throw `dice` until `settle` gives a total. */
export interface Boost {
  readonly dice: Dice;
  settle(rolled: number): number | undefined;
  /** The method in words, for the table. */
  readonly text: string;
}

function poolsOf(dice: Dice): Pool[] {
  if (dice.kind === "operation") return [...poolsOf(dice.left), ...poolsOf(dice.right)];
  return dice.kind === "pool" ? [dice] : [];
}

/** How often boosted dice are thrown before the rule gives up: 1,000 times, or fewer for a great many dice. */
export function mostThrows(dice: Dice): number {
  const cost = poolsOf(dice).reduce((sum, { count }) => sum + count + POOL_COST, 0);
  return Math.min(1000, Math.ceil(MOST_THROWN / cost));
}

/** `half` and `fold` on one even die, for a face that should be high or low. */
function boostDie({ sides }: Pool, method: "half" | "fold", low: boolean): Boost {
  const half = sides / 2;
  if (method === "half") {
    const text = low ? `d${half}` : `d${half} + ${half}`;
    return { dice: pool(1, half), settle: (face) => (low ? face : face + half), text };
  }
  const settle = (face: number): number => ((face - 1) % half) + 1 + (low ? 0 : half);
  const text = low ? `take ${half} from a ${half + 1}–${sides}` : `add ${half} to a 1–${half}`;
  return { dice: pool(1, sides), settle, text };
}

const LOW_3D6: Readonly<Record<"half" | "fold", Boost>> = {
  half: { dice: pool(3, 3), settle: (sum) => sum, text: "3d3" },
  fold: {
    dice: pool(3, 6),
    settle: (sum) => (sum === 11 ? undefined : sum > 11 ? sum - 9 : sum),
    text: "take 9 from a 12–18, and roll an 11 again",
  },
};

/** How to land dice in the better half of their possible totals. */
export function boost(given: Dice | string, method: BoostMethod, low: boolean): Boost {
  const dice = typeof given === "string" ? parseDice(given) : given;
  if (method === "until") {
    const worst = middleTotal(dice, low);
    const settle = (total: number): number | undefined => ((low ? total <= worst : total >= worst) ? total : undefined);
    return { dice, settle, text: `roll until ${worst} or ${low ? "less" : "more"}` };
  }
  const [only, ...others] = poolsOf(dice);
  if (only && others.length === 0) {
    const totalFor = (sum: number): number => totalOf(dice, () => sum);
    // Subtracted dice are best when they are small.
    const wantsLow = low !== totalFor(2) < totalFor(1);
    const plain =
      only.count === 1 && only.sides % 2 === 0
        ? boostDie(only, method, wantsLow)
        : formatDice(only) === "3d6" && wantsLow && LOW_3D6[method];
    if (plain) {
      const settle = (rolled: number): number | undefined => {
        const sum = plain.settle(rolled);
        return sum === undefined ? undefined : totalFor(sum);
      };
      return { ...plain, settle };
    }
  }
  throw new Refusal(
    "bad-input",
    `The ${method} method serves one die with an even number of sides, or 3d6 rolled low. Use "until" for ${formatDice(dice)}.`,
  );
}
