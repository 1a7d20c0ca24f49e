import { type EffectKind, luckKit, UNCONSCIOUS } from "../../system.ts";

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

export const boon: EffectKind = {
  id: luckKit.BOON,
  name: "Boon",
  givenBy: "grant-boons",
  farewell: (name) => `${name}'s unspent boons from that revel lapse.`,
  /** Several alike offer one action between them. */
  actions(world, { hero, name, key, tags }) {
    if (!tags.includes("named-boon")) {
      const spend = { label: "Spend a boon on a d20 reroll", command: "reroll", input: { hero, boon: true }, hero };
      return luckKit.nextBoon(world, hero)?.key === key ? [spend] : [];
    }
    const first = world.tagged(hero, "named-boon").find((each) => each.name === name);
    const spend = { label: `Spend ${name}`, command: "spend-boon", input: { hero, benefit: name }, hero };
    return first?.key === key ? [spend] : [];
  },
};
