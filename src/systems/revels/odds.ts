import {
  byKind,
  chanceOf,
  chartOf,
  counted,
  defineOdds,
  formatDuration,
  inWords,
  meanOf,
  percent,
  roughly,
} from "../../system.ts";
import { linesOf, revelDuration, rollRevel } from "./chart.ts";

export const revelOdds = defineOdds({
  id: "revel",
  help: "The boons that one reveller may win in this long.",
  examples: ["odds revel 3mo"],
  standalone: true,
  input: { duration: revelDuration },
  answer(world, { duration }, solver) {
    const lines = linesOf(world);
    const won = solver.outcomes((chance) => rollRevel(chance, lines, duration).line?.boons ?? 0);
    const most = Math.max(...won.map(([boons]) => boons));
    const counts = [...new Set([0, ...lines.map(({ boons }) => boons)])]
      .filter((boons) => boons <= most)
      .sort((a, b) => a - b);
    const boons = byKind(won, counts, Number);
    const mean = meanOf(boons, Number);
    const best = chanceOf(boons, (count) => count === most);
    return {
      title: `A revel of ${formatDuration(duration)}`,
      phrase: most > 0 ? `${inWords(best)} for ${counted(most, "boon")}` : "too short for any boon",
      lines: [
        `Boons for each reveller: ${roughly(mean)} on average, and at least one ${percent(chanceOf(boons, Boolean))} of the time.`,
      ],
      charts: [chartOf("What one reveller wins", boons, (count) => (count === 0 ? "Nothing" : counted(count, "boon")))],
      figures: { outcomes: Object.fromEntries(boons), mean },
    };
  },
});
