// What points at a table: the links in rows, and settings. They follow it when its name or its place changes.
import { Refusal } from "../../../dice/index.ts";
import {
  folded,
  type Play,
  type Row,
  relink,
  type Setting,
  someOf,
  type Table,
  tablesRolledBy,
  type World,
} from "../../../kernel/index.ts";

const MOST_NAMED = 4;

/** The GM's tables that have a link to this name. */
export function tablesLinking(world: World, name: string): Table[] {
  const links = (text: string): boolean => tablesRolledBy({ text }).some((link) => folded(link) === folded(name));
  return world.state.tables.filter(({ rows }) =>
    rows.some(({ text, wordings = [] }) => links(text) || wordings.some(links)),
  );
}

export function namesOf(tables: readonly Table[]): string {
  return someOf(
    tables.map(({ name }) => name),
    MOST_NAMED,
  );
}

export function carryLinks(play: Play, from: string, to: string): void {
  const carry = (text: string): string => {
    const changed = relink(text, from, to);
    if (tablesRolledBy({ text: changed }).length === tablesRolledBy({ text }).length) return changed;
    throw new Refusal(
      "bad-input",
      `Other rows roll ${from}, and [[${to}]] would not be read as a table. Choose another name.`,
    );
  };
  const carryRow = (row: Row): Row => ({
    ...row,
    text: carry(row.text),
    ...(row.wordings && { wordings: row.wordings.map(carry) }),
  });
  const linking = tablesLinking(play, from);
  for (const table of linking)
    play.record({ type: "table-saved", table: { ...table, rows: table.rows.map(carryRow) } });
  if (linking.length > 0) play.confide(`The links in ${namesOf(linking)} now lead to ${to}.`, { tone: "note" });
}

function offers(world: World, setting: Setting, value: unknown): boolean {
  return setting.field.options(world).some(({ id }) => id === value);
}

/** The settings in which the GM has picked this table, by its id or its name. A default stays with its place. */
export function settingsNaming(world: World, { id, name }: Table): Setting[] {
  return [...world.rules.settings.values()].filter((setting) => {
    const value = world.state.settings[setting.key];
    return (value === id || value === name) && value !== setting.initial && offers(world, setting, value);
  });
}

/** Points these settings at the table as it now is or, with none, puts them back as they began. */
export function carrySettings(play: Play, settings: readonly Setting[], table?: Table): void {
  for (const setting of settings) {
    const heir = [table?.id, table?.name].find((value) => offers(play, setting, value));
    if (heir === play.setting(setting)) continue;
    play.record({ type: "setting-changed", key: setting.key, value: heir ?? setting.initial });
    if (!heir) play.confide(`${setting.field.form.label} is back at its default.`, { tone: "note" });
  }
}
