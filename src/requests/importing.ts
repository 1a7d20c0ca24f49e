// What an import would do, and the command that does it. None of it is for players.
import { fairRandom, Refusal } from "../dice/index.ts";
import type { EffectOffer, FileRead, ReadAs } from "../formats/index.ts";
import { type Input, type Line, readInput, runCommand, type World } from "../kernel/index.ts";
import type { Imported } from "../rules/index.ts";

export interface ImportOptions {
  /** It hints at the format, and names a table that has no name of its own. */
  readonly fileName?: string;
  /** The table or pastime whose place the text's one table or pastime takes. */
  readonly replace?: string;
  /** A table whose name is taken, or a pastime whose id is, gets a number, and the older one stays. */
  readonly keepBoth?: boolean;
  /** Settles what the text leaves open. */
  readonly readAs?: readonly ReadAs[];
  /** Which of the preview's `offers` to accept, by number. By default, none. */
  readonly effects?: "all" | readonly number[];
}

export interface ImportPreview extends FileRead {
  /** What accepting it would give, and say. */
  readonly result: Imported;
  readonly lines: readonly string[];
  /** The effects that its rows name. */
  readonly offers: readonly EffectOffer[];
}

/** The command that stores what was read. */
export function importCommand(
  { heroes, tables, pastime }: Pick<FileRead, "heroes" | "tables" | "pastime">,
  { replace, keepBoth }: ImportOptions,
): { command: string; input: Record<string, unknown> } {
  return pastime
    ? { command: "import-pastime", input: { pastime, replace, keepBoth } }
    : { command: "import", input: { heroes, tables, replace, keepBoth } };
}

/** Runs a command on a state that is then thrown away. */
export function dryRun(
  world: World,
  asked: { command: string; input: Record<string, unknown> },
): { result?: unknown; lines: readonly Line[] } {
  const { command } = world.rules.command(asked.command);
  const input = readInput(command.input, asked.input, world) as Input;
  const supply = { random: fairRandom, dice: [], choices: [], speaksFor: () => true, rollsReal: () => false };
  return runCommand(world, command, input, supply, { answers: [], replies: new Map() }, false);
}

/** A pastime that would be refused until the GM says what becomes of theirs is shown beside it. */
function rehearse(world: World, found: FileRead, options: ImportOptions): Pick<ImportPreview, "result" | "lines"> {
  try {
    const { result, lines } = dryRun(world, importCommand(found, options));
    return { result: result as Imported, lines: lines.map((line) => line.text) };
  } catch (error) {
    if (!(found.pastime && error instanceof Refusal && error.code === "name-taken")) throw error;
    return { ...rehearse(world, found, { keepBoth: true }), lines: [error.message] };
  }
}

/** Reads the text and rehearses the import, so that what is shown is what is stored. */
export async function previewImport(world: World, text: string, options: ImportOptions): Promise<ImportPreview> {
  const { readFile, offersIn, withOffers } = await import("../formats/index.ts");
  const read = readFile(text, options.fileName, options.readAs, world);
  const plain = rehearse(world, read, options);
  const offers = offersIn(plain.result.tables);
  const found = { ...read, tables: withOffers(read.tables, offers, options.effects ?? []) };
  const { result, lines } = options.effects ? rehearse(world, found, options) : plain;
  return { ...found, notes: [...found.notes, ...result.notes], result, lines, offers };
}
