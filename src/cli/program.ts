import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { Unconfirmed } from "../campaign/index.ts";
import { Refusal } from "../dice/index.ts";
import type { System } from "../kernel/index.ts";
import { homeFolder } from "../storage/home.ts";
import { sqliteDriver } from "../storage/sqlite-driver.ts";
import { addBackupCommands } from "./commands/backup.ts";
import { addCampaignCommands } from "./commands/campaigns.ts";
import { addDemoCommand } from "./commands/demo.ts";
import { addDiscordCommand } from "./commands/discord.ts";
import { addHistoryCommands } from "./commands/history.ts";
import { addOddsCommands } from "./commands/odds.ts";
import { addOfflineCommands } from "./commands/offline.ts";
import { addReadingCommands } from "./commands/reading.ts";
import { addRecapCommand } from "./commands/recap.ts";
import { addRuleCommands } from "./commands/rules.ts";
import { addServeCommand } from "./commands/serve.ts";
import { addOperatorCommands } from "./commands/serve-open.ts";
import { addSystemsCommand } from "./commands/systems.ts";
import { addTableCommands } from "./commands/tables.ts";
import { addTownNotesCommand } from "./commands/town-notes.ts";
import { HomeShelf } from "./home-shelf.ts";
import { systemOption, withOwnSystems } from "./own-systems.ts";
import { paragraph } from "./print/terminal.ts";
import { addCommand, type Cli } from "./registry.ts";
import { type Globals, Session } from "./session.ts";

const COMMANDS: readonly ((cli: Cli) => void)[] = [
  addServeCommand,
  addCampaignCommands,
  addBackupCommands,
  addDiscordCommand,
  addOfflineCommands,
  addDemoCommand,
  addSystemsCommand,
  addReadingCommands,
  addRecapCommand,
  addTownNotesCommand,
  addHistoryCommands,
  addTableCommands,
  addRuleCommands,
  addOddsCommands,
  addOperatorCommands,
];

const FIRST_STEPS = `
A first evening:
  smallhours new Tuesdays --party Ada,Bo,Cy,Di
  smallhours carouse
  smallhours status

"smallhours COMMAND --help" has examples.
Campaigns are kept in SMALLHOURS_HOME, or the platform's data folder.`;

function programFor(systems: readonly System[]): Command {
  const program = new Command("smallhours")
    .description("What tabletop heroes do between adventures.")
    .version(version)
    .option("--campaign <name>", "by default, the one last made or chosen")
    .option("--dice <8,17,00>", "real dice, in the order asked: each roll's sum, with no modifier")
    .option("-a, --ask-dice", "ask for real dice")
    .option("--choose <stop,fight>", "answers to choices, in order")
    .option("--seed <n>", "repeatable rolls")
    .option("--as <name>", "see or act as that hero's player")
    .addOption(systemOption())
    .option("--why", "show the arithmetic")
    .option("--json", "one JSON document, and never a prompt")
    .addHelpText("after", FIRST_STEPS)
    .configureHelp({ showGlobalOptions: true, minWidthToWrap: 20, subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: (text, write) => write(paragraph(text)) })
    .showHelpAfterError("Add --help to see what it takes.")
    .exitOverride();
  const cli: Cli = {
    systems,
    command: (usage, help) => addCommand(program, usage, help),
    session: () => new Session(new HomeShelf(homeFolder()), systems, program.opts<Globals>()),
  };
  for (const add of COMMANDS) add(cli);
  // A server that could keep nothing says so now, and not at the GM's first tap.
  program.hook("preAction", (_, command) => void (command.name() === "serve" && sqliteDriver()));
  return program;
}

/** With nothing but options, the program serves. */
function withCommand(program: Command, args: readonly string[]): readonly string[] {
  const known = ["help", "-h", "--help", "-V", "--version", ...program.commands.map((command) => command.name())];
  const bare = (args[0] ?? "-").startsWith("-") && !args.some((arg) => known.includes(arg));
  return bare ? ["serve", ...args] : args;
}

/** Runs a command line, and gives its exit status. */
export async function runProgram(args: readonly string[], systems: readonly System[]): Promise<number> {
  try {
    const program = programFor(await withOwnSystems(systems, args));
    await program.parseAsync(withCommand(program, args), { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    const fault = `Small Hours met a fault of its own, and did not finish: ${error}\nSet SMALLHOURS_DEBUG=1 to see where.`;
    const worded = error instanceof Refusal || error instanceof Unconfirmed;
    process.stderr.write(`${paragraph(worded ? error.message : fault)}\n`);
    if (process.env.SMALLHOURS_DEBUG) console.error(error);
    return 1;
  }
}
