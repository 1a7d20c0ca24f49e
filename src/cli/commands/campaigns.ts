import { type Act, findCampaign, firstCommit, shelve } from "../../campaign/index.ts";
import { DEFAULT_GAME } from "../../games/index.ts";
import { gameNamed, gamesOf, listOf, namesIn } from "../../kernel/index.ts";
import { paint, paragraph } from "../print/terminal.ts";
import type { Cli } from "../registry.ts";
import { scratchSession } from "../scratch.ts";
import { Session } from "../session.ts";

const group = "Campaigns";

function actAll(session: Session, acts: readonly Act[]): Promise<void> {
  return session.withCampaign(async (ask) => {
    for (const act of acts) await ask("act", { act });
  });
}

function nextStep(party: readonly string[], sample: boolean): string {
  if (party.length > 0)
    return `The party: ${party.join(", ")}. Try "carouse", or fill in a sheet with "edit NAME --level 3 --hp 22/22".`;
  return sample ? 'The sample party is here: try "carouse".' : 'Add heroes with "add NAME".';
}

export function addCampaignCommands(cli: Cli): void {
  cli
    .command("new <name>", {
      group,
      help: "Start a campaign, and make it the current one.",
      examples: ["new Tuesdays --sample", 'new "The Barrow" --game osr --party Ada,Bo,Cy,Di'],
    })
    .option(
      "--game <game>",
      listOf(
        gamesOf(cli.systems).map(({ id }) => id),
        "or",
      ),
      DEFAULT_GAME,
    )
    .option("--sample", "begin with four ready-made heroes")
    .option("--party <Ada,Bo>", "begin with heroes of these names")
    .action(async (typed: string, options: { game: string; sample?: boolean; party?: string }) => {
      const session = cli.session();
      const { id: game, name: gameName } = gameNamed(session.systems, options.game);
      const party = namesIn(options.party ?? "");
      const acts: Act[] = party.map((hero) => ({ do: "run", command: "add", input: { name: hero } }));
      if (options.sample) acts.unshift({ do: "run", command: "sample-party" });
      // A rehearsal, so that a name that is refused leaves no campaign behind.
      if (party.length > 0) await actAll(await scratchSession(typed, session.systems, {}), acts);
      const name = await shelve(session.shelf, firstCommit(typed, game));
      if (acts.length > 0) await actAll(new Session(session.shelf, session.systems, { campaign: name }), acts);
      session.show({ name, game }, () => [
        paragraph(`${name} (${gameName}) begins on day 1 at 18:00.`),
        paragraph(nextStep(party, !!options.sample)),
      ]);
    });

  cli
    .command("use <name>", { group, help: "Make a campaign the current one.", examples: ["use Tuesdays"] })
    .action(async (typed: string) => {
      const session = cli.session();
      const name = await findCampaign(session.shelf, typed);
      await session.shelf.use(name);
      session.show({ name }, () => [paint(undefined, `Now playing ${name}.`)]);
    });

  cli.command("campaigns", { group, help: "List the campaigns.", examples: ["campaigns"] }).action(async () => {
    const session = cli.session();
    const [campaigns, current = null] = await Promise.all([session.shelf.names(), session.shelf.current()]);
    const lines = campaigns.map((name) =>
      name === current ? paint("bold", `* ${name}`) : paint(undefined, `  ${name}`),
    );
    session.show({ campaigns, current }, () =>
      lines.length > 0 ? lines : ['There is no campaign yet. Make one with "new NAME --sample".'],
    );
  });
}
