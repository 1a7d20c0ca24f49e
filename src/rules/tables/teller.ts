import { Refusal } from "../../dice/index.ts";
import {
  drawFrom,
  drawRows,
  type HeroId,
  merged,
  type Part,
  type Play,
  parseRowText,
  Rehearsal,
  type RollAsk,
  type Row,
  type RowScene,
  TABLE_LIMITS,
  type Table,
  tableNames,
  type World,
} from "../../kernel/index.ts";
import { bearsOn, isRuled, reachOf } from "../steps/reach.ts";
import { tableIn } from "../steps/run.ts";
import { Backdrop, type BackdropOptions } from "../town/backdrop.ts";
import { blankFor } from "./blanks.ts";

export interface Told {
  readonly row: Row;
  readonly text: string;
  readonly rolled: readonly number[];
}

/** What a pastime brings to the telling of its words. */
export interface Voice extends Pick<BackdropOptions, "blank"> {
  /** Found before the campaign's own. */
  readonly tables?: readonly Table[];
  /** The id of the last person met. */
  readonly person?: number;
  /** The words follow on from others, so they need not name the hero, and their dice are the app's. */
  readonly aside?: boolean;
}

/** Whether the dice in a row's words do more than pick words. */
function diceDecide(world: World, row: Row): boolean {
  return isRuled(world, row) || (row.steps !== undefined && /@roll\d/.test(JSON.stringify(row.steps)));
}

/** Words one row, rolling the dice and tables in its text. */
export class Teller {
  readonly #play: Play;
  readonly #heroes: readonly HeroId[];
  readonly #voice: Voice;
  readonly #backdrops: { open?: Backdrop; secret?: Backdrop } = {};
  #rolls = 0;
  /** Whether the words so far have named the heroes. */
  #named = false;
  readonly remarks: string[] = [];
  /** The rows met, whose effects and rules are still to come. */
  readonly told: Told[] = [];
  /** Secret tables that a row in the open rolled. */
  readonly withheld: { table: Table; text: string; told: readonly Told[] }[] = [];

  constructor(play: Play, heroes: readonly HeroId[], voice: Voice = {}) {
    this.#play = play;
    this.#voice = voice;
    this.#heroes = heroes;
  }

  /** Whoever its words have brought in. */
  get cast(): RowScene["cast"] {
    return this.#voice.person === undefined ? this.#backdrops.open?.cast : undefined;
  }

  /** Words with no dice in them, such as a cover, as they are told. */
  words(text: string): string {
    return this.#about(this.#backdrop(false).fill(text), text.includes("{hero}"));
  }

