// The systems' commands, made from their definitions.
import { type Command, gamesOf } from "../../kernel/index.ts";
import { declareFields } from "../fields.ts";
import { play } from "../play.ts";
import type { Cli } from "../registry.ts";
import { withOrWithoutCampaign } from "../scratch.ts";

export function addRuleCommands(cli: Cli): void {
  const commands = new Map<string, { command: Command; group: string }>();
  for (const { name, commands: own } of cli.systems) {
    for (const command of own) {
      const needsData = Object.values(command.input).some(({ form }) => form.kind === "data" && form.required);
      if (!needsData && !commands.has(command.id)) commands.set(command.id, { command, group: name });
    }
  }
  for (const { command, group } of commands.values()) {
    const declared = cli.command(command.id, { group, help: command.help, examples: command.examples });
    const gather = declareFields(
      declared,
      Object.assign({}, command.input, ...gamesOf(cli.systems).map((game) => command.inputIn?.(game))),
    );
    declared.action(async () => {
      const session = command.standalone ? await withOrWithoutCampaign(cli.session()) : cli.session();
      await play(session, { do: "run", command: command.id, input: gather() });
    });
  }
}
