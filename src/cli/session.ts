import { findCampaign, type Shelf } from "../campaign/index.ts";
import type { System } from "../kernel/index.ts";
import type { Ask } from "../requests/index.ts";
import { print, printJson } from "./print/terminal.ts";
import { reach } from "./reach.ts";

/** The options that every command takes. */
export interface Globals {
  readonly campaign?: string;
  readonly json?: boolean;
  readonly dice?: string;
  readonly choose?: string;
  readonly seed?: string;
  readonly as?: string;
  readonly askDice?: boolean;
  readonly why?: boolean;
}

/** One run of the program: where its campaign is, who is asking, and how they want it said. */
export class Session {
  readonly shelf: Shelf;
  readonly systems: readonly System[];
  readonly globals: Globals;
  #name: string | undefined;

  constructor(shelf: Shelf, systems: readonly System[], globals: Globals) {
    this.shelf = shelf;
    this.systems = systems;
    this.globals = globals;
  }

  get interactive(): boolean {
    return !this.globals.json && process.stdin.isTTY && process.stdout.isTTY;
  }

  /** Holds the campaign for as long as `work` takes, so never prompt inside it. */
  async withCampaign<T>(work: (ask: Ask) => Promise<T>): Promise<T> {
    this.#name ??= await findCampaign(this.shelf, this.globals.campaign);
    const { ask, close } = reach(this.shelf, this.systems, this.#name, this.globals.as);
    try {
      return await work(ask);
    } finally {
      await close();
    }
  }

  /** Prints the data with `--json`, and otherwise the lines. */
  show(data: unknown, lines: () => readonly string[]): void {
    if (this.globals.json) printJson(data);
    else print(lines());
  }
}
