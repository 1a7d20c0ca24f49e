// A character from D&D Beyond. The format is unofficial, and holds choices and modifiers instead of totals.
import { ABILITIES, type Ability, type Hero, slugOf } from "../../kernel/index.ts";
import { ABILITY_NAMES } from "../../rules/index.ts";
import { type Found, unreadable } from "../found.ts";
import { at, listAt, numberAt, sumOf, textAt } from "../loose-json.ts";
import { abilityOf, type HeroClass, heroOf, modifierOf, nameOf, proficiencyAt, SKILLS } from "./fifth-edition.ts";

/** The kinds of `characterValues`: what a player has set by hand. */
const BY_HAND = {
  skill: { override: 23, bonuses: [24, 25], training: 26 },
  save: { override: 38, bonuses: [39, 40], training: 41 },
} as const;
const SKILL_ABILITY = 27;
/** None, half, proficient and expert, as multiples of the proficiency bonus, from 1. */
const TRAINING = [0, 0.5, 1, 2];
const POISON_BY_HAND = { resistance: 6, immunity: 22 } as const;

interface Modifier {
  readonly type: string;
  readonly subType: string;
  readonly value: number | undefined;
  readonly statId: number | undefined;
  /** The level of the class that grants it, if a class does. */
  readonly classLevel?: number;
}

function modifiersIn(list: readonly unknown[], classLevel?: number): Modifier[] {
  // A restricted modifier applies only sometimes. A raised score's restriction is no more than its cap in words.
  return list
    .filter((each) => textAt(each, "restriction").trim() === "" || /-score(-maximum)?$/.test(textAt(each, "subType")))
    .map((each) => ({
      type: textAt(each, "type"),
      subType: textAt(each, "subType"),
      value: numberAt(each, "value"),
      statId: numberAt(each, "statId"),
      classLevel,
    }));
}

function isInUse(item: unknown): boolean {
  const [equipped, attuned] = [at(item, "equipped"), at(item, "isAttuned")];
  const [canEquip, canAttune, consumable] = ["canEquip", "canAttune", "isConsumable"].map((key) =>
    at(item, `definition.${key}`),
  );
  return !consumable && (canAttune ? !!attuned : true) && (canEquip ? !!equipped : true);
}

/** Those of features that the class has reached, and of options chosen for them. A later class gives no saves. */
function classModifiers(character: unknown, owner: unknown): Modifier[] {
  const level = numberAt(owner, "level") ?? 0;
  const features = [
    ...listAt(owner, "classFeatures").map((feature) => at(feature, "definition")),
    ...listAt(owner, "subclassDefinition.classFeatures"),
  ];
  const ids = new Set(
    features.filter((each) => (numberAt(each, "requiredLevel") ?? 0) <= level).map((each) => at(each, "id")),
  );
  for (const swap of listAt(character, "optionalClassFeatures")) {
    if (ids.delete(at(swap, "affectedClassFeatureId"))) ids.add(at(swap, "classFeatureId"));
  }
  for (const option of listAt(character, "options.class")) {
    if (ids.has(at(option, "componentId"))) ids.add(at(option, "definition.id"));
  }
  const first = at(owner, "isStartingClass") !== false;
  const granted = listAt(character, "modifiers.class").filter(
    (each) => ids.has(at(each, "componentId")) && (first || at(each, "availableToMulticlass") !== false),
  );
  return modifiersIn(granted, level);
}

function activeModifiers(character: unknown): Modifier[] {
  const from = (source: string): Modifier[] => modifiersIn(listAt(character, `modifiers.${source}`));
  // Under the 2024 rules the background raises the scores, and the species no longer does.
  const byBackground = listAt(character, "background.definition.grantedFeats").some((feat) =>
    /ability score/i.test(textAt(feat, "name")),
  );
  // Two of one magic item do not stack.
  const items = new Map(
    listAt(character, "inventory")
      .filter(isInUse)
      .map((item) => [at(item, "definition.id") ?? item, item]),
  );
  return [
    ...from("race").filter(({ type, subType }) => !(byBackground && type === "bonus" && subType.endsWith("-score"))),
    ...listAt(character, "classes").flatMap((each) => classModifiers(character, each)),
    ...from("background"),
    ...from("feat"),
    ...[...items.values()].flatMap((item) => modifiersIn(listAt(item, "definition.grantedModifiers"))),
  ];
}

function classOf(owner: unknown): HeroClass {
  return {
    name: textAt(owner, "definition.name"),
    level: numberAt(owner, "level") ?? 0,
    hitDie: numberAt(owner, "definition.hitDice") ?? 0,
    hitDiceSpent: numberAt(owner, "hitDiceUsed") ?? 0,
    casts: at(owner, "definition.canCastSpells") === true || at(owner, "subclassDefinition.canCastSpells") === true,
  };
}

class Sheet {
  readonly #character: unknown;
  readonly #modifiers: readonly Modifier[];
  readonly #level: number;
  readonly scores: Hero["abilities"];

