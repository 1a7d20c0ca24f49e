// The GM's say over debts, loose ends and suggestions.

import { defineCommand, type Field, field, formatClock, Ledger, Refusal } from "../../system.ts";
import { personField } from "./fields.ts";

const number = (label: string): Field<number, number> => field.number({ label, positional: true, min: 1, max: 1e9 });
const dueIn = field.duration({ label: "Due in", help: "how long from now: 3d, 2w" }).optional();
const scene = (label: string): Field<string | undefined, string | undefined> =>
  field.text({ label, max: 1000, lines: true }).optional();

export const hooks = defineCommand({
  id: "hooks",
  title: "Debts and loose ends",
  help: "List what is owed and what is coming, soonest first, each with its number.",
  examples: ["hooks"],
  who: "gm",
  looks: true,
  input: {},
  run(play) {
    const soonest = (a: { due?: number }, b: { due?: number }): number => (a.due ?? 0) - (b.due ?? 0);
    const ledger = new Ledger(play);
    const [debts, ends] = [ledger.debts().sort(soonest), ledger.looseEnds().sort(soonest)];
    for (const debt of debts) {
      const when = `${debt.due > play.clock ? "due on" : "overdue since"} ${formatClock(debt.due)}`;
      play.confide(`Debt ${debt.id}: ${play.name(debt.hero)} owes ${debt.to} ${debt.gp} ${play.game.coin}, ${when}.`);
    }
    for (const end of ends) play.confide(`Loose end ${end.id}, ${end.when}: ${end.text}`);
    if (debts.length + ends.length === 0) play.confide("Nothing is owed, and nothing is coming.");
    return { debts, looseEnds: ends };
  },
});

export const addDebt = defineCommand({
  id: "owe",
  title: "Add a debt",
  help: "Put a hero in debt, by default to a moneylender and for 30 days. No gold moves.",
  examples: ["owe Ada 40", 'owe Ada 40 --to "Old Marl" --due 1w'],
  who: "gm",
  edits: true,
  input: {
    hero: field.hero(),
    gp: field.number({ label: "Gold", positional: true, min: 0.01, max: 1e9, fractions: true }),
    to: personField("Creditor", false).optional(),
    due: dueIn,
  },
  suits: () => false,
  run: (play, { hero, gp, to, due }) => new Ledger(play).owe(hero, gp, { person: to, minutes: due }),
});

export const editDebt = defineCommand({
  id: "debt",
  title: "Change a debt",
  help: "Change a debt's amount, creditor or date, by its number. An amount of 0 forgives it.",
  examples: ["debt 1 --gp 25 --due 2w", "debt 1 --gp 0"],
  who: "gm",
  edits: true,
  input: {
    debt: number("Debt"),
    gp: field.number({ label: "Gold", min: 0, max: 1e9, fractions: true }).optional(),
    to: personField("Creditor", false).optional(),
    due: dueIn,
  },
  run(play, input) {
    const change = { gp: input.gp, person: input.to, minutes: input.due };
    const { hero, to, gp, due, known } = new Ledger(play).changeDebt(input.debt, change);
    const now = ` now owes ${to} ${gp} ${play.game.coin}, due on ${formatClock(due)}.`;
    play.note(play.name(hero) + (gp > 0 ? now : `'s debt to ${to} is forgiven.`), { hero, secret: !known });
  },
});

export const addLooseEnd = defineCommand({
  id: "promise",
  title: "Add a loose end",
  help: "Note something that will come back to a hero: after a time, or else on the next visit to this town.",
  examples: ['promise Ada "The ferryman wants his boat back" --due 2w'],
  who: "gm",
  edits: true,
  input: {
    hero: field.hero(),
    label: field.text({ label: "What is coming", positional: true, max: 300 }),
    with: personField("With", false).optional(),
    due: dueIn,
  },
  suits: () => false,
  run: (play, { hero, label, with: person, due }) => ({
    looseEnd: new Ledger(play).promise(hero, label, { person, minutes: due }),
  }),
});

export const editLooseEnd = defineCommand({
  id: "loose-end",
  title: "Change a loose end",
  help: "Reword a loose end, put it off, play it now or drop it, by its number.",
  examples: ["loose-end 1 --due 1w", "loose-end 1 --now"],
  who: "gm",
  input: {
    end: number("Loose end"),
    label: field.text({ label: "What is coming", max: 300 }).optional(),
    scene: scene("The scene to run"),
    due: dueIn,
    now: field.toggle({ label: "Play it now" }).or(false),
    drop: field.toggle({ label: "Drop it" }).or(false),
  },
  run(play, { end: id, label, scene, due, now, drop }) {
    if (now && drop) throw new Refusal("bad-input", "Play it now or drop it, but not both.");
    const ledger = new Ledger(play);
    const end = ledger.changeLooseEnd(id, { label, scene, minutes: due, drop });
    if (now) ledger.bringDue(id);
    else play.confide(drop ? `Dropped: ${end.label}` : `To come, ${end.when}: ${end.text}`, { tone: "note" });
  },
});

export const suggestion = defineCommand({
  id: "suggestion",
  title: "Settle a suggestion",
  help: "Keep what a to-do suggests, roll it again, or put your own words in its place.",
  examples: ["suggestion 1 --again", 'suggestion 1 --text "Find the miller\'s cat, for 5 gp."', "suggestion 1"],
  who: "gm",
  edits: true,
  input: {
    todo: number("To-do"),
    again: field.toggle({ label: "Roll again" }).or(false),
    text: scene("Your own words"),
  },
  run(play, { todo, again, text }) {
    if (again && text) throw new Refusal("bad-input", "Roll again or give your own words, but not both.");
    const { words, end } = new Ledger(play).settleSuggestion(todo, { again, text });
    play.confide(`${again ? "Or else" : end ? `Kept, to come ${end.when}` : "Kept"}: ${words}`, { tone: "note" });
  },
});
