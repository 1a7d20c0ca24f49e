// Heroes: in brief for the party, and in full for one.
import type { GameView, View } from "../../campaign/index.ts";
import { ABILITIES, capitalised, signed } from "../../kernel/index.ts";
import type { Character, EffectView } from "../../rules/index.ts";
import { actionLines, wordsOf } from "./questions.ts";
import { columns, item, paint, paragraph } from "./terminal.ts";

/** The party's status spells out what a hero's effects do only up to this many lines. */
const MOST_APPLIED = 4;

function effectText({ name, left, uses, cover }: EffectView): string {
  const facts = [uses && `×${uses}`, left && `${left} left`, cover && `secret; players see "${cover}"`].filter(Boolean);
  return facts.length > 0 ? `${name} (${facts.join(", ")})` : name;
}

function scoresText({ abilities, values, tags }: Character, { sheet }: GameView): string {
  return [
    ABILITIES.map((ability) => `${capitalised(ability)} ${abilities[ability]}`).join(" "),
    ...sheet
      .filter(({ own, name, options }) => own && values[name] !== options?.[0])
      .map((each) => `${each.label} ${each.signed ? signed(Number(values[each.name])) : values[each.name]}`),
    ...tags,
  ].join(", ");
}

export function partyLines(heroes: readonly Character[]): string[] {
  const rows = heroes.map(({ name, level, hp, hpMax, tempHp, gold, xp, luck, boons, dead, conscious, guest }) => {
    const state = dead
      ? "dead"
      : [!conscious && "not conscious", guest && "not in the party"].filter(Boolean).join(", ");
    return [name, level, `${hp}/${hpMax}${tempHp > 0 ? ` +${tempHp}` : ""}`, gold, xp, luck, boons, state].map(String);
  });
  return columns([["Hero", "Level", "HP", "Gold", "XP", "Luck", "Boons", ""], ...rows]);
}

export function heroLines(hero: Character, view: View, whole: boolean): string[] {
  const { name, effects, summaries, applies, actions } = hero;
  if (!whole && effects.length + summaries.length + actions.length === 0) return [];
  const brief = `${applies.length} rules apply: status ${wordsOf([name])}`;
  return [
    `\n${paint("bold", name)}`,
    ...[whole ? scoresText(hero, view.rules) : "", ...summaries, effects.map(effectText).join(", ")]
      .filter(Boolean)
      .map((text) => paragraph(text, undefined, "  ")),
    ...(whole || applies.length <= MOST_APPLIED
      ? applies.map((text) => item("  • ", text))
      : [paragraph(brief, "dim", "    ")]),
    ...actionLines(actions, view),
  ];
}
