// `serve --open`, and the operator's commands.
import { quote, Refusal } from "../../dice/index.ts";
import { counted } from "../../kernel/index.ts";
import type { ServerOptions } from "../../server/index.ts";
import type { GmFolders, GmSummary } from "../../server/open/folders.ts";
import { homeFolder } from "../../storage/home.ts";
import { HomeShelf } from "../home-shelf.ts";
import { columns, heading, paint, paragraph } from "../print/terminal.ts";
import type { Cli } from "../registry.ts";
import type { Session } from "../session.ts";

export interface ManyGmsFlags {
  readonly code?: string;
  readonly quota?: readonly string[];
}

const LONGEST_CODE = 200;

async function gmFolders(): Promise<GmFolders> {
  return new (await import("../../server/open/folders.ts")).GmFolders(homeFolder());
}

/** Gives whether a server is running. If one is, it has made the removals. */
async function removeThroughServer(folders: GmFolders, ids: readonly string[]): Promise<boolean> {
  return (await new HomeShelf(folders.root).tellServer("remove", { ids })) !== undefined;
}

/** An empty code is refused, since it is likely a variable that was meant to be set. */
function readCode(typed: string | undefined): string | undefined {
  const code = typed?.trim();
  if (code === undefined || (code !== "" && code.length <= LONGEST_CODE)) return code;
  throw new Refusal("bad-input", "An invitation code has from 1 to 200 characters. To let anyone start, give none.");
}

/** `started` is given the way to stop the server, before anyone is told that it runs. */
export async function serveOpen(
  session: Session,
  where: ServerOptions,
  options: ManyGmsFlags,
  started: (stop: () => Promise<void>) => void,
): Promise<void> {
  const { readQuotas, serveAside, sideOrigin, startOpenServer } = await import("../../server/open/index.ts");
  const [quotas, folders, origin] = [readQuotas(options.quota ?? []), await gmFolders(), sideOrigin()];
  if (origin) return serveAside({ folders, quotas, origin, systems: where.systems });
  const code = readCode(options.code ?? process.env.SMALLHOURS_CODE);
  if (await removeThroughServer(folders, [])) {
    const remedy = "Stop it first, or give this one a SMALLHOURS_HOME of its own.";
    throw new Refusal("busy", `A server for many GMs is already running on ${folders.root}. ${remedy}`);
  }
  const { url, port, stop } = await startOpenServer({ ...where, quotas, code });
  started(stop);
  session.show({ url, port }, () => [
    heading("Small Hours is running for many GMs"),
    paint(undefined, `  Visitors start at:  ${url}\n`),
    paragraph(code ? "A new GM needs the invitation code." : "Anyone who reaches it can become a GM.", "dim"),
    paragraph(`Their campaigns are saved in ${folders.root}. Press Ctrl+C to stop.`, "dim"),
  ]);
}

async function summaries(folders: GmFolders): Promise<GmSummary[]> {
  const all = await Promise.all((await folders.ids()).map((id) => folders.summaryOf(id)));
  return all.sort((a, b) => b.changed.localeCompare(a.changed));
}

function tableOf(gms: readonly GmSummary[]): string[] {
  const rows = gms.map((gm) => [
    gm.id,
    (gm.bytes / 2 ** 20).toFixed(1),
    gm.changed.slice(0, 10),
    gm.campaigns.join(", "),
  ]);
  return rows.length > 0 ? columns([["Id", "MB", "Last saved", "Campaigns"], ...rows]) : [];
}

/** Any of a GM's links names the GM too. */
function gmNamed(typed: string, all: readonly GmSummary[]): GmSummary {
  const found = all.find(({ id }) => id === typed || typed.includes(`#key=${id}-`));
  if (found) return found;
  throw new Refusal("not-found", `${quote(typed)} names no GM here, so nobody was removed. "gms" lists their ids.`);
}

export function addOperatorCommands(cli: Cli): void {
  const group = "A server for many GMs";
  cli
    .command("gms", { group, help: "List the GMs of serve --open, latest first.", examples: ["gms"] })
    .action(async () => {
      const folders = await gmFolders();
      const gms = await summaries(folders);
      cli
        .session()
        .show({ gms }, () =>
          gms.length > 0
            ? tableOf(gms)
            : [paragraph(`There is no GM in ${folders.root}. Run this with the server's own SMALLHOURS_HOME.`)],
        );
    });

  cli
    .command("remove-gm [ids...]", {
      group,
      help: "Delete GMs and all of their campaigns, for good. Name each by their id, or by any of their links.",
      examples: ["remove-gm 3f9a1c07b2e4", "remove-gm 3f9a1c07b2e4 --yes", "remove-gm --empty --yes"],
    })
    .option("--empty", "every GM who has no campaign, as after a flood of visitors")
    .option("--yes", "do it; without this, only say what would go")
    .action(async (typed: string[], { empty, yes = false }: { empty?: boolean; yes?: boolean }) => {
      if (typed.length === 0 && !empty) throw new Refusal("bad-input", 'Say whom to remove: "gms" lists their ids.');
      const folders = await gmFolders();
      const all = await summaries(folders);
      const named = typed.map((each) => gmNamed(each, all));
      const gms = all.filter((gm) => named.includes(gm) || (empty && gm.campaigns.length === 0));
      for (const { id } of yes ? gms : []) if (!(await removeThroughServer(folders, [id]))) await folders.remove(id);
      const campaigns = gms.flatMap((gm) => gm.campaigns).length;
      const what = `${counted(gms.length, "GM")} and ${counted(campaigns, "campaign")}`;
      cli
        .session()
        .show({ gms, removed: yes }, () => [
          ...tableOf(named),
          paragraph(yes ? `Removed ${what}.` : `That would remove ${what}, for good. Add --yes to do it.`),
        ]);
    });
}
