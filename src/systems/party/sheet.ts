// Adding, correcting and removing heroes.
import { defineCommand, field, listOf, Refusal, Roster } from "../../system.ts";

const { name: NAME, ...SHEET } = Roster.fields;

export const add = defineCommand({
  id: "add",
  title: "Add a hero",
  help: "Add a hero. Only the name is needed: the rest starts at level 1, scores of 10 and 10 HP.",
  examples: ["add Ada", "add Bo --level 3 --con 14 --hp 7/22 --gold 40 --tag bard"],
  who: "gm",
  edits: true,
  input: Roster.fields,
  inputIn: Roster.fieldsIn,
  run(play, { name, ...sheet }) {
    const hero = new Roster(play).add(name, sheet);
    play.note(`${name} ${sheet.guest ? "pulls up a stool" : "joins the party"}.`, { hero });
    return { hero };
  },
});

export const edit = defineCommand({
  id: "edit",
  title: "Correct a sheet",
  help: "Change what a hero's sheet says. Whatever you leave out stays as it is.",
  examples: ["edit Ada --hp 7", "edit Bo --level 4 --bonus wis-save=5,stealth=7"],
  who: "player",
  suits: () => true,
  edits: true,
  input: {
    hero: field.hero({ dead: true }),
    name: field.text({ label: "New name", max: NAME.form.max }).optional(),
    ...SHEET,
  },
  inputIn: add.inputIn,
  run(play, { hero, name, ...sheet }) {
    const was = play.name(hero);
    const values = new Roster(play).edit(hero, sheet, name);
    if (values.length === 0 && !name)
      throw new Refusal("bad-input", "Nothing was given to change. Give a value, such as HP or level.");
    if (name) play.note(`${was} now goes by ${name}.`, { hero });
    if (values.length > 0) play.note(`${play.name(hero)}: ${listOf(values)}.`, { hero });
  },
});

export const remove = defineCommand({
  id: "remove",
  title: "Remove a hero",
  help: "Take a hero out of the campaign. Their part in the story stays, and undo brings them back.",
  examples: ["remove Ada"],
  who: "gm",
  suits: () => true,
  input: { hero: field.hero({ dead: true }) },
  run(play, { hero }) {
    play.note(`${play.name(hero)} leaves the table.`);
    play.record({ type: "hero-removed", hero });
  },
});
