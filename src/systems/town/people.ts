// Looking people up, and the GM's say over them and their ties.

import { defineCommand, type Field, field, type Play, quote, townKit } from "../../system.ts";
import { personField, townField } from "./fields.ts";

function tellCard(play: Play, card: townKit.PersonCard, whole: boolean): void {
  const { id, name, pronouns, looks, town, keeps, ties, history, met } = card;
  const place = [keeps && `keeps ${keeps}`, town && `of ${town}`, met === false && "not yet met"];
  const facts = [looks, ...place, ...ties.map((each) => `${each.name}'s ${each.tie}`)].filter(Boolean).join("; ");
  const scenes = history.slice(0, whole ? undefined : 1).map(({ time, text }) => `${time}: ${text}.`);
  const head = `${id ? `${id}. ` : ""}${name} (${pronouns})${facts && `: ${facts}`}.`;
  play.say([head, ...townKit.backstoryOf(card), ...scenes].join(" "), { secret: !play.byPlayer });
}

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
    const found = townKit.peoplePage(play, !play.byPlayer, { search, page });
    for (const card of found.people) tellCard(play, card, found.total === 1);
    if (found.total === 0) play.note(search ? `Nobody fits ${quote(search)}.` : "The party has met nobody yet.");
    else if (found.pages > 1) play.note(`Page ${found.page} of ${found.pages}, of ${found.total} people.`);
    return found;
  },
});

function trait(label: string, help?: string): Field<string | undefined, string | undefined> {
  return field.text({ label, help, max: 300, blank: true }).optional();
}

/** What is still to come goes by the new name. What has been told stays as it was told. */
function rename(play: Play, { id, name: old }: townKit.Person, name: string): void {
  const renamed = (text: string): string => text.replaceAll(old, () => name);
  for (const debt of play.all(townKit.DEBTS).filter(({ person }) => person === id)) {
    play.update(townKit.DEBTS, debt.id, { to: name });
    townKit.timeDebt(play, { ...debt, to: name });
  }
  for (const end of play.all(townKit.LOOSE_ENDS).filter(({ person }) => person === id)) {
    const to = { who: name, label: renamed(end.label), scene: end.scene && renamed(end.scene) };
    play.update(townKit.LOOSE_ENDS, end.id, to);
    townKit.timeLooseEnd(play, { ...end, ...to });
  }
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
    pronouns: field.choice({ label: "Pronouns", options: townKit.PRONOUNS }).optional(),
    role: trait("Role"),
    face: trait("Face", "what anyone can see: with ink on both ears"),
    want: trait("Wants"),
    secret: trait("In secret"),
    story: field.text({ label: "Story", max: 2000, lines: true, blank: true }).optional(),
    town: townField("Home town").optional(),
    met: field.toggle({ label: "Met", help: "players know of them, and they can turn up in scenes" }).optional(),
  },
  run(play, { person: id, ...to }) {
    const person = play.find(townKit.PEOPLE, id) as townKit.Person;
    play.update(townKit.PEOPLE, id, to);
    if (to.name) rename(play, person, to.name);
    for (const card of townKit.cardsOf(play, [play.find(townKit.PEOPLE, id) as townKit.Person], true))
      tellCard(play, card, false);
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
    tie: field.choice({ label: "Tie", positional: true, options: [...townKit.TIE_KINDS, "none"] }),
  },
  suits: () => false,
  run(play, { hero, person, tie }) {
    for (const old of play.all(townKit.TIES))
      if (old.hero === hero && old.person === person) play.remove(townKit.TIES, old.id);
    const { name } = play.find(townKit.PEOPLE, person) as townKit.Person;
    if (tie === "none") return play.confide(`${name} is nothing to ${play.name(hero)}.`, { tone: "note" });
    townKit.makeKnown(play, person);
    townKit.setTie(play, { hero, person, tie });
    play.note(`${name} is now ${play.name(hero)}'s ${tie}.`, { hero });
  },
});
