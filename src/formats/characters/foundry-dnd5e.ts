// A character of Foundry's dnd5e system, from 1.x to 5.x.
import { quote } from "../../dice/index.ts";
import { ABILITIES, type Ability, type Hero, slugOf } from "../../kernel/index.ts";
import { type Found, unreadable } from "../found.ts";
import { asNumber, asText, at, listAt, numberAt, sumOf, textAt } from "../loose-json.ts";
import {
  abilityOf,
  type HeroClass,
  heroOf,
  modifierOf,
  proficiencyAt,
  SKILLS,
  temporaryMaximum,
} from "./fifth-edition.ts";
import { activeEffects } from "./foundry-dnd5e-effects.ts";
import { type Change, changed, changesOf, itemsOf, systemOf } from "./foundry-effects.ts";
import { evaluate } from "./foundry-formula.ts";

/** The edition is a setting of Foundry's world, which is not in the export. The classes' own sources stand for it. */
function follows2024(actor: unknown): boolean {
  const classes = [...itemsOf(actor, "subclass"), ...itemsOf(actor, "class")];
  return classes.some((item) => textAt(item, "system.source.rules") === "2024");
}

function casts(item: unknown): boolean {
  return !/^(none)?$/.test(
    textAt(systemOf(item), "spellcasting.progression") || textAt(systemOf(item), "spellcasting"),
  );
}

function classOf(item: unknown): HeroClass {
  const system = systemOf(item);
  return {
    name: `${textAt(system, "identifier")} ${textAt(item, "name")}`.trim(),
    level: numberAt(system, "levels") ?? 1,
    hitDie: Number((textAt(system, "hd.denomination") || textAt(system, "hitDice")).slice(1)) || 0,
    hitDiceSpent: numberAt(system, "hd.spent") ?? numberAt(system, "hitDiceUsed") ?? 0,
    casts: casts(item),
  };
}

/** The actor's data as its sheet shows it. */
class Sheet {
  readonly #actor: unknown;
  readonly #changes: ReadonlyMap<string, readonly Change[]>;
  readonly #known = new Map<string, number>();
  readonly #classes: readonly unknown[];
  readonly #modern: boolean;
  readonly level: number;
  /** The formulas that could not be worked out, and so count for nothing. */
  readonly skipped = new Set<string>();

