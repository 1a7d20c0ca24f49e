import {
  addTodo,
  type Chance,
  type Consequence,
  fillIn,
  formatDuration,
  type HeroId,
  type Play,
  type RowEffect,
  type RowScene,
  slugOf,
} from "../../kernel/index.ts";
import { describeModifiers } from "../describe-modifiers.ts";
import { describeAmount } from "./amounts.ts";

type Amount = Extract<RowEffect, { amount: string }>;

/** How much gold, luck or HP a row gives a hero of this level. */
export function rollAmount(
  chance: Pick<Chance, "roll">,
  effect: Amount,
  hero: HeroId,
  level: number,
  secret?: boolean,
): number {
  const label = effect.kind === "hp" ? "Hit points" : effect.kind === "gold" ? "Gold" : "Luck";
  return (
    chance.roll({ key: `row-${effect.kind}`, label, dice: effect.amount, hero, secret }) * (effect.perLevel ? level : 1)
  );
}

/** "Lose 2d6 gp per level", "Soaked, for 2 hours". */
export function describeRowEffect(effect: RowEffect): string {
  if (effect.kind === "todo") return `To do: ${effect.text}`;
  if (effect.kind === "condition") {
    const lasting = effect.minutes ? `, for ${formatDuration(effect.minutes)}` : "";
    const changes = describeModifiers(effect.modifiers ?? []).join("; ");
    return `${effect.name}${lasting}${changes && ` (${changes})`}`;
  }
  const unit = { gold: "gp", luck: "luck", hp: "HP" }[effect.kind];
  return `${describeAmount(effect.amount)} ${unit}${effect.perLevel ? " per level" : ""}`;
}

/** Rolls the dice of a row's simple effect, and leaves what comes of them for `later`. A to-do is noted at once. */
export function playRowEffect(play: Play, effect: RowEffect, { heroes, secret, later }: RowScene): void {
  if (effect.kind === "todo") {
    addTodo(play, fillIn(effect.text, play.name(...heroes) || "Someone", heroes.length > 1));
    return;
  }
  const consequences = heroes.map((hero): Consequence => {
    if (effect.kind !== "condition") {
      const amount = rollAmount(play, effect, hero, play.hero(hero).level, !!secret);
      return { kind: effect.kind, hero, amount, secret: !!secret };
    }
    const { name, minutes, note, modifiers } = effect;
    const veil = secret ? { secret, name: "Something amiss" } : undefined;
    const start = { name, minutes, modifiers, notes: note ? [note] : undefined, veil };
    return { kind: "effect", hero, id: slugOf(name), start, told: true };
  });
  for (const consequence of consequences) later(consequence);
}
