import { countersOf, defineCommand, defineSystem, field, setCounter } from "../../system.ts";
import { importPastime } from "./importing.ts";
import { listPastimes, quotePastime } from "./listing.ts";
import { showPastime, tryPastime } from "./looking.ts";
import { playChoiceOdds, playOdds } from "./odds.ts";
import { endPastime, outingPanel, playPastime, playTurn, underWay } from "./playing.ts";
import { offer, pastimesFor, removePastime, savePastime } from "./shelf.ts";
import { SHIPPED } from "./shipped/index.ts";

const setCount = defineCommand({
  id: "counter",
  title: "Correct a counter",
  help: "Set one of the counts that pastimes keep, for a hero or else for the town that the party is in.",
  examples: ["counter Stress 4 --hero Ada", "counter Heat 0"],
  who: "gm",
  edits: true,
  input: {
    name: field.text({ label: "Counter", positional: true, max: 120 }),
    to: field.number({ label: "To", positional: true, min: 0, max: 1e9, fractions: true }),
    hero: field.hero({ positional: false }).optional(),
  },
  run: (play, { name, to, hero }) => setCounter(play, name, to, hero),
});

export const pastimes = defineSystem({
  id: "pastimes",
  name: "Pastimes",
  about: `A pastime is a document: what it asks for, how long it takes, what it costs, and its steps. The cost is paid first, and a hero who cannot pay is refused. One that takes a night is rolled in the evening, and moves the clock as a night out does. One that takes days is rolled when they are up, and each of their nights is a long rest. Heroes are settled one at a time, in the order named. Gold rounds to 0.01, and XP rounds down.

A failed save, or a failed check with a DC, offers the usual reroll. A pastime's checks always roll high, and where the game has no such skill the check is of its ability. Reputation in the town adds to Charisma checks. No pastime kills.`,
  commands: [
    playPastime,
    playTurn,
    endPastime,
    listPastimes,
    quotePastime,
    offer,
    setCount,
    savePastime,
    importPastime,
    removePastime,
    showPastime,
    tryPastime,
  ],
  odds: [playOdds, playChoiceOdds],
  rulings: SHIPPED.map(({ name, about, credit }) => ({
    kind: "ours",
    topic: name,
    text: [about, credit].filter(Boolean).join(" "),
  })),
  underWay(world) {
    const name = underWay(world)?.pastime.name;
    return name && `${name} is still under way. Play each turn of it, or end it.`;
  },
  listed: (world) => pastimesFor(world, true).map(({ id, name, takes, cost }) => [id, name, takes, cost]),
  panel: outingPanel,
  describeHero(world, hero) {
    const counters = Object.values(countersOf(world, hero));
    return {
      fields: { counters },
      summary: counters.map(({ name, count }) => `${name}: ${count}`).join(", ") || undefined,
    };
  },
});
