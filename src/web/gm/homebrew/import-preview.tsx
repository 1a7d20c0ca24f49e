// What was read from one file or paste, for the GM to look over.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { ABILITIES, capitalised, counted, formatRange, signed } from "../../../kernel/index.ts";
import type { ImportPreview } from "../../../requests/index.ts";
import type { Character, Imported } from "../../../rules/index.ts";
import { heroOf } from "../../session.ts";
import { Button, Switch } from "../../ui/controls.tsx";
import { Field } from "../../ui/fields.tsx";
import { Problems } from "./problems.tsx";
import { textField } from "./row-details.tsx";

const GLIMPSE = 6;
const MORE = 100;
const NAME = textField("name", "Its name");

/** What the GM has changed in a preview, by each hero's or table's id there. */
export type Picks = Readonly<Record<string, { readonly left?: boolean; readonly name?: string }>>;

function HeroRead({ hero }: { hero: Character }): VNode {
  const { values, bonuses, conSave, gold, hitDie, poison, tags } = hero;
  const marks = [
    ...ABILITIES.map((ability) => `${capitalised(ability)} ${values[ability]}`),
    ...[`Con save ${signed(bonuses["con-save"] ?? conSave)}`, `d${hitDie}`, `${gold} gp`],
    ...(poison === "none" ? [] : [`Poison ${poison}`]),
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
      <dl class="rows-read">
        {rows.slice(0, shown.value).map((row, index) => (
          <div key={index}>
            <dt>{formatRange(row)}</dt>
            <dd>{row.text}</dd>
          </div>
        ))}
      </dl>
      {rows.length > shown.value && (
        <Button kind="quiet" onClick={() => (shown.value += MORE)}>{`Show more of its ${rows.length} rows`}</Button>
      )}
    </>
  );
}

interface Props {
  readonly preview: ImportPreview;
  readonly picks: Picks;
  onPick(picks: Picks): void;
}

export function Preview({ preview: { result, notes }, picks, onPick }: Props): VNode {
  const pick = (id: string, change: Picks[string]): void => onPick({ ...picks, [id]: { ...picks[id], ...change } });
  const item = (id: string, label: string, help: string, details: ComponentChildren): VNode => (
    <li key={id} class="stack tight read">
      <Switch label={label} help={help} on={!picks[id]?.left} onChange={(on) => pick(id, { left: !on })} />
      {!picks[id]?.left && details}
    </li>
  );
  return (
    <>
      <Problems problems={notes} />
      <ul class="ruled">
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
        {result.tables.map((table) => {
          const name = picks[table.id]?.name ?? table.name;
          const fate = table.replaces && name === table.name ? " Replaces your table of this name." : "";
          return item(
            table.id,
            name || table.name,
            `${table.dice}, ${counted(table.rows.length, "row")}.${fate}`,
            <>
              <Field field={NAME} value={name} onChange={(typed) => pick(table.id, { name: String(typed) })} />
              <TableRead table={table} />
            </>,
          );
        })}
      </ul>
    </>
  );
}
