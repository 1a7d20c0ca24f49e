// Acting, telling what happened, and on a terminal asking on until the command is over.
import type { Act, ActOptions, Outcome, QuestionView, View } from "../campaign/index.ts";
import { Refusal } from "../dice/index.ts";
import { ROLL_FOR_ME, readNumber } from "../kernel/index.ts";
import { HomeShelf } from "./home-shelf.ts";
import { panelLines, questionLines } from "./print/questions.ts";
import { storyLines } from "./print/story.ts";
import { paragraph, print } from "./print/terminal.ts";
import type { TypedReply } from "./prompts.ts";
import type { Session } from "./session.ts";

/** A question to put to a person, and what they see as it is asked. */
interface Asking {
  readonly question: QuestionView;
  readonly view: View;
}

const DICE_HELP = 'Enter rolls one for you, "auto" rolls the rest, and "fix 12" mends the last.';

function listed(text: string | undefined): string[] | undefined {
  return text?.split(",").map((item) => item.trim());
}

function seedFor({ globals: { seed } }: Session, round: number): number | undefined {
  return seed === undefined ? seed : readNumber(seed, "The seed", -(2 ** 52), 2 ** 52) + round;
}

function tell(session: Session, { result, lines, waiting, leftover }: Outcome): void {
  const unused = leftover.length > 0 ? [paragraph(`Not needed, so not used: ${leftover.join(", ")}.`, "yellow")] : [];
  session.show({ ...(result as object), lines, waiting, leftover }, () => [
    ...storyLines(lines, !!session.globals.why, lines[0]?.at),
    ...unused,
  ]);
}

/** Acts and tells. Gives the question to ask next, or else says where play has stopped, if it has stopped short. */
async function perform(session: Session, act: Act, given: ActOptions): Promise<Asking | undefined> {
  const options = { paced: false, ...given };
  const { outcome, view } = await session.withCampaign(async (ask) => {
    const outcome = await ask("act", { act, options });
    const unfinished = outcome.waiting.length > 0 || ["undo", "redo", "cancel"].includes(act.do);
    return { outcome, view: unfinished && !session.globals.json ? await ask("view", {}) : undefined };
  });
  tell(session, outcome);
  if (!view) return undefined;
  const question = session.interactive ? outcome.asked.find(({ mine }) => mine) : undefined;
  if (question) return { question, view };
  print([...view.panels.flatMap((panel) => panelLines(panel, view)), ...questionLines(view)]);
  return undefined;
}

/** A choice comes with its system's panel. A die comes with one only for the tokens on it. */
function stateOfPlay({ question, view }: Asking): string[] {
  return view.panels
    .filter(({ system, tokens }) => system === question.system && (tokens || !question.roll))
    .flatMap((panel) => panelLines(panel, view));
}

async function prompt(session: Session, { question, view }: Asking): Promise<TypedReply> {
  const { odds: link } = question;
  const odds = link && (await session.withCampaign((ask) => ask("odds", link)).catch(() => undefined));
  return (await import("./prompts.ts")).promptFor(question, view, odds);
}

/** Asks until no question is left. Each is saved before it is shown, so leaving loses nothing. */
export async function converse(session: Session, first: Asking | undefined): Promise<void> {
  let realDice = session.globals.askDice;
  let panelShown = "";
  let helped = false;
  for (let asking = first, round = 1; asking; round++) {
    const { id, roll } = asking.question;
    let reply: TypedReply = "auto";
    if (!roll || realDice !== false) {
      const panel = stateOfPlay(asking);
      if (panel.join() !== panelShown) print(panel);
      panelShown = panel.join();
      if (roll && !helped) print([paragraph(DICE_HELP, "dim")]);
      helped ||= !!roll;
      reply = await prompt(session, asking);
    }
    if (reply === "leave") {
      const saved = session.shelf instanceof HomeShelf;
      return print(["", ...(saved ? [paragraph('Saved as it stands. "smallhours answer" takes it up again.')] : [])]);
    }
    if (reply === "auto") realDice = false;
    const act: Act = reply === "auto" ? { do: "answer", question: id, value: ROLL_FOR_ME } : reply;
    try {
      asking = await perform(session, act, { realDice, seed: seedFor(session, round) });
    } catch (error) {
      if (act.do !== "fix" || !(error instanceof Refusal)) throw error;
      print([paragraph(error.message, "red", "  ")]);
    }
  }
}

export async function play(session: Session, act: Act): Promise<void> {
  const { dice, choose, askDice } = session.globals;
  const options = { dice: listed(dice), choices: listed(choose), seed: seedFor(session, 0), realDice: askDice };
  await converse(session, await perform(session, act, options));
}
