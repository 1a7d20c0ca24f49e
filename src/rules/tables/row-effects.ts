import {
  addTodo,
  beginEffect,
  type Chance,
  describeEffect,
  fillIn,
  formatDuration,
  type HeroId,
  type Play,
  type RowEffect,
  type RowScene,
  slugOf,
} from "../../kernel/index.ts";
import { changeGold } from "../coin.ts";
import { describeModifiers } from "../describe-modifiers.ts";
import { heal, hurt } from "../health.ts";
import { changeLuck } from "../luck.ts";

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

function giveAmount(play: Play, hero: HeroId, kind: Amount["kind"], amount: number, secret: boolean): void {
  if (kind === "gold") {
    changeGold(play, hero, amount, secret);
    return;
  }
  if (kind === "luck") changeLuck(play, hero, amount);
  else if (amount < 0) hurt(play, hero, -amount, "untyped");
  else heal(play, hero, amount);
  const what = `${Math.abs(amount)} ${kind === "hp" ? "HP" : "luck"}`;
  play.note(`${play.name(hero)} ${amount < 0 ? "loses" : "gains"} ${what}, and has ${play.hero(hero)[kind]}.`, {
    hero,
    secret,
  });
}

/** "Lose 2d6 gp per level", "Soaked, for 2 hours". */
export function describeRowEffect(effect: RowEffect): string {
  if (effect.kind === "todo") return `To do: ${effect.text}`;
  if (effect.kind === "condition") {
    const lasting = effect.minutes ? `, for ${formatDuration(effect.minutes)}` : "";
    const changes = describeModifiers(effect.modifiers ?? []).join("; ");
    return `${effect.name}${lasting}${changes && ` (${changes})`}`;
  }
  const loss = /^0?-([^+-]+)$/.exec(effect.amount)?.[1];
  const unit = { gold: "gp", luck: "luck", hp: "HP" }[effect.kind];
  return `${loss ? "Lose" : "Gain"} ${loss ?? effect.amount} ${unit}${effect.perLevel ? " per level" : ""}`;
}

/** Rolls the dice of a row's simple effect, and gives the function that applies it. */
export function prepareRowEffect(play: Play, effect: RowEffect, { heroes, secret }: RowScene): () => void {
  if (effect.kind === "todo") {
    return () => void addTodo(play, fillIn(effect.text, play.name(...heroes) || "Someone", heroes.length > 1));
  }
  const steps = heroes.map((hero): (() => void) => {
    if (effect.kind !== "condition") {
      const amount = rollAmount(play, effect, hero, play.hero(hero).level, !!secret);
      return () => giveAmount(play, hero, effect.kind, amount, !!secret);
    }
    const { name, minutes, note, modifiers } = effect;
    const veil = secret ? { secret, name: "Something amiss" } : undefined;
    return () => {
      const notes = note ? [note] : undefined;
      const begun = beginEffect(play, hero, slugOf(name), { name, minutes, modifiers, notes, veil });
      play.note(`${play.name(hero)}: ${describeEffect(play, begun)}.`, {
        hero,
        secret: !!secret || play.veiled(begun),
      });
    };
  });
  return () => {
    for (const [index, step] of steps.entries()) if (!play.hero(heroes[index] as HeroId).dead) step();
  };
}
