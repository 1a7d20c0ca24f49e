import { type EffectKind, UNCONSCIOUS } from "../../system.ts";

export const hangover: EffectKind = {
  id: "hangover",
  name: "Hangover",
  tags: ["ailment"],
  modifiers: [
    { on: "check", bonus: -3 },
    { on: "save", when: "to-keep-concentration", edge: "disadvantage" },
    { on: "attack", when: "in-sunlight", edge: "disadvantage" },
    { on: "perception", when: "in-sunlight", edge: "disadvantage" },
  ],
  farewell: (name) => `${name}'s hangover lifts.`,
};

export const unconscious: EffectKind = {
  id: "unconscious",
  name: "Unconscious",
  tags: [UNCONSCIOUS],
  farewell: (name) => `${name} comes round.`,
};

export const poisoned: EffectKind = {
  id: "poisoned",
  name: "Poisoned",
  tags: ["ailment"],
  modifiers: [
    { on: "attack", edge: "disadvantage" },
    { on: "check", edge: "disadvantage" },
  ],
  farewell: (name) => `${name} is no longer poisoned.`,
};
