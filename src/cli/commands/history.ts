// Answering questions, and taking things back.

import type { QuestionView, View } from "../../campaign/index.ts";
import { Refusal } from "../../dice/index.ts";
import { findNamed, readNumber } from "../../kernel/index.ts";
import { converse, play } from "../play.ts";
import { commandFor, nameOf, promptOf } from "../print/questions.ts";
import { diceName, storyLines } from "../print/story.ts";
import { columns, paragraph, print } from "../print/terminal.ts";
import type { Cli } from "../registry.ts";
import type { Session } from "../session.ts";

const group = "Questions and mistakes";

function heroQuestion({ waiting, characters }: View, name: string): QuestionView {
  const hero = findNamed("hero", name, characters, (each) => each.name);
  const question = waiting.find((each) => each.hero === hero.id);
  if (question) return question;
  throw new Refusal("not-now", `No question is open for ${hero.name}.`);
}

/** Puts the open question again on a terminal, after the story that led to it. */
async function takeUp(session: Session, name: string | undefined): Promise<void> {
  const view = await session.withCampaign((ask) => ask("view", {}));
  const question = name === undefined ? view.waiting.find(({ mine }) => mine) : heroQuestion(view, name);
  if (!question?.mine) {
    const { next } = view;
    const remedy = next ? `\n${next.label}: smallhours ${commandFor(next, view)}` : "";
    throw new Refusal("not-now", `No question is open for you.${remedy}`);
  }
  if (!session.interactive)
    throw new Refusal("bad-input", `Give the answer too. The question is: ${promptOf(question, view.characters)}`);
  print(storyLines(view.pending, !!session.globals.why));
  await converse(session, { question, view });
}

/** The id of this hero's open question. */
async function questionOf(session: Session, name: string | undefined): Promise<string | undefined> {
  return name === undefined ? name : heroQuestion(await session.withCampaign((ask) => ask("view", {})), name).id;
}

async function listTypedDice(session: Session): Promise<void> {
  const view = await session.withCampaign((ask) => ask("view", {}));
  const typed = view.fix?.dice ?? [];
  const rows = typed.map(({ die, hero, label, dice, value }) =>
    [die, nameOf(hero, view.characters) ?? "GM", label, diceName(dice), value].map(String),
  );
  session.show({ typed }, () =>
    rows.length > 0
      ? columns([["Die", "Who", "For", "Dice", "Typed"], ...rows])
      : [paragraph("No die was typed in for the last command.")],
  );
}

export function addHistoryCommands(cli: Cli): void {
  const answerHelp =
    'Answer the open question: a choice, the number on real dice, or "roll" to let the app roll. On a terminal, with no answer, it asks.';
  cli
    .command("answer [choice]", { group, help: answerHelp, examples: ["answer stop", "answer 14 --for Bo", "answer"] })
    .option("--for <name>", "whose question, where several are open")
    .action(async (value: string | undefined, options: { for?: string }) => {
      const session = cli.session();
      await (value === undefined
        ? takeUp(session, options.for)
        : play(session, { do: "answer", value, question: await questionOf(session, options.for) }));
    });

  cli
    .command("cancel", {
      group,
      help: "Drop the command that is waiting for an answer.",
      examples: ["cancel", "cancel --for Bo"],
    })
    .option("--for <name>", "whose question, where several are open")
    .action(async (options: { for?: string }) => {
      const session = cli.session();
      await play(session, { do: "cancel", question: await questionOf(session, options.for) });
    });

  const undoHelp =
    "Take back the latest thing: the last answer to a waiting command, then that command, then the last entry.";
  cli.command("undo", { group, help: undoHelp, examples: ["undo"] }).action(() => play(cli.session(), { do: "undo" }));
  cli
    .command("redo", { group, help: "Bring back what was undone, with the same dice.", examples: ["redo"] })
    .action(() => play(cli.session(), { do: "redo" }));

  const fixHelp =
    "Fix a mistyped die: the last command is played again with that one number changed. With no number, it lists the dice that were typed.";
  cli
    .command("fix [number]", { group, help: fixHelp, examples: ["fix 17", "fix", "fix 8 --die 1"] })
    .option("--die <n>", "which typed die; by default, the last")
    .action((value: string | undefined, { die }: { die?: string }) => {
      const session = cli.session();
      if (value === undefined) return listTypedDice(session);
      return play(session, { do: "fix", value, die: die === undefined ? die : readNumber(die, "--die", 1, 1e6) });
    });
}
