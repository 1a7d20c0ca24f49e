// A Shadowdark character, from Shadowdarklings or from Foundry's system.

import { shadowdark } from "../../games/shadowdark.ts";
import { ABILITIES, type Ability } from "../../kernel/index.ts";
import { ABILITY_NAMES, type FoundHero } from "../../rules/index.ts";
import { type Found, unreadable } from "../found.ts";
import { at, listAt, numberAt, textAt } from "../loose-json.ts";
import { classTags } from "./class-tags.ts";
import { itemsOf, numbersOf, systemOf } from "./foundry-effects.ts";
import { goldIn, healthOf, nameOf } from "./sheet-values.ts";

/** An actor holds only a link to its class. These are the ids in the system's own compendium. */
const CLASSES: ReadonlyMap<string, string> = new Map([
  ["112M28Tvi2ju06BE", "bard"],
  ["oZWzXx1WRLg286zD", "priest"],
  ["xdjod5gPhNPIkLth", "seer"],
  ["C6wkCa2w5dlgSq7f", "thief"],
  ["KGnBAFiTiLHZJUND", "witch"],
  ["035nuVkU9q2wtMPs", "wizard"],
]);

/** In this game a ranger, a bard and a warlock cast no spells. */
function tagsOf(className: string, hasSpells: boolean): string[] {
  const casts = hasSpells || /\b(priest|seer|witch|wizard)\b/i.test(className);
  return classTags(className, casts).filter((tag) => tag !== "caster" || casts);
}

function scoresOf(name: string, score: (ability: Ability) => number | undefined): FoundHero["sheet"] {
  const lacking = ABILITIES.find((ability) => score(ability) === undefined);
  if (lacking)
    throw unreadable(`${name} has no ${ABILITY_NAMES[lacking]} score. Fill it in, and export the character again.`);
  return Object.fromEntries(ABILITIES.map((ability) => [ability, score(ability)]));
}

export function isShadowdarkling(json: unknown): boolean {
  return at(json, "stats.STR") !== undefined && at(json, "maxHitPoints") !== undefined;
}

/** Its `stats` already hold the talents' bonuses. It has no current HP. */
export function readShadowdarkling(json: unknown): Found {
  const name = nameOf(textAt(json, "name"));
  const [gp, sp, cp] = ["gold", "silver", "copper"].map((coin) => numberAt(json, coin));
  const sheet = {
    level: numberAt(json, "level"),
    xp: numberAt(json, "XP"),
    ...scoresOf(name, (ability) => numberAt(json, `stats.${ability.toUpperCase()}`)),
    hpMax: Math.max(1, numberAt(json, "maxHitPoints") ?? 1),
    gold: goldIn({ gp, sp, cp }),
    tag: tagsOf(textAt(json, "class"), !/^(none)?$/i.test(textAt(json, "spellsKnown"))),
  };
  return { heroes: [{ name, game: shadowdark.id, sheet }], tables: [], notes: [] };
}

/** Up to version 3 of the system a score and the maximum HP are a `base` and a `bonus`. */
export function readShadowdarkActor(actor: unknown, name: string): Found {
  const system = systemOf(actor);
  const number = numbersOf(actor, (item) => at(systemOf(item), "stashed") !== true);
  const total = (path: string, whole: string): number | undefined =>
    numberAt(system, `${path}.base`)
      ? (number(`${path}.base`) ?? 0) + (number(`${path}.bonus`) ?? 0)
      : number(`${path}.${whole}`);
  const hpMax = total("attributes.hp", "max") ?? 1;
  const link = textAt(system, "class");
  const sheet = {
    level: numberAt(system, "level.value"),
    xp: numberAt(system, "level.xp"),
    ...scoresOf(name, (ability) => total(`abilities.${ability}`, "value")),
    ...healthOf(numberAt(system, "attributes.hp.value") ?? hpMax, hpMax),
    gold: goldIn(at(system, "coins")),
    tag: tagsOf(CLASSES.get(link.slice(-16)) ?? link, itemsOf(actor, "Spell").length > 0),
  };
  const bare = listAt(actor, "items").some((item) => typeof item === "string");
  const notes = bare ? [`${name}'s talents and gear are not in the file, so nothing that they add was counted.`] : [];
  return { heroes: [{ name, game: shadowdark.id, sheet }], tables: [], notes };
}
