// Changing a campaign's tables. Links and settings follow each change, and none may leave a loop or pass a limit.
import { Refusal } from "../../../dice/index.ts";
import {
  covers,
  field,
  folded,
  type Play,
  problemsOf,
  type RowEffect,
  revisionOf,
  TABLE_LIMITS,
  type Table,
} from "../../../kernel/index.ts";
import type { FoundTable, Imported } from "../../found.ts";
import { describeRowEffect } from "../../tables/row-effects.ts";
import { INCOMING, type Incoming, importTables } from "./import-tables.ts";
import { carrySettings, namesOf, tablesLinking } from "./references.ts";
import { builtIn, checkNameIsFree, checkTables, ownNamed, store, takeOut, vacate } from "./storing.ts";
import { readTable } from "./table-input.ts";

const FIELDS = {
  /** The GM's own before a built-in one of that name. */
  yours: field.table({ label: "Your table", positional: true, among: (world) => world.state.tables, find: ownNamed }),
  table: field.data({ label: "Table" }, readTable),
  /** The tables that were read from a file. */
  incoming: INCOMING,
};

/** Each change is told to the GM alone, since a table's name can give a secret away. Tables are given by id. */
export class OwnTables {
  static readonly fields: typeof FIELDS = FIELDS;
  static readonly longestName: number = TABLE_LIMITS.name;
  readonly #play: Play;

  constructor(play: Play) {
    this.#play = play;
  }

  #settle(said: string, table?: Table): void {
    const play = this.#play;
    checkTables(play);
    for (const text of [said, ...(table ? problemsOf(play, table) : [])]) play.confide(text, { tone: "note" });
  }

  /** Stores a new table, or changes the one with this id if it is still at that `revision`. Gives its id. */
  save(table: FoundTable, id?: string, revision?: string): string {
    const play = this.#play;
    const old = id === undefined ? id : play.table(id);
    if (old && revision !== undefined && revision !== revisionOf(old)) {
      throw new Refusal(
        "stale",
        `${old.name} has been changed since you began. Look at it again, or save yours as a new table.`,
      );
    }
    if (!old || folded(old.name) !== folded(table.name)) checkNameIsFree(play, table.name, id);
    const stored = store(play, table, id);
    this.#settle(`${table.name} is saved.`, stored);
    return stored.id;
  }

  /** Gives the copy's id. */
  copy(id: string, name: string): string {
    const play = this.#play;
    checkNameIsFree(play, name);
    const source = play.table(id);
    const stored = store(play, readTable({ ...source, name }, play));
    this.#settle(`${name} is a copy of ${source.name}.`, stored);
    return stored.id;
  }

  /** Has the rules roll `yours` in place of a built-in table. */
  replace(id: string, yours: string, plain?: boolean): void {
    const play = this.#play;
    const [old, own] = [play.table(id), play.table(yours)];
    if (builtIn(play, yours))
      throw new Refusal("bad-input", `The rules already roll ${own.name}. Copy it, and put the copy in place.`);
    vacate(play, id);
    const settings = takeOut(play, own);
    const placed = store(play, { ...own, secret: own.secret || old.secret, plain: plain ?? own.plain }, id);
    carrySettings(play, settings, placed);
    this.#settle(`The rules now roll your ${own.name} in place of ${old.name}.`, placed);
  }

  /** Brings a built-in table back. What stood in its place is kept. */
  reset(id: string): void {
    const play = this.#play;
    const standing = play.table(id);
    if (standing === builtIn(play, id)) throw new Refusal("not-now", `${standing.name} has not been changed.`);
    const stays = vacate(play, id)?.name === standing.name ? ` ${standing.name} stays among your tables.` : "";
    this.#settle(`${play.table(id).name} is as it was.${stays}`, play.table(id));
  }

  remove(id: string): void {
    const play = this.#play;
    const gone = play.table(id);
    const { name } = gone;
    if (gone === builtIn(play, id))
      throw new Refusal("not-allowed", `${name} is built in. Put a table of yours in its place instead.`);
    const settings = takeOut(play, gone);
    if (!builtIn(play, id)) carrySettings(play, settings);
    const telling = gone.secret && !play.findTable(name) ? tablesLinking(play, name) : [];
    if (telling.length > 0) {
      throw new Refusal(
        "not-now",
        `${name} is secret, and without it the links in ${namesOf(telling)} would be read out as its name. Take them out first.`,
      );
    }
    this.#settle(`Your ${name} is removed.`);
  }

  /** Sets whether it is rolled in secret, or whether it is rolled plain. */
  mark(id: string, how: "secret" | "plain", on: boolean): void {
    const stored = store(this.#play, { ...this.#play.table(id), [how]: on }, id);
    if (how === "secret") this.#settle(`${stored.name} is rolled ${on ? "in secret" : "in the open"}.`);
    else this.#settle(`${stored.name} is rolled ${on ? "plain" : "with whatever the rules add"}.`, stored);
  }

  /** Replaces the effects of the rows that have this number. Giving none clears their steps too. */
  setEffects(id: string, roll: number, effects: readonly RowEffect[]): void {
    const play = this.#play;
    const table = play.table(id);
    if (!table.rows.some((row) => covers(row, roll)))
      throw new Refusal("not-found", `No row of ${table.name} has ${roll}.`);
    const rows = table.rows.map((row) =>
      covers(row, roll) ? { ...row, effects, steps: effects.length > 0 ? row.steps : undefined } : row,
    );
    store(play, readTable({ ...table, rows }, play), id);
    const words = effects.map((effect) => describeRowEffect(effect, play.game.coin)).join("; ");
    this.#settle(`${table.name}, on ${roll}: ${words || "no effects"}.`);
  }

  /** `target` is the id of the table whose place the one table takes. */
  import(incoming: readonly Incoming[], target?: string): Imported["tables"] {
    const play = this.#play;
    const before = new Set(play.tables().map(({ id }) => id));
    const stored = importTables(play, incoming, target);
    checkTables(play);
    return stored.map((table) => ({ ...table, replaces: before.has(table.id), problems: problemsOf(play, table) }));
  }
}
