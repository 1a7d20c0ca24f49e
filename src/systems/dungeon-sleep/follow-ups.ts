// Rolls that the GM makes in the hours after a bad night.
import { counted, defineCommand, field, type Play, Refusal } from "../../system.ts";
import { astralFactor, astralSight, earBug } from "./aftermath.ts";
import { wandering } from "./settings.ts";

export function rollWandering(play: Play, ifSo: string = "Something is coming."): boolean {
  const comes =
    play.roll({ key: "wandering", label: "Wandering monsters", dice: "1d6", secret: true }) <= play.setting(wandering);
  play.confide(comes ? ifSo : "Nothing wanders by.");
  return comes;
}

export function rollRoundsToNextCheck(play: Play): void {
  const rounds = play.roll({ key: "rounds", label: "Rounds to the next check", dice: "1d4", secret: true });
  play.confide(`Check for wandering monsters in ${counted(rounds, "round")}, unless the insect is out.`, {
    tone: "note",
  });
}

export const wander = defineCommand({
  id: "wandering",
  title: "Wandering monsters",
  help: "Roll for wandering monsters, in secret. While someone has an insect in their ear, it also says when to roll next.",
  examples: ["wandering"],
  who: "gm",
  edits: true,
  input: {},
  run(play) {
    const encounter = rollWandering(play);
    if (play.state.effects.some(({ id }) => id === earBug.id)) rollRoundsToNextCheck(play);
    return { encounter };
  },
});

export const SEARCH_ROOM = "search-room";

export const searchRoom = defineCommand({
  id: SEARCH_ROOM,
  title: "Search this room",
  help: "Roll, in secret, whether this is the room where gremlins hid what they stole: 1 in 6.",
  examples: ["search-room"],
  who: "gm",
  edits: true,
  input: {
    todo: field
      .number({ label: "To-do", help: "which theft, if there are several", min: 1, max: 1e9, positional: true })
      .optional(),
  },
  run(play, input) {
    const thefts = play.state.todos.filter(({ actions }) => actions.some(({ command }) => command === SEARCH_ROOM));
    const todo = thefts.find(({ id }) => id === (input.todo ?? id));
    if (!todo) throw new Refusal("not-now", "The gremlins have nothing hidden just now.");
    const found = play.roll({ key: "search", label: "Is this the room?", dice: "1d6", secret: true }) === 1;
    play.confide(found ? "This is the room. They still need to find the little door." : "Not this room.");
    if (found)
      play.record({
        type: "todo-noted",
        todo: { ...todo, text: `${todo.text} The room is found; the door is not.`, actions: [] },
      });
    return { found };
  },
});

export const knowRoom = defineCommand({
  id: "know-room",
  title: "Know this room",
  help: "Roll whether a hero whose spirit wandered remembers the room ahead, at that night's Sleep-Factor.",
  examples: ["know-room Ada"],
  who: "gm",
  input: { hero: field.hero() },
  suits: (world, hero) => !!world.effect(hero, astralSight.id),
  run(play, { hero }) {
    const name = play.name(hero);
    if (!play.effect(hero, astralSight.id)) throw new Refusal("not-now", `${name} has no memory of rooms ahead.`);
    const factor = play.recall(astralFactor, hero);
    const knows = play.roll({ key: "know-room", label: "Memory", dice: "1d100", hero }) <= factor;
    const text = knows
      ? `${name} has seen the next room from above, and remembers all of it.`
      : `${name} cannot place the next room.`;
    play.say(text, { hero, detail: [`It takes ${factor} or less`] });
    return { knows };
  },
});
