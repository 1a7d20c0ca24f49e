import { join } from "node:path";
import { Option } from "commander";
import { Refusal } from "../../dice/index.ts";
import { chooseCampaign } from "../../host/campaigns.ts";
import { readNumber } from "../../kernel/index.ts";
import type { Links } from "../../server/addresses.ts";
import { homeFolder } from "../../storage/home.ts";
import { HomeShelf } from "../home-shelf.ts";
import { heading, paint, paragraph } from "../print/terminal.ts";
import type { Cli } from "../registry.ts";
import { serveOnline } from "./serve-online.ts";
import { type ManyGmsFlags, serveOpen } from "./serve-open.ts";

interface Options extends ManyGmsFlags {
  readonly port?: string;
  readonly lan?: boolean;
  readonly tunnel?: boolean;
  readonly host?: readonly string[];
  /** Whether to open a browser. */
  readonly open: boolean;
  readonly manyGms?: boolean;
}

/** `--open` is no opposite of `--no-open`, and the two may be given together. */
class ManyGms extends Option {
  override attributeName(): string {
    return "manyGms";
  }
}

function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Under npm, Ctrl+C arrives twice. */
function stopOnSignal(stop: () => Promise<void>): void {
  void new Promise((heard) => ["SIGINT", "SIGTERM", "SIGHUP"].map((signal) => process.on(signal, heard)))
    .then(stop)
    .finally(() => process.exit());
}

/** The link is printed too, so a computer with no browser loses nothing. */
async function openPage(url: string): Promise<void> {
  const { default: open } = await import("open");
  const browser = await open(url).catch(() => undefined);
  browser?.on("error", () => {});
}

async function serve(cli: Cli, options: Options): Promise<void> {
  const session = cli.session();
  const home = homeFolder();
  const port = options.port === undefined ? undefined : readNumber(options.port, "The port", 0, 65535);
  const dist = join(import.meta.dirname, "..");
  const where = { home, dist, systems: session.systems, port, lan: options.lan, hosts: options.host };
  if (options.manyGms && options.tunnel)
    throw new Refusal("bad-input", "A tunnel's address changes, and GMs' links must last. Use --open with --host.");
  if (options.manyGms) return serveOpen(session, where, options, stopOnSignal);
  if (options.code !== undefined || options.quota)
    throw new Refusal("bad-input", "--code and --quota are for a server of many GMs. Add --open.");
  const announce = async ({ gmUrl, joinUrl }: Links, title: string, notes: readonly string[]): Promise<void> => {
    session.show({ gmUrl, joinUrl }, () => [
      heading(title),
      paint(undefined, `  The GM's page:  ${gmUrl}\n  For players:    ${joinUrl}\n`),
      ...notes.map((note) => paragraph(note, "dim")),
    ]);
    if (options.open && !session.globals.json) await openPage(gmUrl);
  };

  const systems = session.systems.map(({ id }) => id);
  const running = (await new HomeShelf(home).tellServer("links", { systems }))?.reply as Links | undefined;
  if (running && (port !== undefined || options.lan || options.host)) {
    const taken = new URL(running.gmUrl).port;
    throw new Refusal(
      "busy",
      `Small Hours is already running on port ${taken}, with these campaigns. Stop it first, or run "smallhours" to open its page.`,
    );
  }
  if (running && options.tunnel)
    throw new Refusal("busy", 'Small Hours is already running. On its page, tap Invite and then "Play online".');
  if (running) return announce(running, "Small Hours is already running", []);

  if (session.globals.campaign !== undefined)
    await chooseCampaign(session.shelf, { do: "use-campaign", name: session.globals.campaign });
  const { startServer } = await import("../../server/index.ts");
  const server = await startServer(where);
  stopOnSignal(server.stop);
  if (options.tunnel && session.globals.json) return serveOnline(session, server);
  await announce(server.links, "Small Hours is running", [
    server.open
      ? "Phones on this network can join."
      : `Only this computer ${options.tunnel ? "and the tunnel " : ""}can connect, until you tap "Let phones join".`,
    `Campaigns are saved in ${home} as you play. Press Ctrl+C to stop.`,
  ]);
  if (options.tunnel) await serveOnline(session, server);
}

export function addServeCommand(cli: Cli): void {
  cli
    .command("serve", {
      group: "Campaigns",
      help: "Open the table: the GM's page, players' phones and a shared screen. With no command, this is what runs.",
      examples: [
        "serve",
        "serve --lan --port 8080",
        "serve --tunnel",
        "serve --host https://table.example.org --no-open",
        "serve --open --host https://tables.example.org --quota gms=200",
      ],
    })
    .option("--port <n>", "by default 7420, or the next that is free; 0 takes any")
    .option("--lan", "let phones on this network join")
    .option("--tunnel", "a link for players elsewhere, through Cloudflare's network; it needs cloudflared")
    .option("--host <name>", "another name to answer to, for a proxy or a tunnel", repeated)
    .option("--no-open", "do not open the GM's page")
    .addOption(new ManyGms("--open", "a server for many GMs, each with campaigns of their own"))
    .option("--code <text>", "with --open: an invitation code that new GMs must give; or set SMALLHOURS_CODE")
    .option(
      "--quota <name=n>",
      "with --open: gms, connections, starts, campaigns, megabytes, upload or pages",
      repeated,
    )
    .action((options: Options) => serve(cli, options));
}
