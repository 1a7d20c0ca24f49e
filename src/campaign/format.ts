// What is saved. With `State` and `Fact`, these types are the save format: changing one means a new FORMAT.
import { Refusal } from "../dice/index.ts";
import type { Answer, Correction, Fact, HeroId, Input, Line, Progress, Question, State } from "../kernel/index.ts";
import type { PackedThings } from "./packed-things.ts";

export const FORMAT = 2;

export function checkFormat(format: number, what: string): void {
  if (format > FORMAT) {
    throw new Refusal(
      "newer-format",
      `${what} was saved by a newer Small Hours (format ${format}; this one reads ${FORMAT}). Update to open it.`,
    );
  }
}

/** One use of a command. */
export interface Call {
  readonly command: string;
  readonly system: string;
  readonly title: string;
  readonly input: Input;
  /** The heroes of the player who ran it. Absent for the GM. */
  readonly by?: readonly HeroId[];
  readonly answers: readonly Answer[];
  /** Its number among all scenes and, once players have seen something of it, among theirs. Neither is ever reused. */
  readonly scene: { readonly gm: number; readonly open?: number };
  /** Those made to its heroes' sheets while it waited. */
  readonly corrections?: readonly Correction[];
  /** The entry from which it followed at once, with no tap or answer between. */
  readonly follows?: number;
}

/** A place in the story. */
export interface Mark {
  /** The entry's place in the log; 0 before the first. */
  readonly seq: number;
  /** How many entries stand up to here, not counting those undone. */
  readonly depth: number;
  /** How many of those players saw something of. It is the only count that reaches them. */
  readonly told: number;
  readonly revision: number;
}

/** A finished command. */
export interface Entry extends Call, Mark {
  readonly kind: "entry";
  /** The entry that it follows. */
  readonly parent: Mark;
  /** The clock when it began. */
  readonly at: number;
  readonly lines: readonly Line[];
  readonly facts: readonly Fact[];
  /** Where a choice finished it: how it was waiting then, so that undo can put that question again. */
  readonly asked?: Pick<Waiting, "revision" | "asker" | "paced" | "realDice" | "steps">;
}

/** The log only grows: undo appends a retraction, and redo a restoration. */
export type LogRecord =
  Entry | { readonly kind: "retraction" | "restoration"; readonly seq: number; readonly target: number };

/** Who rolls real dice: everyone, nobody, or these heroes by id and `gm`. */
export type RealDice = boolean | readonly string[];

/** A command that has stopped for an answer. */
export interface Waiting extends Call {
  /** The revision at which it began, which names it. */
  readonly revision: number;
  /** Counts the commands that have put a question to a hero, which everyone sees. It names those questions. */
  readonly asker?: number;
  readonly paced: boolean;
  readonly realDice: RealDice;
  readonly actors: readonly HeroId[];
  readonly questions: readonly Question[];
  readonly progress: Progress;
  /** As much of the progress as players may see. */
  readonly shown: Progress;
  /** Its questions that have been answered, which undo takes back one by one. */
  readonly steps: readonly { readonly revision: number; readonly key: string; readonly hero?: HeroId }[];
}

/** What one undo took back. */
export interface Undone {
  readonly title: string;
  /** Oldest first. */
  readonly entries: readonly number[];
  /** All that was waiting before it. */
  readonly waiting: readonly Waiting[];
}

/** Where a campaign stands. It is rewritten by every action, and stays small however long the log is. */
export interface Head {
  readonly format: number;
  readonly name: string;
  /** The game that it began in. */
  readonly game: string;
  /** Rises by one with each commit. */
  readonly revision: number;
  /** The length of the log. */
  readonly records: number;
  readonly tip: Mark;
  readonly waiting: readonly Waiting[];
  /** What redo would bring back, latest last. */
  readonly undone: readonly Undone[];
  /** The tokens of recent actions, so that one sent twice counts once. */
  readonly receipts: readonly string[];
  /** The highest id or scene number of each kind that was ever given out. Undo does not lower it. */
  readonly issued: Readonly<Record<string, number>>;
}

/** The state after an entry. Only a cache: folding the log gives the same. */
export interface Snapshot {
  readonly format: number;
  readonly depth: number;
  readonly seq: number;
  readonly state: Omit<State, "tables" | "things">;
  readonly things: PackedThings;
  /** Tables can be long, so each is named by the entry that saved it. */
  readonly tables: readonly { readonly id: string; readonly entry: number }[];
}

const START: Mark = { seq: 0, depth: 0, told: 0, revision: 0 };

export function firstHead(name: string, game: string): Head {
  return {
    format: FORMAT,
    name,
    game,
    revision: 0,
    records: 0,
    tip: START,
    waiting: [],
    undone: [],
    receipts: [],
    issued: {},
  };
}

export function markOf({ seq, depth, told, revision }: Mark): Mark {
  return { seq, depth, told, revision };
}

/** Whether players saw anything of the entry. */
export function isOpen(entry: Entry): boolean {
  return entry.told > entry.parent.told;
}
