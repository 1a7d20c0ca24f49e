import { chanceOf, chartOf, defineOdds, field, inWords } from "../kernel/index.ts";
import { rerollD20 } from "./attempts.ts";

/** The odds on the buttons of the reroll that a failed check offers. */
export const rerollOdds = defineOdds({
  id: "reroll",
  help: "The chance that a failed d20 passes when it is rerolled, with luck or with a boon.",
  examples: ["odds reroll 14", "odds reroll 17 --edge advantage"],
  standalone: true,
  input: {
    face: field.number({ label: "Face", help: "the lowest that passes", min: 1, max: 21, positional: true }),
    edge: field.choice({ label: "Edge", options: ["none", "advantage", "disadvantage"] }).or("none"),
  },
  answer(_, { face, edge }, solver) {
    const [luck = 0, boon = 0] = (["luck", "boon"] as const).map((payment) => {
      const faces = solver.outcomes((chance) => rerollD20(chance, { key: "reroll", label: "Reroll" }, edge, payment));
      return chanceOf(faces, (rolled) => rolled >= face);
    });
    return {
      title: `A reroll that needs ${face} or more${edge === "none" ? "" : `, with ${edge}`}`,
      phrase: `${inWords(luck)} to pass with luck`,
      options: [
        { id: "keep", phrase: "it stays a failure" },
        { id: "luck", phrase: `${inWords(luck)} to pass` },
        { id: "boon", phrase: `${inWords(boon)} to pass` },
      ],
      lines: [],
      charts: [
        chartOf("The chance to pass", [
          ["With luck", luck],
          ["With a boon", boon],
        ]),
      ],
      figures: { luck, boon },
    };
  },
});
