// The GM's to-dos, people, secrets and settings.
import {
  addTodo,
  defineCommand,
  field,
  findNamed,
  Ledger,
  meetNpc,
  Places,
  Refusal,
  type Setting,
  Townsfolk,
  type World,
} from "../../system.ts";

export const todo = defineCommand({
  id: "todo",
  title: "Add a to-do",
  help: "Note something for yourself. Players never see to-dos.",
  examples: ['todo "Name the innkeeper"'],
  who: "gm",
  edits: true,
  input: { text: field.text({ label: "To do", positional: true, max: 1000, lines: true }) },
  run: (play, { text }) => ({ todo: addTodo(play, text) }),
});

function numbered<T extends { readonly id: number | string }>(
  kind: string,
  id: number | string,
  items: readonly T[],
): T {
  return findNamed(kind, String(id), items, (item) => String(item.id));
}

export const done = defineCommand({
  id: "done",
  title: "Tick off a to-do",
  help: "Tick off a to-do, by its number.",
  examples: ["done 2"],
  who: "gm",
  edits: true,
  input: { todo: field.number({ label: "To-do", min: 1, max: 1e9, positional: true }) },
  run(play, input) {
    const { id, text } = numbered("to-do", input.todo, play.state.todos);
    new Ledger(play).tickOff(id);
    play.confide(`Done: ${text}`, { tone: "note" });
  },
});

export const npc = defineCommand({
  id: "npc",
  title: "Note an NPC",
  help: "Keep someone in the campaign's list of people, or add to what it says of them.",
  examples: ['npc "Old Marl" --role ferryman --story "Owes Pip a boat."', 'npc "Old Marl" --role smuggler --replace'],
  who: "gm",
  edits: true,
  input: {
    name: field.text({ label: "Name", positional: true, max: 60 }),
    role: field.text({ label: "Role", blank: true }).optional(),
    story: field.text({ label: "Story", max: 2000, lines: true, blank: true }).optional(),
    replace: field.toggle({ label: "Replace", help: "write over what is noted under that name" }).or(false),
  },
  run(play, { name, role, story, replace }) {
    const folk = new Townsfolk(play);
    const known = folk.find(name);
    const loses = (old: string, given: string = old): boolean => old !== "" && given !== old;
    if (known && !replace && (loses(known.role, role) || loses(known.story, story))) {
      const who = known.role ? `${known.name} (${known.role})` : known.name;
      throw new Refusal(
        "name-taken",
        `${who} is already in your notes. Give a new person another name, or choose "replace" to write over them.`,
      );
    }
    if (known) folk.change(known.id, { role, story });
    else meetNpc(play, { name, role: role ?? "", story: story ?? "", town: new Places(play).here?.id, met: false });
    play.confide(`${name} is in your notes.`, { tone: "note" });
  },
});

export const forget = defineCommand({
  id: "forget",
  title: "Forget an NPC",
  help: "Take someone off the campaign's list of people, by name or number. What is owed to them still stands.",
  examples: ['forget "Old Marl"'],
  who: "gm",
  edits: true,
  input: { name: field.text({ label: "Name", positional: true }) },
  run(play, input) {
    const folk = new Townsfolk(play);
    const { id, name } = folk.named(input.name);
    folk.forget(id);
    play.confide(`${name} is out of your notes.`, { tone: "note" });
    for (const debt of new Ledger(play).debts().filter(({ person }) => person === id)) {
      const owed = `${play.name(debt.hero)} still owes them ${debt.gp} ${play.game.coin}`;
      play.confide(`${owed}, which an heir will collect unless you forgive debt ${debt.id}.`, { tone: "note" });
    }
  },
});

export const reveal = defineCommand({
  id: "reveal",
  title: "Reveal a secret",
  help: "Tell the players the truth: the latest secret, the one with this number, or all of them.",
  examples: ["reveal", "reveal 2", "reveal --all"],
  who: "gm",
  edits: true,
  input: {
    secret: field.text({ label: "Secret", positional: true }).optional(),
    all: field.toggle({ label: "All of them" }).or(false),
  },
  run(play, { secret, all }) {
    const { secrets } = play.state;
    if (secrets.length === 0) throw new Refusal("not-now", "There is no secret to reveal.");
    for (const { id, title, truth } of secret ? [numbered("secret", secret, secrets)] : secrets.slice(all ? 0 : -1)) {
      play.record({ type: "secret-revealed", id });
      play.say(`The truth comes out. ${title}: ${truth}`);
    }
  },
});

function settingNamed(world: World, key: string): Setting {
  return findNamed("setting", key, [...world.rules.settings.values()], (setting) => setting.key);
}

function describeValue(world: World, setting: Setting, value: unknown): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return setting.field.options(world).find(({ id }) => id === value)?.label ?? String(value);
}

export const set = defineCommand({
  id: "set",
  title: "Change a setting",
  help: "Change one of the settings, by its key. A switch is on or off.",
  examples: ["set sleep.onlyBelowHalf on", "set carousing.eventPenalty none"],
  who: "gm",
  edits: true,
  input: {
    key: field.text({ label: "Setting", positional: true }).map((key, world) => settingNamed(world, key).key),
    value: field.text({ label: "Value", positional: true }),
  },
  run(play, input) {
    const setting = settingNamed(play, input.key);
    const value = setting.field.read(input.value, play);
    play.record({ type: "setting-changed", key: setting.key, value });
    play.confide(`${setting.field.form.label}: ${describeValue(play, setting, value)}.`, { tone: "note" });
    setting.changed?.(play);
  },
});
