import { counted, defineCommand, namedOrParty } from "../../system.ts";
import { describeStage, STAGES, stageOf, stepOf } from "./track.ts";

export const brawl = defineCommand({
  id: "brawl",
  title: "Bar fight advice",
  help: "Get advice on running a fight, given how drunk the party is.",
  examples: ["brawl"],
  who: "gm",
  looks: true,
  input: {},
  run(play) {
    const heroes = namedOrParty(play, []);
    const steps = heroes.map((hero) => stepOf(stageOf(play, hero)));
    const average = steps.reduce((sum, step) => sum + step, 0) / steps.length;
    const stage = STAGES[Math.round(average)] ?? "sober";
    const swap = steps.filter((step) => step >= stepOf("hammered")).length > steps.length / 2;
    const levels = Math.max(0, Math.floor((average - stepOf("hung-over")) / 2));
    const advice = [
      `On average the party is ${describeStage(stage)}. If their opponents have been in the same bar, make them ${describeStage(stage)} too.`,
      swap &&
        "Most of the party is dazed, which makes for a slow fight. Offer a swap: nobody loses actions, and every sober creature gains a move action each round.",
      levels > 0
        ? `If the heroes could not have expected this fight, the drink is hindering terrain: count the encounter as ${counted(levels, "level")} higher. If they could, change nothing.`
        : "They have not drunk enough to change the encounter's level.",
    ].filter((text) => text !== false);
    for (const text of advice) play.confide(text);
    return { stage, swap, levels, advice };
  },
});
