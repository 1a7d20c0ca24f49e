import { formatDuration, type PastimeStep, type Row, type RowEffect, type RowScene } from "../../kernel/index.ts";
import { describeModifiers } from "../describe-modifiers.ts";
import { describeAmount } from "./amounts.ts";

/** "Lose 2d6 gp per level", "Soaked, for 2 hours". */
export function describeRowEffect(effect: RowEffect, coin: string): string {
  if (effect.kind === "todo") return `To do: ${effect.text}`;
  if (effect.kind === "condition") {
    const lasting = effect.minutes ? `, for ${formatDuration(effect.minutes)}` : "";
    const changes = describeModifiers(effect.modifiers ?? []).join("; ");
    return `${effect.name}${lasting}${changes && ` (${changes})`}`;
  }
  const unit = { gold: coin, luck: "luck", hp: "HP" }[effect.kind];
  return `${describeAmount(effect.amount)} ${unit}${effect.perLevel ? " per level" : ""}`;
}

/** A simple effect as the step that it is short for. */
export function stepOfEffect(effect: RowEffect): PastimeStep {
  if (effect.kind === "todo") return { todo: effect.text };
  if (effect.kind === "condition") {
    const { name, minutes, note, modifiers } = effect;
    return { effect: name, for: minutes ? `${minutes} minutes` : undefined, note, modifiers };
  }
  const amount = effect.perLevel ? `(${effect.amount}) * @level` : effect.amount;
  return effect.kind === "gold" ? { gold: amount } : effect.kind === "luck" ? { luck: amount } : { hp: amount };
}

const spelledOut = new WeakMap<Row, readonly PastimeStep[]>();

/** All that a row does but its rule. The same row gives the same list. */
export function stepsOfRow(row: Row): readonly PastimeStep[] {
  const steps = spelledOut.get(row) ?? [...(row.effects ?? []).map(stepOfEffect), ...(row.steps ?? [])];
  spelledOut.set(row, steps);
  return steps;
}

/** The dice in a row's words, as `@roll1` and on. */
export function rollsIn({ rolled }: RowScene): Record<string, number> {
  return Object.fromEntries(rolled.map((total, index) => [`roll${index + 1}`, total]));
}
