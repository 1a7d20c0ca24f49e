import { Campaign, findCampaign, openCampaign } from "../../campaign/index.ts";
import { Refusal } from "../../dice/index.ts";
import type { DiscordStatus } from "../../host/page-state.ts";
import { homeFolder } from "../../storage/home.ts";
import { readStandardInput } from "../files.ts";
import { HomeShelf } from "../home-shelf.ts";
import { paragraph } from "../print/terminal.ts";
import { serverOrFile } from "../reach.ts";
import type { Cli } from "../registry.ts";
import type { Session } from "../session.ts";

const LARGEST_INPUT = 1e6;

async function discord(session: Session, what: string | undefined): Promise<DiscordStatus & { served: boolean }> {
  const shelf = new HomeShelf(homeFolder());
  const name = await findCampaign(shelf, session.globals.campaign);
  const found = await serverOrFile(
    () => shelf.tellServer("discord", { campaign: name, what }),
    () => openCampaign(shelf, session.systems, name),
  );
  if (!(found instanceof Campaign)) return { ...(found.reply as DiscordStatus), served: true };
  try {
    const { postersIn, runDiscordCommand } = await import("../../server/discord/index.ts");
    return { ...(await runDiscordCommand(await postersIn(shelf.folder)(name, found), what)), served: false };
  } finally {
    await found.close();
  }
}

export function addDiscordCommand(cli: Cli): void {
  cli
    .command("discord [webhook]", {
      group: "Campaigns",
      help: 'Post the story to a Discord channel. Give its webhook, "-" to read that from standard input, "test" or "off". With nothing, it says how posting stands.',
      examples: ["discord https://discord.com/api/webhooks/ID/TOKEN", "discord test", "discord off", "discord"],
    })
    .action(async (typed: string | undefined) => {
      const session = cli.session();
      if (session.globals.as !== undefined) throw new Refusal("not-allowed", "Only the GM can set up Discord.");
      const what = typed === "-" ? new TextDecoder().decode(await readStandardInput(LARGEST_INPUT)) : typed;
      const status = await discord(session, what);
      session.show(status, () => [
        ...(status.test ? [paragraph(status.test.text)] : []),
        paragraph(status.text),
        ...(status.state === "on" && !status.served
          ? [paragraph('Scenes go out while "smallhours" is running.', "dim")]
          : []),
      ]);
    });
}
