import { boundsOf, type Dice, formatDice, parseDice } from "../../dice/index.ts";

const ZERO: Dice = { kind: "number", value: 0 };

/** Dice whose every total is the opposite of these, with no more minus signs than they need. */
function opposite(dice: Dice): Dice {
  if (dice.kind !== "operation") return { kind: "operation", operator: "-", left: ZERO, right: dice };
  const { operator, left, right } = dice;
  const leftIsLoss = boundsOf(left).max <= 0;
  if (operator === "*") return leftIsLoss ? { ...dice, left: opposite(left) } : { ...dice, right: opposite(right) };
  if (operator === "+") {
    return leftIsLoss
      ? { ...dice, operator: "-", left: opposite(left) }
      : { ...dice, operator: "-", left: opposite(right), right: left };
  }
  if (left.kind === "number" && left.value === 0) return right;
  return leftIsLoss ? { ...dice, operator: "+", left: opposite(left) } : { ...dice, left: right, right: left };
}

/** "Gain 1d6", "Lose 2d6*25", or "Gain or lose 1d6-3" for dice that can fall either way. */
export function describeAmount(amount: string): string {
  const dice = parseDice(amount);
  const { min, max } = boundsOf(dice);
  if (min >= 0) return `Gain ${amount}`;
  return max <= 0 ? `Lose ${formatDice(opposite(dice))}` : `Gain or lose ${amount.replace(/(^|\()0-/g, "$1-")}`;
}
