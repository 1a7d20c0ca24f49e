const CASTERS =
  /\b(artificer|bard|cleric|druid|paladin|ranger|sorcerer|warlock|wizard|mage|magic[- ]user|illusionist|priest|witch|seer|necromancer|eldritch knight|arcane trickster)\b/i;

/** The tags that the rules look for, from the names of a hero's classes. `casts` is for a class that says it does. */
export function classTags(classes: string, casts: boolean = false): string[] {
  return [
    ...(/\bbard\b/i.test(classes) ? ["bard"] : []),
    ...(/\b(rogue|thief|assassin)\b/i.test(classes) ? ["thief"] : []),
    ...(casts || CASTERS.test(classes) ? ["caster"] : []),
  ];
}
