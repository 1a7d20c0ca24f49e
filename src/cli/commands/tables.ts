// Bringing heroes and tables in, looking at the tables, and taking one out.
import { basename } from "node:path";
import { Refusal } from "../../dice/index.ts";
import { EXPORT_FORMATS, EXPORT_NAMES, type ExportFormat } from "../../formats/export-formats.ts";
import { DOUBTS, READ_AS, type Reading, waysOf } from "../../formats/readings.ts";
import { findNamed, listOf, readNumber, rowChances } from "../../kernel/index.ts";
import type { Ask, ImportPreview } from "../../requests/index.ts";
import type { Imported } from "../../rules/index.ts";
import { readBytes, readStandardInput, saveText } from "../files.ts";
import { importLines, tableLines, tableListLines } from "../print/tables.ts";
import { paragraph } from "../print/terminal.ts";
import type { Cli } from "../registry.ts";
import type { Session } from "../session.ts";

const group = "Your own tables";

interface ImportOptions {
  readonly preview?: boolean;
  readonly replace?: string;
  readonly readAs?: string;
  readonly keepBoth?: boolean;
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

async function importFile(session: Session, file: string, options: ImportOptions): Promise<void> {
  const { preview, replace, keepBoth } = options;
  const ways = options.readAs?.split(",") ?? [];
  const readAs = ways.map((way) => findNamed("reading", way, READ_AS, (each) => each));
  const { decodeText, FILE_LIMITS, readFile, readingsIn } = await import("../../formats/index.ts");
  const text = decodeText(file === "-" ? await readStandardInput(FILE_LIMITS.size) : readBytes(file, FILE_LIMITS.size));
  const fileName = file === "-" ? "" : basename(file);
  const bring = (ask: Ask): Promise<Pick<ImportPreview, "result" | "lines" | "notes" | "readings">> =>
    preview ? ask("preview-import", { text, fileName, replace, readAs, keepBoth }) : store(ask);
  const store = async (ask: Ask): ReturnType<typeof bring> => {
    const { heroes, tables, ...read } = readFile(text, fileName, readAs);
    const input = { heroes, tables, replace, keepBoth };
    const { result, lines } = await ask("act", { act: { do: "run", command: "import", input } });
    const imported = result as Imported;
    return {
      ...read,
      notes: [...read.notes, ...imported.notes],
      result: imported,
      lines: lines.map((line) => line.text),
    };
  };
  const { result, lines, notes, readings } = await session.withCampaign(bring).catch((error: unknown) => {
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
  session.show({ ...result, notes, readings }, () => [
    ...importLines(result, lines, notes, preview === true),
    ...readingLines(readings, readAs),
    preview
      ? paragraph("This is a preview: nothing was imported.", "bold")
      : paragraph('"undo" takes it all back.', "dim"),
  ]);
}

/** The one named or, failing that, the one that the file's ending stands for. */
function formatFor({ format, out }: { format?: string; out?: string }): ExportFormat {
  if (format !== undefined) return findNamed("format", format, EXPORT_NAMES, (name) => name);
  return EXPORT_NAMES.find((name) => out?.toLowerCase().endsWith(`.${EXPORT_FORMATS[name].ending}`)) ?? "markdown";
}

export function addTableCommands(cli: Cli): void {
  cli
    .command("import <file>", {
      group,
      help: "Bring in heroes or tables. It reads Foundry actors and RollTables, D&D Beyond and Shadowdarklings characters, 5etools tables, CSV, TSV, Markdown, HTML and pasted text; - is standard input.",
      examples: [
        "import party.csv",
        "import notes.md --preview",
        "import loot.txt --read-as quantities",
        'import events.csv --replace "Carousing Events"',
      ],
    })
    .option("--preview", "show what was read, and store nothing")
    .option("--replace <table>", "put the file's one table in this table's place")
    .option("--keep-both", "where a table's name is taken, number the new one and keep the old")
    .option("--read-as <ways>", `settle what the file leaves open: ${READ_AS.join(", ")}`)
    .action((file: string, options: ImportOptions) => importFile(cli.session(), file, options));

  cli
    .command("tables [name]", {
      group,
      help: "List the tables, or show one with each row's chance.",
      examples: ["tables", 'tables "Minor Wild Magic"'],
    })
    .option("--modifier <n>", "show the chances with this added; by default, with what the rules add")
    .action(async (name: string | undefined, options: { modifier?: string }) => {
      const session = cli.session();
      if (name === undefined) {
        const tables = await session.withCampaign((ask) => ask("tables", {}));
        return session.show({ tables }, () => tableListLines(tables));
      }
      const table = await session.withCampaign((ask) => ask("table", { table: name }));
      const modifier =
        options.modifier === undefined ? undefined : readNumber(options.modifier, "The modifier", -1000, 1000);
      const shown =
        modifier === undefined ? table : { ...table, chances: rowChances(table.dice, table.rows, modifier) };
      session.show(shown, () => tableLines(shown, modifier));
    });

  cli
    .command("export <table>", {
      group,
      help: "Write a table for another program, and name what that program has no place for.",
      examples: ['export "Carousing Events" --format foundry --out events.json', "export Weather"],
    })
    .option("--format <format>", `${EXPORT_NAMES.join(", ")}; by default, by the file's ending, or else markdown`)
    .option("--out <file>", "by default, standard output")
    .option("--force", "replace the file if it exists")
    .action(async (table: string, options: { format?: string; out?: string; force?: boolean }) => {
      const session = cli.session();
      const [format, file] = [formatFor(options), options.out];
      const { text, dropped } = await session.withCampaign((ask) => ask("export", { table, format }));
      const losses = dropped.map((loss) => paragraph(`Dropped: ${loss}.`, "yellow"));
      if (file === undefined) {
        session.show({ format, text, dropped }, () => [text.trimEnd()]);
        if (!session.globals.json) for (const loss of losses) process.stderr.write(`${loss}\n`);
        return;
      }
      saveText(file, text, options.force);
      session.show({ format, file, dropped }, () => [paragraph(`Written to ${file}.`), ...losses]);
    });
}
