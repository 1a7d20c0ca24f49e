// Which of a D&D Beyond character's modifiers are in force.
import { at, listAt, numberAt, textAt } from "../loose-json.ts";

export interface BeyondModifier {
  readonly type: string;
  readonly subType: string;
  readonly value: number | undefined;
  readonly statId: number | undefined;
  readonly restriction: string;
  /** The level of the class that grants it, if a class does. */
  readonly classLevel?: number;
}

function modifiersIn(list: readonly unknown[], classLevel?: number): BeyondModifier[] {
  // A restricted modifier applies only sometimes. A raised score's restriction is no more than its cap in words.
  return list
    .filter((each) => textAt(each, "restriction").trim() === "" || /-score(-maximum)?$/.test(textAt(each, "subType")))
    .map((each) => ({
      type: textAt(each, "type"),
      subType: textAt(each, "subType"),
      value: numberAt(each, "value"),
      statId: numberAt(each, "statId"),
      restriction: textAt(each, "restriction"),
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
function classModifiers(character: unknown, owner: unknown): BeyondModifier[] {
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

export function activeModifiers(character: unknown): BeyondModifier[] {
  const from = (source: string): BeyondModifier[] => modifiersIn(listAt(character, `modifiers.${source}`));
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
