// What the succubus wants, and when she comes again.
import { type Ideas, type RowRule, TownScene } from "../../system.ts";

export const HER_WANTS: Ideas = {
  id: "sleep.her-wants",
  decks: [
    [
      "She wants a holy relic carried out of its shrine, just for one night.",
      "She wants to be invited, by name, into the house of somebody powerful.",
      "She wants the wizard who binds her found, and his book burned.",
      "She wants a companion's true name, and will trade a useful secret for it.",
      "She wants one memory a visit, starting with the happy ones.",
      "She wants a rival of her own kind lured into the open.",
    ],
    [
      "If refused, she takes the night's rest, and tries again in a week.",
      "If refused, she visits somebody at home, wearing the hero's face.",
      "She cannot cross salt, and will be hurt that it was thought of.",
      "She is solid enough by now to be fought, and knows it.",
    ],
  ],
};

export const nightVisitor: RowRule = {
  id: "sleep.visitor",
  tell(play, told) {
    new TownScene(play, told).promise({
      label: "The succubus who marked {hero} comes again.",
      days: [7, 21],
      anywhere: true,
      ideas: HER_WANTS,
      lines: ["{hero} wakes to a smell of struck flint, and this time the blanket is warm on both sides."],
    });
  },
};
