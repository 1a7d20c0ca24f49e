import type { Command } from "../contract/system.ts";
import type { HeroId, Json, State } from "../state/state.ts";
import type { World } from "../state/world.ts";
import { type Answer, Answers, Pause, type Question, type Replay, type Supply } from "./answers.ts";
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
  const named = actorsOf(world, command, input);
  const soFar = (): Omit<Run, "answers" | "questions"> => {
    return {
      state: play.finish(),
      corrects: play.corrects,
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
