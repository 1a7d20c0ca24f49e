// A character from D&D Beyond. The format is unofficial, and holds choices and modifiers instead of totals.
import { ABILITIES, type Ability, type Hero, slugOf } from "../../kernel/index.ts";
import { ABILITY_NAMES } from "../../rules/index.ts";
import { type Found, unreadable } from "../found.ts";
import { at, listAt, numberAt, sumOf, textAt } from "../loose-json.ts";
import { activeModifiers, type BeyondModifier } from "./dnd-beyond-modifiers.ts";
import {
  abilityOf,
  type HeroClass,
  heroOf,
  modifierOf,
  proficiencyAt,
  SKILLS,
  temporaryMaximum,
} from "./fifth-edition.ts";
import { nameOf } from "./sheet-values.ts";

/** The kinds of `characterValues`: what a player has set by hand. */
const BY_HAND = {
  skill: { override: 23, bonuses: [24, 25], training: 26 },
  save: { override: 38, bonuses: [39, 40], training: 41 },
} as const;
const SKILL_ABILITY = 27;
/** None, half, proficient and expert, as multiples of the proficiency bonus, from 1. */
const TRAINING = [0, 0.5, 1, 2];
const POISON_BY_HAND = { resistance: 6, immunity: 22 } as const;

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
  readonly #modifiers: readonly BeyondModifier[];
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
    const flat = sumOf(this.#all("bonus", "hit-points"), ({ value }) => value);
    return numberAt(this.#character, "overrideHitPoints") || rolled + perLevel + flat;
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

  #all(type: string, ...subTypes: string[]): BeyondModifier[] {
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
    const bonuses = this.#all("bonus", subType);
    const lifted = Math.max(
      sumOf(this.#all("bonus", "ability-score-maximum"), ({ statId, value }) => (statId === id ? value : 0)),
      sumOf(bonuses, ({ restriction }) => Number(/^\+(\d) to (?:score )?maximum/i.exec(restriction)?.[1] ?? 0)),
    );
    // Each bonus stops at the maximum that it names, so those that stop lowest go first.
    const raised = bonuses
      .map(({ value = 0, restriction }) => ({
        value,
        cap: Math.max(20 + lifted, Number(/max\D{0,20}(\d\d)/i.exec(restriction)?.[1] ?? 0)),
      }))
      .sort((a, b) => a.cap - b.cap || a.value - b.value)
      .reduce((score, { value, cap }) => Math.min(Math.max(cap, score), score + value), base);
    const set = this.#all("set", subType).reduce((most, { value = 0 }) => Math.max(most, value), 1);
    return Math.min(30, stat("overrideStats") || Math.max(raised + (stat("bonusStats") ?? 0), set));
  }

  #total(
    kind: keyof typeof BY_HAND,
    id: number,
    ability: Ability,
    trained: number,
    bonuses: readonly BeyondModifier[],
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
  const hpMax = sheet.hpMax + number("bonusHitPoints");
  const hero = heroOf({
    name,
    classes,
    abilities: sheet.scores,
    hpMax,
    hp: hpMax - number("removedHitPoints"),
    xp: numberAt(character, "currentXp"),
    tempHp: number("temporaryHitPoints"),
    poison: sheet.against("immunity") ? "immune" : sheet.against("resistance") ? "resistant" : "none",
    bonuses: Object.fromEntries([
      ...ABILITIES.map((ability) => [`${ability}-save`, sheet.save(ability)]),
      ...SKILLS.map(([skill, , id]) => [skill, sheet.skill(skill, id)]),
    ]),
    coins: at(character, "currencies"),
  });
  return { heroes: [hero], tables: [], notes: temporaryMaximum(name, number("bonusHitPoints")) };
}