  #backdrop(secret: boolean): Backdrop {
    const { blank, person, aside } = this.#voice;
    const cast = person === undefined ? undefined : { person, known: true };
    const side = secret ? "secret" : "open";
    this.#backdrops[side] ??= new Backdrop(this.#play, this.#heroes, { secret, casts: !secret && !aside, cast, blank });
    return this.#backdrops[side];
  }

  /** Words that do not say whom they happen to are told after the heroes' names. */
  #about(text: string, named: boolean): string {
    const closed = this.#backdrops.open?.close(text) ?? text;
    return named || this.#voice.aside || this.#heroes.length === 0
      ? closed
      : `${this.#play.name(...this.#heroes)}: ${closed}`;
  }

  /** Whose turn it is among a row's wordings. Only what players hear is counted. */
  wording(table: Table, row: Row, wordings: readonly string[]): string {
    return this.#backdrop(false).word(row.voice ?? `${table.id} ${row.min}`, wordings);
  }

  row(table: Table, row: Row, secret: boolean): string {
    const text = this.#row(table, row, secret, 0);
    return this.#about(text, this.#named);
  }

  #row(table: Table, row: Row, secret: boolean, depth: number): string {
    const rolled: number[] = [];
    const source = secret ? row.text : this.wording(table, row, [row.text, ...(row.wordings ?? [])]);
    const heard = this.#play.telling;
    const parts = heard || source.includes("[[") || diceDecide(this.#play, row) ? parseRowText(source) : [];
    const matters = (part: Part): boolean =>
      heard || tableNames(part).length > 0 || (part.kind !== "text" && diceDecide(this.#play, row));
    const text = this.#parts(parts.filter(matters), table, secret, depth, rolled);
    const play = this.#play;
    if (!(play instanceof Rehearsal) || bearsOn(play, reachOf(play, this.#voice.tables, { rows: [row] })))
      this.told.push({ row, text, rolled });
    return text;
  }

  #parts(
    parts: readonly Part[],
    table: Table,
    secret: boolean,
    depth: number,
    rolled: number[],
    before: string = "",
  ): string {
    let text = "";
    for (const [index, part] of parts.entries()) {
      if (part.kind !== "text" && (++this.#rolls > TABLE_LIMITS.rolls || depth > TABLE_LIMITS.depth)) {
        throw new Refusal(
          "too-large",
          `${table.name} went past 1,000 rolls or 50 tables deep in one result. Give it more rows that end.`,
        );
      }
      const ask = (dice: string): RollAsk => {
        const label = blankFor(before + text, part, parts[index + 1], (words) => this.#backdrop(secret).plain(words));
        return {
          key: `${table.id}-detail`,
          label: label ?? `A number for ${table.name}`,
          blank: label ? true : undefined,
          dice,
          hero: this.#heroes[0],
          secret,
          flavour: this.#voice.aside,
        };
      };
      if (part.kind === "text") {
        text += this.#backdrop(secret).fill(part.text);
        this.#named ||= part.text.includes("{hero}");
      } else if (part.kind === "table") text += this.#table(part.name, secret, depth);
      else if (part.kind === "dice") {
        const total = this.#play.roll(ask(part.dice));
        rolled.push(total);
        text += total;
      } else {
        const { total, rows, remarks } = drawRows(this.#play, part.branches, ask(part.dice));
        rolled.push(total);
        this.remarks.push(...remarks);
        text += rows
          .map((branch) => this.#parts(branch.parts, table, secret, depth, rolled, before + text))
          .join(" and ");
      }
      if (text.length > TABLE_LIMITS.characters) {
        throw new Refusal("too-large", `${table.name} gave over 100,000 characters in one result. Shorten its rows.`);
      }
    }
    return text;
  }

  #table(name: string, secret: boolean, depth: number): string {
    const table = tableIn(this.#play, this.#voice.tables, name);
    if (!table) return name;
    if (!(this.#play instanceof Rehearsal && this.#play.branches)) return this.#tell(table, secret, depth);
    this.told.push(...this.#deedsFrom(this.#play, table, depth));
    return "";
  }

  /** For the odds: what the rows of a roll go on to do, worked out once for each table and depth. */
  #deedsFrom(play: Rehearsal, table: Table, depth: number): readonly Told[] {
    const { tables = [] } = this.#voice;
    const key = `${table.id} among ${tables.map(({ id }) => id)}`;
    const bears = merged(play, key, () => bearsOn(play, reachOf(play, tables, table, true)));
    if (!bears || depth >= TABLE_LIMITS.depth) return [];
    return merged(play, `${key}, ${depth} deep`, (chance) => {
      const teller = new Teller(new Rehearsal(play, chance, play.stake), this.#heroes, this.#voice);
      teller.#tell(table, false, depth);
      return teller.told.map(({ row: { effects, steps, rule }, rolled }) => {
        return { row: { min: null, max: null, text: "", effects, steps, rule }, text: "", rolled };
      });
    });
  }

  #tell(table: Table, secret: boolean, depth: number): string {
    const { rows, remarks } = drawFrom(this.#play, table, { heroes: this.#heroes, secret });
    const [before, toldBefore, named] = [this.remarks.length, this.told.length, this.#named];
    const text = rows.map((row) => this.#row(table, row, secret || !!table.secret, depth + 1)).join(" ");
    this.remarks.push(...remarks);
    if (secret || !table.secret) return text;
    const truth = [text, ...this.remarks.splice(before)].join(" ");
    this.#named = named;
    this.withheld.push({ table, text: truth, told: this.told.slice(toldBefore) });
    return "…";
  }
}
