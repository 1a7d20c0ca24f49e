import { readNumber } from "../../kernel/index.ts";
import { USUAL_EVENINGS } from "../../requests/index.ts";
import { saveText } from "../files.ts";
import { paragraph } from "../print/terminal.ts";
import type { Cli } from "../registry.ts";

interface Options {
  readonly players?: boolean;
  readonly chat?: boolean;
  readonly last: string;
  readonly all?: boolean;
  readonly out?: string;
  readonly force?: boolean;
}

export function addRecapCommand(cli: Cli): void {
  cli
    .command("recap", {
      group: "Looking",
      help: "Tell the story as prose to keep, in Markdown.",
      examples: ["recap", "recap --players --out tuesday.md", "recap --chat --last 1"],
    })
    .option("--players", "the version with no secrets")
    .option("--chat", "the players' version, as plain text for the group's chat")
    .option("--last <n>", "how many evenings", String(USUAL_EVENINGS))
    .option("--all", "every evening")
    .option("--out <file>", "by default, standard output")
    .option("--force", "replace the file if it exists")
    .action(async ({ players, chat, last, all, out, force }: Options) => {
      const session = cli.session();
      const evenings = all ? Number.MAX_SAFE_INTEGER : readNumber(last, "--last", 1, 1e9);
      const recap = await session.withCampaign((ask) => ask("recap", { players: players || chat, evenings }));
      const text = (chat && recap.chat) || recap.markdown;
      if (out !== undefined) saveText(out, text, force);
      session.show(recap, () => [paragraph(out === undefined ? text.trimEnd() : `Written to ${out}.`)]);
      if (recap.earlier && !session.globals.json)
        process.stderr.write("Earlier evenings are left out: --all has them.\n");
    });
}
