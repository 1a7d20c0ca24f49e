import { inPieces } from "../../formats/chat.ts";
import { readNumber } from "../../kernel/index.ts";
import { USUAL_EVENINGS } from "../../requests/index.ts";
import { saveText } from "../files.ts";
import { paint, paragraph } from "../print/terminal.ts";
import type { Cli } from "../registry.ts";

interface Options {
  readonly players?: boolean;
  readonly chat?: boolean;
  readonly last: string;
  readonly all?: boolean;
  readonly out?: string;
  readonly force?: boolean;
}

function headed(piece: string, index: number, { length }: readonly string[]): string {
  return length > 1 ? `======== Part ${index + 1} of ${length} ========\n${piece}` : piece;
}

export function addRecapCommand(cli: Cli): void {
  cli
    .command("recap", {
      group: "Looking",
      help: "Tell the story as prose to keep, in Markdown.",
      examples: ["recap", "recap --players --out tuesday.md", "recap --chat --last 1"],
    })
    .option("--players", "the version with no secrets")
    .option("--chat", "the players' version, in pieces that each fit a message in the group's chat")
    .option("--last <n>", "how many evenings", String(USUAL_EVENINGS))
    .option("--all", "every evening")
    .option("--out <file>", "by default, standard output")
    .option("--force", "replace the file if it exists")
    .action(async ({ players, chat, last, all, out, force }: Options) => {
      const session = cli.session();
      const evenings = all ? Number.MAX_SAFE_INTEGER : readNumber(last, "--last", 1, 1e9);
      const recap = await session.withCampaign((ask) => ask("recap", { players: players || chat, evenings }));
      const pieces = chat ? inPieces(recap.chat ?? "") : undefined;
      const text = pieces?.map(headed).join("\n\n") || recap.markdown;
      if (out !== undefined) saveText(out, text, force);
      // Folding would change a piece's length, and what begins its lines.
      const shown = chat ? paint(undefined, text) : paragraph(text.trimEnd());
      session.show({ ...recap, pieces }, () => [out === undefined ? shown : paragraph(`Written to ${out}.`)]);
      if (recap.earlier && !session.globals.json)
        process.stderr.write("Earlier evenings are left out: --all has them.\n");
    });
}
