// What `import FILE` does.
import { basename } from "node:path";
import { quote, Refusal } from "../../dice/index.ts";
import { DOUBTS, READ_AS, type Reading, waysOf } from "../../formats/readings.ts";
import { findNamed, listOf, parseRange } from "../../kernel/index.ts";
import { type Ask, type ImportPreview, importCommand } from "../../requests/index.ts";
import type { Imported } from "../../rules/index.ts";
import { readBytes, readStandardInput } from "../files.ts";
import { importLines, offerLines, pastimeLines } from "../print/tables.ts";
import { paragraph } from "../print/terminal.ts";
import type { Session } from "../session.ts";

export interface ImportFlags {
  readonly preview?: boolean;
  readonly replace?: string;
  readonly readAs?: string;
  readonly keepBoth?: boolean;
  readonly effects?: string;
}

/** How each doubt was taken, and the option that takes it the other way. */
function readingLines(readings: readonly Reading[], told: readonly string[]): string[] {
  const idle = told.filter((way) => !readings.some(({ as }) => as === way));
  return [
    ...readings.map(({ doubt, as }) => {
      const [taken, other] = waysOf(doubt).sort((way) => (way.id === as ? -1 : 1));
      return paragraph(`${DOUBTS[doubt].label} ${taken?.label}. If not, use --read-as ${other?.id}.`, "yellow");
    }),
    ...idle.map((way) => paragraph(`Nothing in it could be read as ${way}.`, "yellow")),
  ];
}

/** "all", or "1,3-5". */
function readAccepted(typed: string): "all" | number[] {
  if (typed.toLowerCase() === "all") return "all";
  return typed.split(",").flatMap((piece) => {
    const { min, max } = parseRange(piece.trim()) ?? {};
    if (min && max && min > 0 && max <= 10_000) return Array.from({ length: max - min + 1 }, (_, at) => min + at);
    throw new Refusal("bad-input", `--effects takes all, or the preview's numbers as 1,3-5, and not ${quote(typed)}.`);
  });
}

function clashHint({ result }: Pick<ImportPreview, "result">): string {
  return `Add --replace ${result.pastime?.rival?.id} or --keep-both.`;
}

export async function importFile(session: Session, file: string, options: ImportFlags): Promise<void> {
  const { preview, replace, keepBoth } = options;
  const ways = options.readAs?.split(",") ?? [];
  const readAs = ways.map((way) => findNamed("reading", way, READ_AS, (each) => each));
  const { decodeText, FILE_LIMITS, isPastimeText, offersIn, readFile, readingsIn } = await import(
    "../../formats/index.ts"
  );
  const text = decodeText(file === "-" ? await readStandardInput(FILE_LIMITS.size) : readBytes(file, FILE_LIMITS.size));
  const fileName = file === "-" ? "" : basename(file);
  const effects = options.effects === undefined ? undefined : readAccepted(options.effects);
  const isUnsettled = ({ pastime }: Imported): boolean => !!pastime?.rival?.own && !replace && !keepBoth;
  const bring = async (ask: Ask): Promise<ImportPreview> => {
    // Plain tables may be huge, and are stored without a rehearsal.
    const rehearsed = preview || effects || isPastimeText(text, fileName);
    const seen = rehearsed
      ? await ask("preview-import", { text, fileName, replace, readAs, keepBoth, effects })
      : undefined;
    if (seen && preview) return seen;
    if (seen && isUnsettled(seen.result)) throw new Refusal("name-taken", `${seen.lines[0]} ${clashHint(seen)}`);
    const found = seen ?? readFile(text, fileName, readAs);
    const outcome = await ask("act", { act: { do: "run", ...importCommand(found, { replace, keepBoth }) } });
    const result = outcome.result as Imported;
    const notes = seen?.notes ?? [...found.notes, ...result.notes];
    const lines = outcome.lines.map((line) => line.text);
    return { ...found, notes, result, lines, offers: seen?.offers ?? offersIn(result.tables) };
  };
  const { result, lines, notes, readings, offers, pastime, coin } = await session
    .withCampaign(async (ask) => ({ ...(await bring(ask)), coin: (await ask("view", {})).rules.coin }))
    .catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.code !== "bad-input") throw error;
      const others = readingsIn(text, fileName, readAs).flatMap(({ doubt, as }) =>
        waysOf(doubt).filter(({ id }) => id !== as),
      );
      if (others.length === 0) throw error;
      const hint = `To read it another way, use --read-as ${listOf(
        others.map(({ id }) => id),
        "or",
      )}.`;
      throw new Refusal(error.code, `${error.message} ${hint}`);
    });
  session.show({ ...result, notes, readings, offers }, () => [
    ...importLines(result, lines, notes, preview === true, coin),
    ...(pastime ? pastimeLines(pastime) : []),
    ...(isUnsettled(result) ? [paragraph(clashHint({ result }), "yellow")] : []),
    ...offerLines(offers, result.tables, effects),
    ...readingLines(readings, readAs),
    preview
      ? paragraph("This is a preview: nothing was imported.", "bold")
      : paragraph('"undo" takes it all back.', "dim"),
  ]);
}
