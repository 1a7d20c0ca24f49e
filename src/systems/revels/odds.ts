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
import { CHART, revelDuration, rollRevel } from "./chart.ts";

export const revelOdds = defineOdds({
  id: "revel",
  help: "The boons that one reveller may win in this long.",
  examples: ["odds revel 3mo"],
  standalone: true,
  input: { duration: revelDuration },
  answer(_, { duration }, solver) {
    const won = solver.outcomes((chance) => rollRevel(chance, duration).line?.boons ?? 0);
    const most = Math.max(...won.map(([boons]) => boons));
    const counts = [0, ...CHART.map(({ boons }) => boons)].filter((boons) => boons <= most);
    const boons = byKind(won, counts, Number);
    const mean = meanOf(boons, Number);
    const best = chanceOf(boons, (count) => count === most);
    return {
      title: `A revel of ${formatDuration(duration)}`,
      phrase: `${inWords(best)} for ${counted(most, "boon")}`,
      lines: [
        `Boons for each reveller: ${roughly(mean)} on average, and at least one ${percent(chanceOf(boons, Boolean))} of the time.`,
      ],
      charts: [chartOf("What one reveller wins", boons, (count) => (count === 0 ? "Nothing" : counted(count, "boon")))],
      figures: { outcomes: Object.fromEntries(boons), mean },
    };
  },
});
