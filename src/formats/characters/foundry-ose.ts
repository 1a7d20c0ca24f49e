// A character of Foundry's Old-School Essentials system.

import { quote } from "../../dice/index.ts";
import { oldSchool } from "../../games/old-school.ts";
import { ABILITIES, listOf } from "../../kernel/index.ts";
import { ABILITY_NAMES } from "../../rules/index.ts";
import type { Found } from "../found.ts";
import { at, listAt, numberAt, sumOf, textAt } from "../loose-json.ts";
import { classTags } from "./class-tags.ts";
import { numbersOf, systemOf } from "./foundry-effects.ts";
import { goldIn, healthOf } from "./sheet-values.ts";

/** Our name for each save, and the system's. */
const SAVES = Object.entries({
  death: "death",
  wands: "wand",
  paralysis: "paralysis",
  breath: "breath",
  spells: "spell",
});
const COIN = /^[cseg]p$|^pp$|\((?:[csegp]p)\)$|\bcoins?$|^(?:copper|silver|electrum|gold|platinum)(?: pieces?)?$/i;

/** Coins are treasure items, each with its worth in gold. Gems, and money in the bank, are not in the purse. */
function coinsOf(actor: unknown): unknown[] {
  return listAt(actor, "items").filter(
    (item) =>
      at(systemOf(item), "treasure") === true &&
      (COIN.test(textAt(item, "name").trim()) ||
        listAt(systemOf(item), "tags").some((tag) => /^coins?$/i.test(textAt(tag, "value")))),
  );
}

/** A new item costs 0 until somebody says otherwise, and no coin is worth that. */
function worthOf(coins: unknown): number | undefined {
  const [count, cost] = ["quantity.value", "cost"].map((path) => numberAt(systemOf(coins), path));
  return count === 0 ? 0 : count && cost ? count * cost : undefined;
}

/** The system keeps a 0 for a score or a save that has not been filled in. */
export function readOseActor(actor: unknown, name: string): Found {
  const system = systemOf(actor);
  const number = numbersOf(actor, () => true);
  const hpMax = number("hp.max") ?? 1;
  const saves = SAVES.flatMap(([ours, theirs]) => {
    const save = number(`saves.${theirs}.value`);
    return save ? `${ours}=${save}` : [];
  });
  const coins = coinsOf(actor);
  const unvalued = coins.filter((item) => worthOf(item) === undefined).map((item) => quote(textAt(item, "name")));
  const sheet = {
    level: numberAt(system, "details.level"),
    xp: numberAt(system, "details.xp.value"),
    ...Object.fromEntries(ABILITIES.map((ability) => [ability, number(`scores.${ability}.value`) || undefined])),
    ...healthOf(numberAt(system, "hp.value") ?? hpMax, hpMax),
    hitDie: /d(\d+)/i.exec(textAt(system, "hp.hd"))?.[1],
    ...(saves.length > 0 && { saves }),
    ...(coins.length > 0 && { gold: goldIn({ gp: sumOf(coins, worthOf) }) }),
    tag: [
      ...classTags(textAt(system, "details.class"), at(system, "spells.enabled") === true),
      ...(at(system, "retainer.enabled") === true ? ["hireling"] : []),
    ],
  };
  const blank = ABILITIES.filter((ability) => !number(`scores.${ability}.value`)).map(
    (ability) => ABILITY_NAMES[ability],
  );
  const notes = [
    ...(blank.length > 0 ? [`${name}'s sheet has no ${listOf(blank, "or")} filled in.`] : []),
    ...(coins.length > 0 ? [] : [`${name} carries no coins as treasure, such as "GP", so no gold was read.`]),
    ...(unvalued.length > 0
      ? [`${name}'s gold leaves out ${listOf(unvalued)}, for want of a cost or a quantity.`]
      : []),
  ];
  return { heroes: [{ name, game: oldSchool.id, sheet }], tables: [], notes };
}
