// Bringing heroes and tables in, looking at the tables, and taking one out.
import { basename } from "node:path";
import { EXPORT_FORMATS, EXPORT_NAMES, type ExportFormat } from "../../formats/export-formats.ts";
import { findNamed } from "../../kernel/index.ts";
import type { Imported } from "../../rules/index.ts";
import { readBytes, readStandardInput, saveText } from "../files.ts";
import { importLines, tableLines, tableListLines } from "../print/tables.ts";
import { paragraph } from "../print/terminal.ts";
import type { Cli } from "../registry.ts";
import type { Session } from "../session.ts";

const group = "Your own tables";

async function importFile(
  session: Session,
  file: string,
  { preview, replace }: { preview?: boolean; replace?: string },
): Promise<void> {
  const { decodeText, FILE_LIMITS, readFile } = await import("../../formats/index.ts");
  const text = decodeText(file === "-" ? await readStandardInput(FILE_LIMITS.size) : readBytes(file, FILE_LIMITS.size));
  const fileName = file === "-" ? "" : basename(file);
  if (preview) {
    const { result, notes, lines } = await session.withCampaign((ask) =>
      ask("preview-import", { text, fileName, replace }),
    );
    return session.show({ ...result, notes }, () => [
      ...importLines(result, lines, notes, true),
      paragraph("This is a preview: nothing was imported.", "bold"),
    ]);
  }
  const { heroes, tables, notes } = readFile(text, fileName);
  const act = { do: "run", command: "import", input: { heroes, tables, replace } } as const;
  const { result, lines } = await session.withCampaign((ask) => ask("act", { act }));
  const said = lines.map((line) => line.text);
  session.show({ ...(result as Imported), notes }, () => [
    ...importLines(result as Imported, said, notes, false),
    paragraph('"undo" takes it all back.', "dim"),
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
      help: "Bring in heroes or tables. It reads Foundry actors and RollTables, D&D Beyond characters, CSV, TSV, Markdown and pasted text; - is standard input.",
      examples: ["import party.csv", "import notes.md --preview", 'import events.csv --replace "Carousing Events"'],
    })
    .option("--preview", "show what was read, and store nothing")
    .option("--replace <table>", "put the file's one table in this table's place")
    .action((file: string, options: { preview?: boolean; replace?: string }) =>
      importFile(cli.session(), file, options),
    );

  cli
    .command("tables [name]", {
      group,
      help: "List the tables, or show one with each row's chance.",
      examples: ["tables", 'tables "Minor Wild Magic"'],
    })
    .action(async (name: string | undefined) => {
      const session = cli.session();
      if (name === undefined) {
        const tables = await session.withCampaign((ask) => ask("tables", {}));
        return session.show({ tables }, () => tableListLines(tables));
      }
      const table = await session.withCampaign((ask) => ask("table", { table: name }));
      session.show(table, () => tableLines(table));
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
