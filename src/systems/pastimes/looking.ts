// Commands that only tell: one pastime's document, and a sample of play.
import { defineCommand, field, PastimeRules } from "../../system.ts";
import { setOut } from "./playing.ts";
import { allPastimes, documentField, draftField, pastimeField, pastimeNamed } from "./shelf.ts";
import { wishesField } from "./wishes.ts";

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
    const pastime = input.alone ? found : new PastimeRules(found).withItsTables(play);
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
    const rules = new PastimeRules(pastime);
    return { lines: rules.sample(play, rules.terms(play, hero, wishes), setOut) };
  },
});
