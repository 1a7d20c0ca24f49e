// A house rule that is slow, whatever the machine.
import { defineCommand, defineSystem, field } from "smallhours/system";

const usedSince = (start) => Object.values(process.cpuUsage(start)).reduce((sum, each) => sum + each);

export default defineSystem({
  id: "brooding",
  name: "Brooding",
  about: "The GM thinks.",
  commands: [
    defineCommand({
      id: "brood",
      title: "Brood",
      help: "Use a tenth of a second of the processor.",
      examples: [],
      who: "gm",
      input: { number: field.number({ label: "Which time", min: 1, max: 99 }) },
      run(play, { number }) {
        for (const start = process.cpuUsage(); usedSince(start) < 100_000; );
        play.say(`Brooding ${number}.`);
      },
    }),
  ],
});
