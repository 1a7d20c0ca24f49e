// Open questions, and the state of play that they are asked in.
import type { QuestionView, View } from "../../campaign/index.ts";
import { type Action, listOf, type Odds } from "../../kernel/index.ts";
import { diceName } from "./story.ts";
import { heading, item, paint, paragraph } from "./terminal.ts";

type Panel = View["panels"][number];

/** Words as they are typed in a shell. */
export function wordsOf(words: readonly string[]): string {
  return words.map((word) => (/^[\p{L}\p{N}-]+$/u.test(word) ? word : JSON.stringify(word))).join(" ");
}

/** The name of the hero with this id, if it is one. */
export function nameOf(hero: unknown, characters: View["characters"]): string | undefined {
  return characters.find(({ id }) => id === hero)?.name;
}

/** An action as the command line that takes it, with heroes by name. */
export function commandFor({ command, input }: Action, { characters }: View): string {
  const words = Object.entries(input).flatMap(([name, value]) =>
    typeof value === "boolean" ? (value ? `--${name}` : []) : (nameOf(value, characters) ?? String(value)),
  );
  return wordsOf([command, ...words]);
}

export function actionLines(actions: readonly Action[], view: View): string[] {
  return actions.map((action) => paragraph(`${action.label}: ${commandFor(action, view)}`, "dim", "    "));
}

export function panelLines({ title, lines, tokens = [], actions }: Panel, view: View): string[] {
  const row = tokens.map(({ label, on }) => (on ? paint(["bold", "yellow"], `(${label})`) : paint("dim", label)));
  return [
    [heading(title), ...row].join("  "),
    ...lines.map((line) => paragraph(line, undefined, "  ")),
    ...actionLines(actions, view),
  ];
}

export function promptOf({ prompt, roll, hero }: QuestionView, characters: View["characters"]): string {
  if (!roll) return prompt;
  return `${nameOf(hero, characters) ?? "GM"}, roll ${diceName(roll.dice)} (${prompt})`;
}

export function choiceLines({ choices }: QuestionView, odds?: Odds): string[] {
  const width = Math.max(...choices.map(({ id }) => id.length));
  return choices.map(({ id, label }) => {
    const { phrase, best } = odds?.options?.find((option) => option.id === id) ?? {};
    return item(`  ${id.padEnd(width)}  `, phrase ? `${label} (${phrase}${best ? ", the best play" : ""})` : label);
  });
}

export function questionLines({ waiting, characters }: View): string[] {
  const mine = waiting.filter((question) => question.mine);
  const answers = mine.flatMap(({ roll, options }) => (roll ? ["NUMBER", "roll"] : options));
  const ways = [...new Set(answers)].map((answer) => `"answer ${answer}"`);
  const whose = mine.length > 1 ? ' Add "--for NAME" to answer out of turn.' : "";
  return [
    ...waiting.flatMap((question) => [
      heading(`Waiting: ${promptOf(question, characters)}`),
      ...(question.mine ? choiceLines(question) : []),
    ]),
    ...(mine.length > 0 ? [paragraph(`Carry on with ${listOf(ways, "or")}.${whose}`, "dim")] : []),
  ];
}
