// The `odds` commands, made from the systems' questions.
import { type OddsQuestion, oddsOf } from "../../kernel/index.ts";
import { declareFields } from "../fields.ts";
import { oddsLines } from "../print/odds.ts";
import { addCommand, type Cli } from "../registry.ts";
import { withOrWithoutCampaign } from "../scratch.ts";

export function addOddsCommands(cli: Cli): void {
  const questions = new Map<string, OddsQuestion>();
  for (const question of cli.systems.flatMap(oddsOf)) {
    if (!questions.has(question.id)) questions.set(question.id, question);
  }
  const parent = cli.command("odds", {
    group: "Odds",
    help: "Work out exact odds from the rules in force. It rolls nothing and changes nothing.",
    examples: [...questions.values()].flatMap(({ examples }) => examples.slice(0, 1)),
  });
  for (const { id, help, examples, input, standalone } of questions.values()) {
    const declared = addCommand(parent, id, { group: "Questions", help, examples });
    const gather = declareFields(declared, input);
    declared.action(async () => {
      const session = standalone ? await withOrWithoutCampaign(cli.session()) : cli.session();
      const odds = await session.withCampaign((ask) => ask("odds", { question: id, input: gather() }));
      const { figures, ...words } = odds;
      session.show({ ...figures, ...words }, () => oddsLines(odds));
    });
  }
}
