import { Refusal } from "../dice/index.ts";
import { type Question, speaksFor, type Viewer, type World } from "../kernel/index.ts";
import type { Waiting } from "./format.ts";

export interface OpenQuestion {
  readonly id: string;
  readonly question: Question;
  readonly waiting: Waiting;
}

/** A player's question is named only by what players have seen, since keys and revisions would give secrets away. */
function idOf(waiting: Waiting, { hero, key }: Question, index: number): string {
  if (!hero) return `${waiting.revision}.${key}`;
  const answered = waiting.steps.filter((step) => step.hero === hero).length;
  const ahead = waiting.questions.slice(0, index).filter((other) => other.hero === hero).length;
  return `${waiting.asker}.${hero}.${answered + ahead}`;
}

/** The open questions that a viewer may see: all for the GM, and the heroes' own for anyone else. */
export function questionsFor(viewer: Viewer, waitings: readonly Waiting[]): OpenQuestion[] {
  return waitings
    .flatMap((waiting) =>
      waiting.questions.map((question, index) => ({ id: idOf(waiting, question, index), question, waiting })),
    )
    .filter(({ question }) => viewer.role === "gm" || question.hero !== undefined);
}

/** The question with this id or, given none, the first that the viewer may answer, by preference one that `fits`. */
export function questionToAnswer(
  viewer: Viewer,
  waitings: readonly Waiting[],
  id: string | undefined,
  fits: (question: Question) => boolean = () => true,
): OpenQuestion {
  const open = questionsFor(viewer, waitings).filter((each) => id === undefined || each.id === id);
  const mine = open.filter(({ question }) => speaksFor(viewer, question.hero));
  const found = mine.find(({ question }) => fits(question)) ?? mine[0];
  if (found) return found;
  if (open.length > 0)
    throw new Refusal("not-allowed", "That question is someone else's. Its hero's player or the GM can answer it.");
  if (id !== undefined) throw new Refusal("stale", "That question has already been answered or taken back.");
  throw new Refusal("not-now", viewer.role === "gm" ? "No question is open." : "No question is open for you.");
}

/** Turns down a command that would cut across a waiting one. */
export function blockedBy(viewer: Viewer, waiting: Waiting, world: World): Refusal {
  const [open] = questionsFor(viewer, [waiting]);
  if (!open) return new Refusal("not-now", "The GM is in the middle of something. Try again in a moment.");
  const remedy =
    viewer.role === "gm"
      ? `Answer it${open.question.kind === "roll" ? ", have the app roll it," : ""} or cancel it first.`
      : "It needs its answer first.";
  const { question } = open;
  const roller = world.state.heroes.find(({ id }) => id === question.hero)?.name ?? "the GM";
  const asked =
    question.kind === "roll" ? `${roller} is to roll ${question.dice} (${question.prompt}).` : question.prompt;
  return new Refusal("not-now", `A question is open: ${asked}\n${remedy}`, { question: open.id });
}
