// The GM's say over debts, loose ends and suggestions.

import {
  defineCommand,
  type Field,
  field,
  formatClock,
  offersIdeas,
  Refusal,
  roundCoin,
  townKit,
} from "../../system.ts";
import { numbered, personField } from "./fields.ts";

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
    const [debts, ends] = [play.all(townKit.DEBTS).toSorted(soonest), play.all(townKit.LOOSE_ENDS).toSorted(soonest)];
    for (const debt of debts) {
      const when = `${debt.due > play.clock ? "due on" : "overdue since"} ${formatClock(debt.due)}`;
      play.confide(
        `Debt ${debt.id}: ${play.name(debt.hero)} owes ${townKit.creditorOf(play, debt)} ${debt.gp} ${play.game.coin}, ${when}.`,
      );
    }
    for (const end of ends) play.confide(`Loose end ${end.id}, ${townKit.whenDue(play, end)}: ${townKit.sceneOf(end)}`);
    if (debts.length + ends.length === 0) play.confide("Nothing is owed, and nothing is coming.");
    return { debts, looseEnds: ends.map(({ id, hero, label, due, scene }) => ({ id, hero, label, due, scene })) };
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
  run(play, { hero, gp, to, due }) {
    if (to) townKit.makeKnown(play, to);
    townKit.owe(play, hero, roundCoin(gp), { from: play.find(townKit.PEOPLE, to), minutes: due });
  },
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
    const old = numbered(play, townKit.DEBTS, "debt", input.debt);
    const { id, hero } = old;
    const style = { hero, secret: !townKit.isKnown(play, old) };
    const gp = roundCoin(input.gp ?? old.gp);
    if (gp === 0) {
      townKit.settleDebt(play, old);
      return play.note(`${play.name(hero)}'s debt to ${townKit.creditorOf(play, old)} is forgiven.`, style);
    }
    const { id: person = old.person, name: to = old.to } = play.find(townKit.PEOPLE, input.to ?? old.person) ?? {};
    const debt = { ...old, gp, person, to, due: input.due ? play.clock + input.due : old.due };
    play.update(townKit.DEBTS, id, { gp, person, to, due: debt.due });
    if (person !== old.person) {
      if (!style.secret) townKit.makeKnown(play, person);
      townKit.releaseCreditor(play, old);
      townKit.tieCreditor(play, debt);
    }
    townKit.timeDebt(play, debt);
    play.note(`${play.name(hero)} now owes ${to} ${gp} ${play.game.coin}, due on ${formatClock(debt.due)}.`, style);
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
  run(play, { hero, label, with: person, due }) {
    const when = due ? { due: play.clock + due } : { town: townKit.townNow(play)?.id };
    return {
      looseEnd: townKit.leaveLooseEnd(play, { hero, label, person, name: label, steps: [], values: {}, ...when }).id,
    };
  },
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
    const old = numbered(play, townKit.LOOSE_ENDS, "loose end", id);
    if (now && drop) throw new Refusal("bad-input", "Play it now or drop it, but not both.");
    if (scene || drop) townKit.withdrawSuggestions(play, (each) => each.end === id);
    if (drop) {
      townKit.dropLooseEnd(play, old);
      return play.confide(`Dropped: ${old.label}`, { tone: "note" });
    }
    play.update(townKit.LOOSE_ENDS, id, { label, scene, due: due && play.clock + due });
    const end = numbered(play, townKit.LOOSE_ENDS, "loose end", id);
    if (now) return townKit.bringDue(play, end);
    townKit.timeLooseEnd(play, end);
    play.confide(`To come, ${townKit.whenDue(play, end)}: ${townKit.sceneOf(end)}`, { tone: "note" });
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
  run(play, input) {
    const todo = play.state.todos.find(({ id }) => id === input.todo);
    const open = play.all(townKit.SUGGESTIONS).find((each) => each.todo === input.todo);
    if (!todo || !open) throw new Refusal("not-found", `To-do ${input.todo} has no suggestion to settle.`);
    if (input.again && input.text) throw new Refusal("bad-input", "Roll again or give your own words, but not both.");
    const ideas = offersIdeas.all(play).find(({ id }) => id === open.ideas);
    if (input.again && !ideas)
      throw new Refusal("not-now", "The rules that suggested this are not loaded. Rewrite it.");
    const text = input.again && ideas ? townKit.dealIdea(play, ideas) : (input.text ?? open.text);
    const end = play.find(townKit.LOOSE_ENDS, open.end);
    if (end) play.update(townKit.LOOSE_ENDS, end.id, { scene: text });
    if (input.again) play.update(townKit.SUGGESTIONS, open.id, { text });
    else townKit.withdrawSuggestions(play, (each) => each === open);
    const words = `${open.about} ${text}`;
    if (input.again || !end)
      play.record({ type: "todo-noted", todo: { ...todo, text: words, actions: input.again ? todo.actions : [] } });
    play.confide(
      `${input.again ? "Or else" : end ? `Kept, to come ${townKit.whenDue(play, end)}` : "Kept"}: ${words}`,
      {
        tone: "note",
      },
    );
  },
});