  constructor(character: unknown) {
    this.#character = character;
    this.#modifiers = activeModifiers(character);
    this.#level = sumOf(listAt(character, "classes"), (each) => classOf(each).level);
    this.scores = Object.fromEntries(ABILITIES.map((ability) => [ability, this.#score(ability)])) as Hero["abilities"];
  }

  get hpMax(): number {
    const perLevel = sumOf(
      this.#all("bonus", "hit-points-per-level"),
      ({ value = 0, classLevel }) => value * (classLevel ?? this.#level),
    );
    const rolled = (numberAt(this.#character, "baseHitPoints") ?? 0) + modifierOf(this.scores.con) * this.#level;
    return numberAt(this.#character, "overrideHitPoints") || rolled + perLevel;
  }

  save(ability: Ability): number {
    const own = `${slugOf(ABILITY_NAMES[ability])}-saving-throws`;
    const trained = Number(this.#all("proficiency", own, "saving-throws").length > 0);
    return this.#total(
      "save",
      ABILITIES.indexOf(ability) + 1,
      ability,
      trained,
      this.#all("bonus", own, "saving-throws"),
    );
  }

  skill(skill: string, id: number): number {
    const ability = ABILITIES[(this.#byHand(SKILL_ABILITY, id) ?? 0) - 1] ?? abilityOf(skill);
    const kinds = [skill, "ability-checks", `${slugOf(ABILITY_NAMES[ability])}-ability-checks`];
    const has = (type: string): boolean => this.#all(type, ...kinds).length > 0;
    const proficiency = proficiencyAt(this.#level);
    const half = has("half-proficiency-round-up")
      ? Math.ceil(proficiency / 2) / proficiency
      : has("half-proficiency")
        ? 0.5
        : 0;
    const trained = has("expertise") || has("twice-proficiency") ? 2 : has("proficiency") ? 1 : half;
    return this.#total("skill", id, ability, trained, this.#all("bonus", ...kinds));
  }

  against(defence: keyof typeof POISON_BY_HAND): boolean {
    const byHand = listAt(this.#character, "customDefenseAdjustments").some(
      (each) => numberAt(each, "type") === 2 && numberAt(each, "adjustmentId") === POISON_BY_HAND[defence],
    );
    return byHand || this.#all(defence, "poison").length > 0;
  }

  #all(type: string, ...subTypes: string[]): Modifier[] {
    return this.#modifiers.filter((each) => each.type === type && subTypes.includes(each.subType));
  }

  #byHand(typeId: number, id: number): number | undefined {
    const values = listAt(this.#character, "characterValues");
    return numberAt(
      values.find((each) => numberAt(each, "typeId") === typeId && numberAt(each, "valueId") === id),
      "value",
    );
  }

  #score(ability: Ability): number {
    const id = ABILITIES.indexOf(ability) + 1;
    const subType = `${slugOf(ABILITY_NAMES[ability])}-score`;
    const stat = (list: string): number | undefined =>
      numberAt(
        listAt(this.#character, list).find((each) => numberAt(each, "id") === id),
        "value",
      );
    const base = stat("stats") ?? 10;
    const cap =
      20 + sumOf(this.#all("bonus", "ability-score-maximum"), ({ statId, value }) => (statId === id ? value : 0));
    const raised = Math.min(Math.max(cap, base), base + sumOf(this.#all("bonus", subType), ({ value }) => value));
    const set = this.#all("set", subType).reduce((most, { value = 0 }) => Math.max(most, value), 1);
    return Math.min(30, stat("overrideStats") || Math.max(raised + (stat("bonusStats") ?? 0), set));
  }

  #total(
    kind: keyof typeof BY_HAND,
    id: number,
    ability: Ability,
    trained: number,
    bonuses: readonly Modifier[],
  ): number {
    const { override, training, bonuses: extras } = BY_HAND[kind];
    const multiple = TRAINING[(this.#byHand(training, id) ?? 0) - 1] ?? trained;
    // A bonus with no number, such as a paladin's aura, is an ability's modifier and at least 1.
    const granted = sumOf(bonuses, ({ value, statId = 0 }) => {
      const source = ABILITIES[statId - 1];
      return value ?? (source && Math.max(1, modifierOf(this.scores[source])));
    });
    const added = granted + sumOf(extras, (typeId) => this.#byHand(typeId, id));
    return (
      this.#byHand(override, id) ??
      modifierOf(this.scores[ability]) + Math.floor(multiple * proficiencyAt(this.#level)) + added
    );
  }
}

export function isBeyondCharacter(json: unknown): boolean {
  return Array.isArray(at(json, "stats")) && Array.isArray(at(json, "classes"));
}

export function readBeyondCharacter(character: unknown): Found {
  const name = nameOf(textAt(character, "name"));
  const classes = listAt(character, "classes").map(classOf);
  if (classes.length === 0 || classes.length > 20) {
    throw unreadable(
      `${name} has ${classes.length || "no"} classes. Finish the character in D&D Beyond, and save it again.`,
    );
  }
  const sheet = new Sheet(character);
  const number = (key: string): number => numberAt(character, key) ?? 0;
  const hero = heroOf({
    name,
    classes,
    abilities: sheet.scores,
    hpMax: sheet.hpMax,
    hp: sheet.hpMax + number("bonusHitPoints") - number("removedHitPoints"),
    tempHp: number("temporaryHitPoints"),
    poison: sheet.against("immunity") ? "immune" : sheet.against("resistance") ? "resistant" : "none",
    bonuses: Object.fromEntries([
      ...ABILITIES.map((ability) => [`${ability}-save`, sheet.save(ability)]),
      ...SKILLS.map(([skill, , id]) => [skill, sheet.skill(skill, id)]),
    ]),
    coins: at(character, "currencies"),
  });
  return { heroes: [hero], tables: [], notes: [] };
}