  constructor(actor: unknown) {
    this.#actor = actor;
    this.#changes = changesOf(activeEffects(actor));
    this.#modern = follows2024(actor);
    this.#classes = itemsOf(actor, "class");
    this.level = Math.max(
      1,
      sumOf(this.#classes, (item) => classOf(item).level),
    );
    for (const item of this.#classes) {
      const id = textAt(systemOf(item), "identifier") || slugOf(textAt(item, "name"));
      this.#known.set(`classes.${id}.levels`, classOf(item).level);
    }
    this.#known.set("details.level", this.level);
  }

  /** The number or formula at a path, after its effects. */
  value(path: string, base?: number): number {
    const known = this.#known.get(path);
    if (known !== undefined) return known;
    const stored = base ?? this.#worth(this.#stored(path));
    // A formula that speaks of its own value sees it as it stands so far.
    this.#known.set(path, stored);
    for (const { mode, value } of this.#changes.get(path) ?? []) {
      this.#known.set(path, changed(this.value(path), mode, this.#worth(value)));
    }
    return this.value(path);
  }

  words(path: string): string[] {
    const words = new Set(listAt(systemOf(this.#actor), path).filter((word) => typeof word === "string"));
    for (const { mode, value } of this.#changes.get(path) ?? []) {
      if (mode === "override") words.clear();
      for (const word of value.match(/-?\w+/g) ?? []) {
        if (word[0] === "-" || mode === "subtract") words.delete(word.replace("-", ""));
        else words.add(word);
      }
    }
    return [...words];
  }

  score(ability: string): number {
    return Math.max(1, Math.min(30, Math.floor(this.value(`abilities.${ability}.value`))));
  }

  get proficiency(): number {
    return this.value("attributes.prof", proficiencyAt(this.level));
  }

  save(ability: Ability): number {
    const trained = this.value("flags.dnd5e.diamondSoul") ? 1 : this.value(`abilities.${ability}.proficient`);
    const bonus = this.value(`abilities.${ability}.bonuses.save`) + this.value("bonuses.abilities.save");
    return Math.floor(modifierOf(this.score(ability)) + Math.floor(trained * this.proficiency) + bonus);
  }

  skill(id: string, code: string): number {
    const ability = ABILITIES.find((each) => each === this.#stored(`skills.${code}.ability`)) ?? abilityOf(id);
    // From 2024 a Remarkable Athlete has advantage, and no bonus.
    const athlete = !this.#modern && this.value("flags.dnd5e.remarkableAthlete") && /^(str|dex|con)$/.test(ability);
    const trained =
      this.value(`skills.${code}.value`) || (athlete || this.value("flags.dnd5e.jackOfAllTrades") ? 0.5 : 0);
    const paths = [
      `skills.${code}.bonuses.check`,
      `abilities.${ability}.bonuses.check`,
      "bonuses.abilities.check",
      "bonuses.abilities.skill",
    ];
    const proficiency = (athlete ? Math.ceil : Math.floor)(trained * this.proficiency);
    return Math.floor(modifierOf(this.score(ability)) + proficiency + sumOf(paths, (path) => this.value(path)));
  }

  /** From dnd5e 2.1 the stored maximum is only an override, and the real one is in each class's advancement. */
  get hpMax(): number {
    const stored = numberAt(systemOf(this.#actor), "attributes.hp.max");
    const con = modifierOf(this.score("con"));
    const gained = sumOf(this.#classes, (item) => {
      const { hitDie } = classOf(item);
      const steps = listAt(systemOf(item), "advancement").find((step) => at(step, "type") === "HitPoints");
      const rolled = (gain: unknown): number =>
        gain === "max" ? hitDie : gain === "avg" ? hitDie / 2 + 1 : (asNumber(gain) ?? 0);
      return sumOf(listAt(steps, "value"), (gain) => Math.max(1, rolled(gain) + con));
    });
    const bonus = this.value("attributes.hp.bonuses.level") * this.level + this.value("attributes.hp.bonuses.overall");
    const halved = !this.#modern && this.value("attributes.exhaustion") >= 4;
    const derived = gained > 0 ? Math.floor((gained + bonus) / (halved ? 2 : 1)) : this.value("attributes.hp.value");
    return this.value("attributes.hp.max", stored ?? derived);
  }

  #stored(path: string): string {
    const found = at(path.startsWith("flags.") ? this.#actor : systemOf(this.#actor), path);
    return found === true ? "1" : asText(found);
  }

  #worth(formula: string): number {
    if (formula === "true" || formula === "false") return Number(formula === "true");
    const value = evaluate(formula, (path) => {
      const ability = /^abilities\.(str|dex|con|int|wis|cha)\.(mod|value)$/.exec(path);
      if (ability) return (ability[2] === "mod" ? modifierOf : Number)(this.score(ability[1] ?? ""));
      return path === "prof" || path === "attributes.prof" ? this.proficiency : (this.#known.get(path) ?? Number.NaN);
    });
    if (Number.isNaN(value)) this.skipped.add(formula);
    return value || 0;
  }
}

export function readDnd5eActor(actor: unknown, name: string): Found {
  const system = systemOf(actor);
  if (ABILITIES.some((ability) => numberAt(system, `abilities.${ability}.value`) === undefined)) {
    throw unreadable(`${name} lacks dnd5e's six ability scores. Export the actor again, or use a spreadsheet.`);
  }
  const sheet = new Sheet(actor);
  const has = (trait: string): boolean =>
    sheet.words(`traits.${trait}.value`).some((word) => /^(poison|all)$/i.test(word));
  const subclassCasts = itemsOf(actor, "subclass").some(casts);
  const forNow = sheet.value("attributes.hp.tempmax");
  const hpMax = sheet.hpMax + forNow;
  const hero = heroOf({
    name,
    classes: itemsOf(actor, "class")
      .map(classOf)
      .map((each) => ({ ...each, casts: each.casts || subclassCasts })),
    abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, sheet.score(ability)])) as Hero["abilities"],
    hpMax,
    hp: numberAt(system, "attributes.hp.value") ?? hpMax,
    tempHp: numberAt(system, "attributes.hp.temp") ?? 0,
    poison: has("di") ? "immune" : has("dr") ? "resistant" : "none",
    bonuses: Object.fromEntries([
      ...ABILITIES.map((ability) => [`${ability}-save`, sheet.save(ability)]),
      ...SKILLS.map(([id, code]) => [id, sheet.skill(id, code)]),
    ]),
    coins: at(system, "currency"),
    xp: numberAt(system, "details.xp.value"),
  });
  const notes = [...sheet.skipped].map(
    (formula) => `${name}: the bonus ${quote(formula)} could not be worked out, and was left out.`,
  );
  return { heroes: [hero], tables: [], notes: [...notes, ...temporaryMaximum(name, forNow)] };
}
