// A pastime comes from strangers, so all of it is checked as it comes in. After that it is trusted.

import { Refusal, standardDice } from "../../dice/index.ts";
import { findNamed, folded, isDice, parseRowText, ungrouped, unknownName, type World } from "../../kernel/index.ts";
import { rollKind } from "../roll-kinds.ts";
import { parseSpan } from "../steps/formula.ts";
import { A_NIGHT, type Pastime, type PastimeAsk, type PastimeRow, type PastimeTable } from "./document.ts";
import { checkNumber, typeOfFormula } from "./formula-types.ts";
import { type Path, type Problem, pastimeShapeProblems } from "./shape-problems.ts";
import { checkRange, StepReader } from "./step-problems.ts";

const NOUNS: Readonly<Record<string, string>> = {
  asks: "ask",
  tables: "table",
  rows: "row",
  bands: "band",
  options: "option",
  tiers: "tier",
  outcomes: "outcome",
  party: "party step",
};

/** "table 1, row 3, step 2". */
export function describePath(path: Path): string {
  const places = path.flatMap((key, index) => {
    const list = String(path[index - 1]);
    const noun =
      NOUNS[list] ?? (["pass", "fail", "else"].includes(list) ? `${list} step` : list === "steps" ? "step" : undefined);
    return typeof key === "number" && noun ? `${noun} ${key + 1}` : [];
  });
  return places.join(", ") || String(path[0] ?? "");
}

/** Bounds that are formulas are known only in play. */
function checkDefault({ default: usual, min, max }: Extract<PastimeAsk, { kind: "number" }>): void {
  const number = Number(ungrouped(String(usual)));
  if (!Number.isInteger(number) || number < Number(min) || number > Number(max))
    throw new Refusal(
      "bad-input",
      `The default must be a whole number from ${min} to ${max}. Change it, or leave it out.`,
    );
}

function readAsk(reader: StepReader, ask: PastimeAsk, path: Path, world: World): void {
  const { names } = reader;
  const at = (key: string, check: () => unknown): void => reader.at([...path, key], check);
  if (ask.kind === "number")
    for (const key of ["min", "max"] as const) at(key, () => checkNumber(names, ask[key], false));
  if (ask.kind === "skill") at("from", () => ask.from?.map((name) => rollKind(name, world.game.rolls)));
  if (String(ask.default).startsWith("@")) at("default", () => typeOfFormula(names, String(ask.default), false));
  else if (ask.kind === "tier" && ask.default !== undefined)
    at("default", () => findNamed("tier", String(ask.default), ask.tiers, ({ id }) => id));
  else if (ask.kind === "number" && ask.default !== undefined) at("default", () => checkDefault(ask));
  if (reader.asked.has(ask.name))
    reader.problems.push({ path: [...path, "name"], message: `@${ask.name} is asked for twice. Rename one.` });
  at("name", () => reader.define(ask.name, ask.kind === "number" ? "number" : "text"));
  reader.asked.set(ask.name, ask.kind);
  if (ask.kind !== "tier") return;
  const all = new Set(ask.tiers.flatMap(({ values = {} }) => Object.keys(values)));
  for (const [index, { values = {} }] of ask.tiers.entries()) {
    for (const name of all) {
      reader.at([...path, "tiers", index, "values"], () => {
        if (!Object.hasOwn(values, name))
          throw new Refusal("bad-input", `This tier has no ${name}, and another has. Give every tier the same values.`);
        reader.define(name, typeof values[name] === "number" ? "number" : "text");
      });
    }
  }
}

/** The tables that a row is sure to roll. */
function sureToRoll({ text, steps = [] }: PastimeRow): string[] {
  const links = parseRowText([text].flat()[0] ?? "").flatMap((part) => (part.kind === "table" ? part.name : []));
  return [...links, ...steps.flatMap((step) => ("table" in step ? step.table : []))].map(folded);
}

/** Tables in which every row rolls on into another such table. */
function endlessTables(tables: readonly PastimeTable[]): PastimeTable[] {
  for (let endless = [...tables]; ; ) {
    const names = endless.map(({ name }) => folded(name));
    const still = endless.filter(({ rows }) =>
      rows.every((row) => sureToRoll(row).some((name) => names.includes(name))),
    );
    if (still.length === endless.length) return still;
    endless = still;
  }
}

