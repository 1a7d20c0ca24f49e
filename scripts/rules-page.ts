import { GAMES } from "../src/games/index.ts";
import {
  emptyState,
  type Game,
  isPlayedIn,
  optionsOf,
  Rulebook,
  type Setting,
  type System,
  World,
} from "../src/kernel/index.ts";
import { SYSTEMS } from "../src/systems/index.ts";

function table(header: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return rows.length === 0 ? [] : [[header, header.map(() => "---"), ...rows].map(line).join("\n")];
}

function settingRow({ key, field: { form }, initial }: Setting, world: World): string[] {
  const choices = optionsOf(form, world).map(({ id, label }) => `\`${id}\`${label === id ? "" : ` (${label})`}`);
  const listed = typeof form.options === "function" ? "any table" : choices.join(", ");
  const values = { switch: "`on`, `off`", number: `${form.min} to ${form.max}` }[form.kind as string] ?? listed;
  const byDefault = typeof initial === "boolean" ? (initial ? "on" : "off") : String(initial);
  return [`\`${key}\``, `${form.label}${form.help ? `: ${form.help}` : ""}`, values, `\`${byDefault}\``];
}

function section(system: System): string[] {
  const { name, credit, about, commands, settings = [], rulings = [], tables = [] } = system;
  const games = GAMES.filter((each) => isPlayedIn(system, each)).map(({ id }) => id);
  const [game = ""] = games;
  const world = new World(new Rulebook(SYSTEMS, game), emptyState(game));
  const facts = [credit && `After ${credit}.`, games.length < GAMES.length && `Games: ${games.join(", ")}.`]
    .filter(Boolean)
    .join(" ");
  return [
    `## ${name}`,
    ...(facts ? [facts] : []),
    about,
    ...(commands.length > 0 ? [`Commands: ${commands.map(({ id }) => `\`${id}\``).join(", ")}.`] : []),
    ...(tables.length > 0
      ? [`Tables: ${tables.map((each) => `${each.name} (${each.dice}${each.secret ? ", secret" : ""})`).join(", ")}.`]
      : []),
    ...table(
      ["Setting", "Meaning", "Values", "Default"],
      settings.map((setting) => settingRow(setting, world)),
    ),
    ...table(
      ["Kind", "Topic", "As played"],
      rulings.map(({ kind, topic, text }) => [kind === "ours" ? "Ours" : "Ruling", topic, text]),
    ),
  ];
}

export function rulesPage(): string {
  const parts = [
    "<!-- Made by `npm run docs` from the systems' own data. Edit those, not this. -->",
    "# The rules as played",
    "A **Ruling** settles a place where a source is silent or contradicts itself. **Ours** marks content that Small Hours supplies. Mechanics and numbers come from the sources, and every sentence is written afresh. This page gives away some of the secret sleep table, so it is for the GM.",
    ...GAMES.flatMap(({ id, name, about, settings }: Game) => section({ id, name, about, settings, commands: [] })),
    ...SYSTEMS.flatMap(section),
  ];
  return `${parts.join("\n\n")}\n`;
}
