import type { HeroId } from "../state/state.ts";

/** One throw of like dice, as the log keeps it. */
export interface Roll {
  readonly label: string;
  readonly dice: string;
  readonly sum: number;
  /** Absent where the sum was typed in from real dice, and empty for over a hundred dice. */
  readonly faces?: readonly number[];
  readonly hero?: HeroId;
  readonly secret?: boolean;
  readonly featured?: boolean;
  /** Its label only quotes the line that it fills in. */
  readonly blank?: boolean;
  /** What was typed before it was fixed. */
  readonly was?: number;
}

export interface LineStyle {
  /** `story` is read aloud. A `note` is bookkeeping, and a `heading` opens a part of the night. */
  readonly tone?: "story" | "note" | "heading";
  readonly hero?: HeroId;
  /** Only the GM sees it. */
  readonly secret?: boolean;
  /** The arithmetic, for whoever asks. */
  readonly detail?: readonly string[];
  /** Seconds of real time for the app to count down. */
  readonly countdown?: number;
}

/** A sentence or two, with the dice that led to it. */
export interface Line extends LineStyle {
  readonly text: string;
  /** The minute at which it happened. */
  readonly at: number;
  readonly rolls?: readonly Roll[];
  /** How many times it happened, where timers gave one result again and again. */
  readonly times?: number;
  /** The GM reads it aloud now, and players' screens get it later, `retold`. The GM is not told it twice. */
  readonly withheld?: boolean;
  readonly retold?: boolean;
}

/** Whether players see it. */
export function isPublic({ secret, withheld }: Line): boolean {
  return !secret && !withheld;
}

/** A line shows no more dice than this. The entry's answers keep them all. */
const MOST_SHOWN = 64;

function claims({ tone, secret, hero }: Line, roll: Roll): boolean {
  return tone !== "heading" && (roll.secret || !secret) && (!hero || !roll.hero || hero === roll.hero);
}

/** Gathers a command's lines. Dice join the next line that their audience hears, unless it is about another hero. */
export class Narration {
  readonly #lines: Line[] = [];
  #rolls: Roll[] = [];
  #repeats: Map<string, number> | undefined;

  addRoll(roll: Roll): void {
    if (this.#rolls.length < MOST_SHOWN) this.#rolls.push(roll);
  }

  add(line: Omit<Line, "rolls">): void {
    const rolls = this.#rolls.filter((roll) => claims(line, roll));
    if (rolls.length > 0) this.#rolls = this.#rolls.filter((roll) => !claims(line, roll));
    const sameness = `${line.secret === true} ${line.text}`;
    const index = this.#repeats?.get(sameness) ?? this.#lines.length;
    const earlier = this.#lines[index];
    this.#repeats?.set(sameness, index);
    if (earlier) this.#lines[index] = { ...earlier, times: (earlier.times ?? 1) + 1 };
    else this.#lines.push(rolls.length > 0 ? { rolls: rolls, ...line } : line);
  }

  /** Within `tell`, a repeated result shares the line of its first telling. */
  sharingLines(tell: () => void): void {
    const outer = this.#repeats;
    this.#repeats ??= new Map();
    tell();
    this.#repeats = outer;
  }

  /** Keeps what `tell` says from players, and gives the lines that they are owed. */
  withholding(at: number, tell: () => void): Line[] {
    const from = this.#lines.length;
    tell();
    const told = this.lines(at).slice(from);
    this.#lines.splice(from, told.length, ...told.map((line) => (line.secret ? line : { ...line, withheld: true })));
    this.#rolls = [];
    return told.filter(isPublic);
  }

  retell(lines: readonly Line[]): void {
    for (const line of lines) this.#lines.push({ ...line, retold: true });
  }

  /** Everything so far. Dice that no line has claimed stand on a line without text. */
  lines(at: number): Line[] {
    if (this.#rolls.length === 0) return [...this.#lines];
    const secret = this.#rolls.every((roll) => roll.secret);
    return [...this.#lines, { text: "", at, rolls: [...this.#rolls], ...(secret && { secret }) }];
  }
}
