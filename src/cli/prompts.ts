// Putting a question to the person at the terminal.
import { createInterface } from "node:readline";
import type { Act, QuestionView, View } from "../campaign/index.ts";
import { type Pool, parseDice, Refusal, readTyped } from "../dice/index.ts";
import { folded, listOf, type Odds, ROLL_FOR_ME } from "../kernel/index.ts";
import { choiceLines, promptOf } from "./print/questions.ts";
import { paint, paragraph, print } from "./print/terminal.ts";

/** An answer, a die to fix, the word that hands the dice to the app, or leaving. */
export type TypedReply = Extract<Act, { do: "answer" | "fix" }> | "auto" | "leave";

const FIX = /^fix(?: +(\S+)(?: +--die +(\d+))?)?$/;

/** Gives nothing on Ctrl+C, or at the end of input. */
function readLine(prompt: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = createInterface({ input: process.stdin, output: process.stdout });
    reader.once("close", () => resolve(undefined));
    reader.question(prompt, (line) => {
      resolve(line);
      reader.close();
    });
  });
}

function readDie(typed: string, { dice, min, max }: NonNullable<QuestionView["roll"]>): string {
  if (typed === "" || typed === ROLL_FOR_ME) return ROLL_FOR_ME;
  try {
    return String(readTyped(typed, parseDice(dice) as Pool, ""));
  } catch {
    throw new Refusal("bad-dice", `Give the sum of the dice, from ${min} to ${max}, with no modifier.`);
  }
}

/** The option that is named, or the only one that starts so or, failing that, has a word that does. */
function readChoice(typed: string, options: readonly string[]): string {
  const starting = options.filter((id) => typed !== "" && folded(id).startsWith(typed));
  const [found, another] =
    starting.length > 0 ? starting : options.filter((id) => typed !== "" && id.includes(`-${typed}`));
  const option = options.find((id) => folded(id) === typed) ?? (another === undefined ? found : undefined);
  if (option !== undefined) return option;
  throw new Refusal("bad-input", `Type ${listOf(options, "or")}. The first letters will do.`);
}

function readReply(typed: string, { id, roll, options }: QuestionView): TypedReply {
  const [fix, value, die] = (!options.includes(typed) && FIX.exec(typed)) || [];
  if (value) return { do: "fix", value, die: die ? Number(die) : undefined };
  if (fix) throw new Refusal("bad-input", 'Give the right number too, as "fix 12".');
  if (roll && typed === "auto") return typed;
  return { do: "answer", question: id, value: roll ? readDie(typed, roll) : readChoice(typed, options) };
}

/** Asks until the reply makes sense. Enter alone makes a choice only where the odds name a best play. */
export async function promptFor(question: QuestionView, view: View, odds: Odds | undefined): Promise<TypedReply> {
  const asked = promptOf(question, view.characters);
  const best = odds?.options?.find((option) => option.best)?.id;
  if (!question.roll) print([paragraph(asked, "bold"), ...choiceLines(question, odds)]);
  const choose = best === undefined ? "Choose" : `Choose, or Enter for ${best}`;
  for (;;) {
    const line = await readLine(paint("bold", `${question.roll ? asked : choose}: `));
    if (line === undefined) return "leave";
    try {
      return readReply(folded(line.trim() || (best ?? "")), question);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      print([paragraph(error.message, "red", "  ")]);
    }
  }
}
