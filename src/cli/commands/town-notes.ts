import { join } from "node:path";
import { counted } from "../../kernel/index.ts";
import { saveFolder } from "../files.ts";
import { paragraph } from "../print/terminal.ts";
import type { Cli } from "../registry.ts";

interface Options {
  readonly players?: boolean;
  readonly out?: string;
  readonly force?: boolean;
}

export function addTownNotesCommand(cli: Cli): void {
  cli
    .command("export-town", {
      group: "The town",
      help: "Write a Markdown note for each town, tavern, person and hero, with wiki links, for Obsidian.",
      examples: ["export-town", "export-town --players --out shared-vault"],
    })
    .option("--players", "the version with no secrets")
    .option("--out <folder>", "by default, a folder named after the campaign")
    .option("--force", "replace notes that exist")
    .action(async ({ players, out, force }: Options) => {
      const session = cli.session();
      const { folder: usual, notes } = await session.withCampaign((ask) => ask("town-notes", { players }));
      const folder = out ?? usual;
      const files = notes.map(({ path, text }) => ({ file: join(folder, path), text }));
      saveFolder(files, force);
      session.show({ folder, notes: notes.map(({ path }) => path) }, () => [
        paragraph(`${counted(notes.length, "note")} written to ${folder}.`),
      ]);
    });
}
