// Looking people up, and the GM's say over them and their ties.

import { defineCommand, type Field, field, quote, Townsfolk } from "../../system.ts";
import { personField, townField } from "./fields.ts";

export const people = defineCommand({
  id: "people",
  title: "People",
  help: "List the people, latest first, or those whom some words fit. Players get only those they have met, and no secret.",
  examples: ["people", "people miller", "people --page 2", "people --as Ada"],
  who: "player",
  looks: true,
  input: {
    search: field.text({ label: "Words", positional: true }).optional(),
    page: field.number({ label: "Page", min: 1, max: 1e6 }).or(1),
  },
  run(play, { search, page }) {
    const found = new Townsfolk(play).list({ search, page });
    if (found.total === 0) play.note(search ? `Nobody fits ${quote(search)}.` : "The party has met nobody yet.");
    else if (found.pages > 1) play.note(`Page ${found.page} of ${found.pages}, of ${found.total} people.`);
    return found;
  },
});

function trait(label: string, help?: string): Field<string | undefined, string | undefined> {
  return field.text({ label, help, max: 300, blank: true }).optional();
}

export const editPerson = defineCommand({
  id: "person",
  title: "Change a person",
  help: "Rename somebody, or change anything about them. Where two share a name, give the number that people shows.",
  examples: ['person "Old Marl" --name "Marl the Elder" --pronouns he', 'person 1 --want "his boat back" --met'],
  who: "gm",
  edits: true,
  input: {
    person: personField("Person", true),
    name: field.text({ label: "New name", max: 60 }).optional(),
    pronouns: field.choice({ label: "Pronouns", options: Townsfolk.pronouns }).optional(),
    role: trait("Role"),
    face: trait("Face", "what anyone can see: with ink on both ears"),
    want: trait("Wants"),
    secret: trait("In secret"),
    story: field.text({ label: "Story", max: 2000, lines: true, blank: true }).optional(),
    town: townField("Home town").optional(),
    met: field.toggle({ label: "Met", help: "players know of them, and they can turn up in scenes" }).optional(),
  },
  run(play, { person, ...to }) {
    const folk = new Townsfolk(play);
    folk.change(person, to);
    play.confide(folk.describe(person));
  },
});

export const tie = defineCommand({
  id: "tie",
  title: "Set a tie",
  help: "Say what somebody is to a hero. The players then know of them.",
  examples: ['tie Ada "Old Marl" friend', 'tie Ada "Old Marl" none'],
  who: "gm",
  edits: true,
  input: {
    hero: field.hero({ dead: true }),
    person: personField("Person", true),
    tie: field.choice({ label: "Tie", positional: true, options: [...Townsfolk.ties, "none"] }),
  },
  suits: () => false,
  run(play, { hero, person, tie }) {
    const folk = new Townsfolk(play);
    const { name } = folk.named(person);
    folk.tie(hero, person, tie === "none" ? undefined : tie);
    if (tie === "none") play.confide(`${name} is nothing to ${play.name(hero)}.`, { tone: "note" });
    else play.note(`${name} is now ${play.name(hero)}'s ${tie}.`, { hero });
  },
});
