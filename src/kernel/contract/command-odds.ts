// Odds for any command that names its outcomes.

import type { World } from "../state/world.ts";
import { chartOf, inWords, type OddsQuestion } from "./odds.ts";
import { byKind } from "./solver.ts";
import type { Command, System } from "./system.ts";

const REMARK = "No luck or boon is spent, and each choice is made for the most gold.";

function questionFor(command: Command, { names, of }: NonNullable<Command["outcomes"]>): OddsQuestion {
  const { id, title, input, examples } = command;
  return {
    id,
    input,
    help: `${title}: the chance of each outcome.`,
    examples: examples.map((example) => `odds ${example}`),
    async answer(world, given, solver) {
      const goldIn = ({ state }: World): number => state.heroes.reduce((sum, { gold }) => sum + gold, 0);
      const { outcomes, means } = await solver.playOut<string | undefined>({
        world,
        start: undefined,
        step: (play) => of(command.run(play, given), play),
        key: () => "",
        finish(after, outcome) {
          const gold = goldIn(after) - goldIn(world);
          return outcome === undefined ? undefined : { outcome, figures: [gold], score: gold };
        },
      });
      const spread = byKind(outcomes, [...new Set([...names, ...outcomes.map(([name]) => name)])], String);
      const [[first, chance] = ["", 0]] = spread;
      return {
        title,
        phrase: `${inWords(chance)} for ${first}`,
        lines: [REMARK],
        charts: [chartOf("How it goes", spread)],
        figures: { outcomes: Object.fromEntries(spread), meanGold: means[0] },
      };
    },
  };
}

/** The questions that a system defines, and those of its commands. */
export function oddsOf({ odds = [], commands }: System): OddsQuestion[] {
  return [...odds, ...commands.flatMap((command) => (command.outcomes ? questionFor(command, command.outcomes) : []))];
}
