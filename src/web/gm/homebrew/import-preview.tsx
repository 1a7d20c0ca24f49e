// What was read from one file or paste, for the GM to look over.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { capitalised, counted, formatRange } from "../../../kernel/index.ts";
import type { ImportPreview, TableSummary } from "../../../requests/index.ts";
import type { Character, Imported, Pastime } from "../../../rules/index.ts";
import { describeTakes } from "../../../rules/index.ts";
import { heroOf, view } from "../../session.ts";
import { Button, Chips, Switch } from "../../ui/controls.tsx";
import { Field } from "../../ui/fields.tsx";
import { EffectOffers } from "./effect-offers.tsx";
import { fateOf, keepsBoth, type Picks } from "./import-picks.ts";
import { Problems } from "./problems.tsx";
import { RowsRead } from "./reading.tsx";
import { textField } from "./row-details.tsx";

const GLIMPSE = 6;
const MORE = 100;
const NAME = textField("name", "Its name");

const IN_HEADING = ["level", "hp", "hpMax"];
const FATES = [
  { id: "keep", label: "Keep both" },
  { id: "replace", label: "Replace it" },
];

function HeroRead({ hero }: { hero: Character }): VNode {
  const { values, given, tags } = hero;
  const told = (name: string): boolean => given.includes(name) && !IN_HEADING.includes(name);
  const marks = [
    ...view.value.rules.sheet
      .filter(({ name }) => told(name) && values[name] !== 0 && values[name] !== "none")
      .map(({ name, label }) => `${label} ${values[name]}`),
    ...tags.map(capitalised),
  ];
  return (
    <p class="wrap">
      {marks.map((mark) => (
        <span key={mark} class="tag">
          {mark}
        </span>
      ))}
    </p>
  );
}

function TableRead({ table: { rows, problems } }: { table: Imported["tables"][number] }): VNode {
  const shown = useSignal(GLIMPSE);
  return (
    <>
      <Problems problems={problems} />
      <RowsRead rows={rows.slice(0, shown.value).map((row) => ({ range: formatRange(row), text: row.text }))} />
      {rows.length > shown.value && (
        <Button kind="quiet" onClick={() => (shown.value += MORE)}>{`Show more of its ${rows.length} rows`}</Button>
      )}
    </>
  );
}

function PastimeRead({ pastime: { about, credit, tables = [] } }: { pastime: Pastime }): VNode {
  return (
    <>
      {about && <p>{about}</p>}
      {tables.map(({ name, dice, rows, secret }) => (
        <details key={name}>
          <summary>{`${name}: ${dice}, ${counted(rows.length, "row")}${secret ? ", secret" : ""}`}</summary>
          <RowsRead rows={rows} />
        </details>
      ))}
      {credit && <p class="soft">{credit}</p>}
    </>
  );
}

interface Props {
  readonly preview: ImportPreview;
  /** The tables that the campaign has now. */
  readonly present: readonly TableSummary[];
  readonly picks: Picks;
  onPick(picks: Picks): void;
}

export function Preview({ preview: { result, notes, offers, pastime }, present, picks, onPick }: Props): VNode {
  const pick = (id: string, change: Picks[string]): void => onPick({ ...picks, [id]: { ...picks[id], ...change } });
  const item = (id: string, label: string, help: string, details: ComponentChildren): VNode => (
    <li key={id} class="stack tight read">
      <Switch label={label} help={help} on={!picks[id]?.left} onChange={(on) => pick(id, { left: !on })} />
      {!picks[id]?.left && details}
    </li>
  );
  const read = result.pastime;
  return (
    <>
      <Problems problems={notes} />
      <ul class="ruled">
        {pastime &&
          read &&
          item(
            read.id,
            pastime.name,
            `A pastime that takes ${describeTakes(pastime)}.`,
            <>
              {read.rival && (
                <Chips
                  label={
                    read.rival.own ? `Your ${read.rival.name} has the same id` : `${read.rival.name} is already here`
                  }
                  options={FATES}
                  chosen={[keepsBoth(read, picks) ? "keep" : "replace"]}
                  onPick={(fate) => pick(read.id, { keepBoth: fate === "keep" })}
                />
              )}
              <PastimeRead pastime={pastime} />
            </>,
          )}
        {result.characters.map((hero) => {
          const fate = heroOf(hero.id)
            ? "Updates the sheet, and keeps luck, boons and conditions."
            : "Joins the party.";
          return item(
            hero.id,
            hero.name,
            `Level ${hero.level}, ${hero.hp}/${hero.hpMax} HP. ${fate}`,
            <HeroRead hero={hero} />,
          );
        })}
        {result.tables.map((table, index) => {
          const { name, rival, keepBoth } = fateOf(table, picks[table.id], present);
          const secret = table.secret || rival?.secret;
          return item(
            table.id,
            name,
            `${table.dice}, ${counted(table.rows.length, "row")}${secret ? ", secret" : ""}.`,
            <>
              <Field
                field={NAME}
                value={picks[table.id]?.name ?? name}
                onChange={(typed) => pick(table.id, { name: String(typed), keepBoth: undefined })}
              />
              {rival && (
                <Chips
                  label={`You already have a table called ${rival.name}`}
                  options={FATES}
                  chosen={[keepBoth ? "keep" : "replace"]}
                  onPick={(fate) => pick(table.id, { keepBoth: fate === "keep" })}
                />
              )}
              <TableRead table={table} />
              <EffectOffers
                offers={offers.filter((offer) => offer.table === index)}
                accepted={picks[table.id]?.effects ?? []}
                onChange={(effects) => pick(table.id, { effects })}
              />
            </>,
          );
        })}
      </ul>
    </>
  );
}
