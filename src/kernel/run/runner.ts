import { fairRandom, pool, type Random, throwPool } from "../../dice/index.ts";
import type { Command } from "../contract/system.ts";
import type { HeroId, Json, State } from "../state/state.ts";
import type { World } from "../state/world.ts";
import { type Answer, Answers, Pause, type Question, type Replay, type Supply } from "./answers.ts";
import type { Line } from "./narration.ts";
import { type FollowUp, Play, type Progress } from "./play.ts";
import { actorsOf } from "./viewer.ts";

/** A command's input after reading: JSON, with heroes by id. */
export type Input = { readonly [field: string]: Json | undefined };

export interface Run extends Progress {
  /** The state so far. */
  readonly state: State;
  readonly answers: readonly Answer[];
  readonly actors: readonly HeroId[];
  /** Empty once the command is over. */
  readonly questions: readonly Question[];
  readonly beforeCurtain?: Progress;
  readonly result?: unknown;
  readonly followUp?: FollowUp;
  readonly corrects: boolean;
  readonly rises: boolean;
  readonly issued: Readonly<Record<string, number>>;
}

/** Runs a command from the top, as far as its answers take it. It changes nothing: the run says what would. */
export function runCommand(
  world: World,
  command: Command,
  input: Input,
  supply: Supply,
  replay: Replay,
  paced: boolean,
): Run {
  const answers = new Answers(supply, replay);
  const play = new Play(world.rules, world.state, answers, paced, replay.corrections);
  play.byPlayer = !!replay.by;
  const named = actorsOf(world, command, input);
  const soFar = (): Omit<Run, "answers" | "questions"> => {
    return {
      state: play.finish(),
      corrects: play.corrects,
      rises: play.rises,
      issued: play.issued,
      actors: [...new Set([...named, ...play.actors])],
      ...play.progress(),
    };
  };
  try {
    const result = command.run(play, input);
    return { answers: answers.used, questions: [], result, followUp: play.followUp, ...soFar() };
  } catch (thrown) {
    if (!(thrown instanceof Pause)) throw thrown;
    return { answers: answers.kept(), questions: thrown.questions, beforeCurtain: play.beforeCurtain, ...soFar() };
  }
}

/** Plays a rule to its end on a copy of the world, with these dice and each choice taken by lot, and gives what it said. */
export function playSample(world: World, rule: (play: Play) => void, random: Random = fairRandom): readonly Line[] {
  const supply = { random, dice: [], choices: [], speaksFor: () => true, rollsReal: () => false };
  const replies = new Map<string, string>();
  const command: Command = { id: "sample", title: "", help: "", examples: [], input: {}, who: "gm", run: rule };
  for (let answers: readonly Answer[] = []; ; ) {
    const run = runCommand(world, command, {}, supply, { answers, replies }, false);
    if (run.questions.length === 0) return run.lines;
    answers = run.answers;
    for (const question of run.questions) {
      const options = question.kind === "choice" ? question.options : [];
      replies.set(question.key, options[throwPool(pool(1, options.length), random).sum - 1]?.id ?? "");
    }
  }
}
