// Commands that only tell: one pastime's document, and a sample of play.
import {
  clockHeldBy,
  defineCommand,
  field,
  folded,
  type Pastime,
  type PastimeStep,
  type PastimeTable,
  pastimeKit,
  tableKit,
  type World,
} from "../../system.ts";
import { setOut, topUp } from "./playing.ts";
import { allPastimes, documentField, draftField, pastimeField, pastimeNamed } from "./shelf.ts";
import { wishesField } from "./wishes.ts";

/** The pastime with every table that it rolls, so that it plays the same in another campaign. */
function withItsTables(world: World, pastime: Pastime): Pastime {
  const tables = [...(pastime.tables ?? [])];
  const wanted = (steps: readonly PastimeStep[] = []): string[] =>
    pastimeKit.stepsWithin(steps).flatMap((step) => ("table" in step ? step.table : []));
  const rolledBy = ({ rows }: PastimeTable): string[] =>
    rows.flatMap(({ text, steps }) => [
      ...[text].flat().flatMap((each) => tableKit.tablesRolledBy({ text: each })),
      ...wanted(steps),
    ]);
  const names = [...wanted(pastime.party), ...wanted(pastime.steps), ...tables.flatMap(rolledBy)];
  for (const name of names) {
    const table = world.findTable(name);
    if (!table || world.rules.tables.includes(table) || tables.some((own) => folded(own.name) === folded(name)))
      continue;
    tables.push({ ...pastimeKit.asPastimeTable(table), name });
    names.push(...rolledBy(tables.at(-1) as PastimeTable));
  }
  return tables.length > 0 ? { ...pastime, tables } : pastime;
}

export const showPastime = defineCommand({
  id: "show-pastime",
  title: "Show a pastime",
  help: "Give a pastime's whole document, with the tables that it rolls.",
  examples: ["show-pastime gamble --json"],
  who: "gm",
  looks: true,
  input: {
    pastime: pastimeField,
    alone: field.toggle({ label: "Alone", help: "without the campaign's tables" }).optional(),
    draft: draftField,
  },
  run(play, input) {
    const found = input.draft ?? pastimeNamed(input.pastime, allPastimes(play));
    const pastime = input.alone ? found : withItsTables(play, found);
    for (const text of [pastime.name, pastime.about, pastime.credit]) if (text) play.confide(text);
    return { pastime };
  },
});

export const tryPastime = defineCommand({
  id: "try-pastime",
  title: "Try a pastime",
  help: "Play a sample of a pastime with the app's dice, and keep nothing of it.",
  examples: [],
  who: "gm",
  looks: true,
  input: { pastime: documentField, hero: field.hero(), with: wishesField },
  run(play, { pastime, hero, with: wishes }) {
    const lines = pastimeKit.playSample(play, (sample) => {
      const terms = pastimeKit.termsFor(sample, pastime, hero, wishes, 1);
      topUp(sample, terms);
      setOut(sample, [clockHeldBy(sample) ? { ...terms, minutes: 0 } : terms]);
      pastimeKit.takeTurn(sample, pastime, terms);
    });
    return { lines };
  },
});
