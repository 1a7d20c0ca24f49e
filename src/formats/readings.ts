// What a file can leave open, and how the GM settles it. This file is light enough for any front end to load at once.
import { Refusal } from "../dice/index.ts";
import { findNamed } from "../kernel/index.ts";

export const DOUBTS = {
  content: { label: "This is", ways: { heroes: "a party", table: "a roll table" } },
  top: { label: "The first line is", ways: { header: "a header", row: "a row" } },
  numbers: { label: "The leading numbers are", ways: { rolls: "rolls", quantities: "quantities" } },
  abilities: { label: "The abilities are", ways: { scores: "scores", modifiers: "modifiers" } },
  decimals: { label: "Decimals follow", ways: { "decimal-point": "a point", "decimal-comma": "a comma" } },
} as const;

export type Doubt = keyof typeof DOUBTS;
type Way<D extends Doubt> = D extends Doubt ? keyof (typeof DOUBTS)[D]["ways"] : never;
export type ReadAs = Way<Doubt>;

/** One doubt that a file raised, and the way that it was read, if there was anything to go by. */
export interface Reading {
  readonly doubt: Doubt;
  readonly as?: ReadAs;
}

export function waysOf(doubt: Doubt): { readonly id: ReadAs; readonly label: string }[] {
  return Object.entries(DOUBTS[doubt].ways).map(([id, label]) => ({ id: id as ReadAs, label }));
}

const WAYS = (Object.keys(DOUBTS) as Doubt[]).flatMap((doubt) => waysOf(doubt).map(({ id }) => ({ doubt, id })));
export const READ_AS: readonly ReadAs[] = WAYS.map(({ id }) => id);

/** The GM's word on one file, and the doubts that reading it has raised so far. */
export class Readings {
  readonly #told = new Map<Doubt, ReadAs>();
  readonly #raised = new Map<Doubt, Reading>();

  constructor(readAs: readonly string[] = []) {
    for (const name of readAs) {
      const { doubt, id } = findNamed("reading", name, WAYS, (way) => way.id);
      const other = this.#told.get(doubt) ?? id;
      if (other !== id) throw new Refusal("bad-input", `A file cannot be read as both ${other} and ${id}. Choose one.`);
      this.#told.set(doubt, id);
    }
  }

  get raised(): Reading[] {
    return [...this.#raised.values()];
  }

  told<D extends Doubt>(doubt: D): Way<D> | undefined {
    return this.#told.get(doubt) as Way<D> | undefined;
  }

  raise(reading: Reading): void {
    if (!this.#raised.has(reading.doubt)) this.#raised.set(reading.doubt, reading);
  }

  /** Raises the doubt, and gives the GM's word or else the guess. */
  settle<D extends Doubt>(doubt: D, guess?: Way<D>): Way<D> | undefined {
    const as = this.told(doubt) ?? guess;
    this.raise({ doubt, as });
    return as;
  }
}