function meaningProblems(pastime: Pastime, world: World): Problem[] {
  const { asks = [], tables = [], cost = {}, takes, best } = pastime;
  const unread = new Set(tables);
  const readTable = (table: PastimeTable): void => {
    if (!unread.delete(table)) return;
    const path = ["tables", tables.indexOf(table)];
    reader.at([...path, "dice"], () => {
      if (!isDice(standardDice(table.dice)))
        throw new Refusal("bad-dice", `${table.name} needs dice to be rolled with, such as d20 or 2d6.`);
    });
    for (const [index, row] of table.rows.entries()) {
      const at = [...path, "rows", index];
      reader.at([...at, "range"], () => checkRange(row.range));
      for (const key of ["text", "cover"] as const) reader.words([...at, key], row[key]);
      reader.inRow(() => reader.steps(row.steps ?? [], [...at, "steps"]));
    }
  };
  const met: PastimeTable[] = [];
  const meetTable = (name: string): void => {
    const own = tables.find((table) => folded(table.name) === folded(name));
    if (own) met.push(own);
    else if (!world.findTable(name))
      throw unknownName(
        "table",
        name,
        [...tables, ...world.tables()].map((table) => table.name),
      );
  };
  const reader = new StepReader(
    world,
    meetTable,
    pastime.outcomes?.map(({ id }) => String(id)),
  );
  for (const [index, ask] of asks.entries()) readAsk(reader, ask, ["asks", index], world);
  if (takes !== undefined && takes !== A_NIGHT) {
    reader.at(["takes"], () => {
      if (!/\b(days?|weeks?|months?|years?)$/i.test(takes))
        throw new Refusal(
          "bad-input",
          `A pastime takes "${A_NIGHT}" or some days, as "5 days". For no time, leave "takes" out.`,
        );
      checkNumber(reader.names, parseSpan(takes).amount, false);
    });
  }
  for (const [key, formula] of Object.entries(cost))
    reader.at(["cost", key], () => checkNumber(reader.names, formula ?? 0, false));
  // A step may read what an earlier table's rows set, and those rows whatever the steps before them did.
  for (const list of ["party", "steps"] as const) {
    const steps = pastime[list] ?? [];
    for (const index of steps.keys()) {
      reader.step(steps, [list], index);
      for (let table = met.pop(); table; table = met.pop()) readTable(table);
    }
  }
  for (const table of tables) readTable(table);
  if (best !== undefined) reader.at(["best"], () => checkNumber(reader.names, best, false));
  const twins = tables.filter(
    (table, index) => tables.findIndex(({ name }) => folded(name) === folded(table.name)) < index,
  );
  const about = (table: PastimeTable, message: string): Problem => ({
    path: ["tables", tables.indexOf(table), "name"],
    message,
  });
  return [
    ...reader.problems,
    ...twins.map((table) => about(table, `Two tables are called ${table.name}. Rename one.`)),
    ...endlessTables(tables).map((table) =>
      about(table, `${table.name} would roll on for ever. Give it a row that ends.`),
    ),
  ];
}

/** All that is wrong with a document. With none, it is a `Pastime`. */
export function pastimeProblems(raw: unknown, world: World): Problem[] {
  const shape = pastimeShapeProblems(raw);
  return shape.length > 0 ? shape : meaningProblems(raw as Pastime, world);
}

/** What follows the first mistake's sentence. */
export function moreMistakes(count: number): string {
  return count > 0 ? ` There ${count === 1 ? "is 1 more mistake" : `are ${count} more mistakes`}.` : "";
}

export function readPastime(raw: unknown, world: World): Pastime {
  const [first, ...more] = pastimeProblems(raw, world);
  if (!first) return JSON.parse(JSON.stringify(raw));
  const place = describePath(first.path);
  const lead = place ? `In the pastime's ${place}: ` : "";
  throw new Refusal("bad-input", `${lead}${first.message}${moreMistakes(more.length)}`);
}
