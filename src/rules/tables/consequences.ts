import { beginEffect, type Consequence, describeEffect, type HeroId, type Play } from "../../kernel/index.ts";
import { changeGold, changeXp } from "../coin.ts";
import { heal, hurt, kill } from "../health.ts";
import { changeLuck } from "../luck.ts";

function giveAmount(
  play: Play,
  hero: HeroId,
  kind: "gold" | "xp" | "luck" | "hp",
  amount: number,
  secret: boolean,
): void {
  if (kind === "gold" || kind === "xp") {
    (kind === "gold" ? changeGold : changeXp)(play, hero, amount, secret);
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

function beginCondition(play: Play, { hero, id, start, told }: Extract<Consequence, { kind: "effect" }>): void {
  const uses = start.uses && start.uses + (play.effect(hero, id)?.uses ?? 0);
  const begun = beginEffect(play, hero, id, { ...start, uses });
  if (told)
    play.note(`${play.name(hero)}: ${describeEffect(play, begun)}.`, {
      hero,
      secret: !!start.veil || play.veiled(begun),
    });
}

/** Nothing befalls a hero who has died or left since. */
export function befall(play: Play, consequence: Consequence): void {
  const { hero } = consequence;
  if (!play.state.heroes.some(({ id, dead }) => id === hero && !dead)) return;
  if (consequence.kind === "effect") beginCondition(play, consequence);
  else if (consequence.kind === "left-at") play.change(hero, { hp: consequence.hp });
  else if (consequence.kind === "death") kill(play, hero);
  else giveAmount(play, hero, consequence.kind, consequence.amount, !!consequence.secret);
}
