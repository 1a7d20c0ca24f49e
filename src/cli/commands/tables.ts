// Bringing heroes, tables and pastimes in, looking at the tables, and taking a table or a pastime out.
import { Refusal } from "../../dice/index.ts";
import { EXPORT_FORMATS, EXPORT_NAMES } from "../../formats/export-formats.ts";
import { READ_AS } from "../../formats/readings.ts";
import { findNamed, readNumber, rowChances } from "../../kernel/index.ts";
import { saveText } from "../files.ts";
import { tableLines, tableListLines } from "../print/tables.ts";
import { paragraph } from "../print/terminal.ts";
import type { Cli } from "../registry.ts";
import { type ImportFlags, importFile } from "./import-file.ts";

const FORMATS = [...EXPORT_NAMES, "pastime"] as const;
const group = "Your own tables";

/** The one named or, failing that, the one that the file's ending stands for. */
function formatFor({ format, out }: { format?: string; out?: string }): (typeof FORMATS)[number] {
  if (format !== undefined) return findNamed("format", format, FORMATS, (name) => name);
  if (/\.ya?ml$/i.test(out ?? "")) return "pastime";
  return EXPORT_NAMES.find((name) => out?.toLowerCase().endsWith(`.${EXPORT_FORMATS[name].ending}`)) ?? "markdown";
}

export function addTableCommands(cli: Cli): void {
  cli
    .command("import <file>", {
      group,
      help: "Bring in heroes, tables or a pastime. It reads a pastime's YAML, Foundry actors and RollTables, D&D Beyond and Shadowdarklings characters, 5etools tables, CSV, TSV, Markdown, HTML and pasted text; - is standard input.",
      examples: [
        "import party.csv",
        "import darts.yaml",
        "import notes.md --preview",
        "import loot.txt --read-as quantities",
        'import events.csv --replace "Carousing Events"',
      ],
    })
    .option("--preview", "show what was read, and store nothing")
    .option("--replace <name>", "put the file's one table or pastime in this one's place")
    .option("--keep-both", "where a name is taken, number the new one and keep the old")
    .option("--effects <numbers>", "accept effects that the rows name: all, or the preview's numbers as 1,3-5")
    .option("--read-as <ways>", `settle what the file leaves open: ${READ_AS.join(", ")}`)
    .action((file: string, options: ImportFlags) => importFile(cli.session(), file, options));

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
      const [table, { rules }] = await session.withCampaign((ask) =>
        Promise.all([ask("table", { table: name }), ask("view", {})]),
      );
      const modifier =
        options.modifier === undefined ? undefined : readNumber(options.modifier, "The modifier", -1000, 1000);
      const shown =
        modifier === undefined ? table : { ...table, chances: rowChances(table.dice, table.rows, modifier) };
      session.show(shown, () => tableLines(shown, rules.coin, modifier));
    });

  cli
    .command("export <name>", {
      group,
      help: "Write a table for another program, and name what that program has no place for. Or write a pastime as one file, with its tables.",
      examples: [
        'export "Carousing Events" --format foundry --out events.json',
        "export Weather",
        "export gamble --format pastime --out gamble.yaml",
      ],
    })
    .option("--format <format>", `${FORMATS.join(", ")}; by default, by the file's ending, or else markdown`)
    .option("--out <file>", "by default, standard output")
    .option("--force", "replace the file if it exists")
    .action(async (name: string, options: { format?: string; out?: string; force?: boolean }) => {
      const session = cli.session();
      const [format, file] = [formatFor(options), options.out];
      const { text, dropped } = await session
        .withCampaign((ask) =>
          format === "pastime" ? ask("export-pastime", { pastime: name }) : ask("export", { table: name, format }),
        )
        .catch((error: unknown) => {
          if (!(error instanceof Refusal && error.code === "not-found") || format === "pastime") throw error;
          throw new Refusal(error.code, `${error.message} For a pastime, add --format pastime.`);
        });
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
