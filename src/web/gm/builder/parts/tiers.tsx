// The tiers of an ask, each of which sets the same values.
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { capitalised, type Option } from "../../../../kernel/index.ts";
import type { Tier } from "../../../../rules/index.ts";
import { Button } from "../../../ui/controls.tsx";
import { Box } from "../blanks/box.tsx";
import { focusOn, useBlank, useEditing } from "../editing.tsx";
import { followValue, freshName, type Written } from "../names.ts";
import { valueAt, withValueAt } from "../paths.ts";
import { wordsExtra } from "../steps/extras.tsx";
import { Add, Item } from "../steps/item.tsx";
import { Each } from "../steps/step-list.tsx";

type Entry = [name: string, value: string | number];

const SHOWN_AS = [wordsExtra("label", "Other words for the player", "shown as")];

export function tierDefaults(tiers: readonly Tier[]): Option[] {
  const own = tiers.map(({ id, label = capitalised(id) }) => ({ id, label }));
  return [...own, { id: "@townSize", label: "the size of the town" }];
}

/** "1,000" is a number, and anything else that is not one is words. */
function TierValue({ name }: { name: string }): VNode {
  const { value = "", wrong, type } = useBlank<string | number>("values", name);
  const read = (text: string): string | number =>
    /^[-+]?(\d+|\d{1,3}(,\d{3})+)(\.\d*)?$/.test(text.trim()) ? Number(text.replaceAll(",", "")) : text;
  return (
    <span class="pair">
      {name} <Box label={`Its ${name}`} text={String(value)} wrong={wrong} onInput={(text) => type(read(text))} />
    </span>
  );
}

/** The ask's default follows it. */
function TierName({ id }: { id: string }): VNode {
  const { at, change } = useEditing();
  const { path, wrong } = useBlank("id");
  const usual = [...at.slice(0, -2), "default"];
  const rename = (now: Written, to: string): Written =>
    withValueAt(valueAt(now, usual) === id ? withValueAt(now, usual, to) : now, path, to);
  return <Box label="Tier" text={id} wrong={wrong} onInput={(to) => change((now) => rename(now, to), path)} />;
}

export function Tiers({ tiers }: { tiers: readonly Tier[] }): VNode {
  const { written, at, change } = useEditing();
  const names = [...new Set(tiers.flatMap(({ values = {} }) => Object.keys(values)))];
  const withAll = (now: Written, to: (entries: Entry[]) => Entry[]): Written =>
    withValueAt(
      now,
      [...at, "tiers"],
      (valueAt(now, [...at, "tiers"]) as Tier[]).map((tier) => {
        return { ...tier, values: Object.fromEntries(to(Object.entries(tier.values ?? {}))) };
      }),
    );
  const without = (now: Written, old: string): Written => withAll(now, (all) => all.filter(([name]) => name !== old));
  const rename = (old: string, typed: string): void =>
    change((now) => {
      const name = freshName(without(now, old), typed);
      const renamed = withAll(now, (all) => all.map(([each, value]) => [each === old ? name : each, value]));
      return followValue(renamed, old, name);
    });
  const add = (): void => {
    change((now) => withAll(now, (all) => [...all, [freshName(written, "value"), 0]]));
    focusOn(at, ".columns-of .pair:last-of-type input");
  };
  return (
    <>
      <div class="sentence columns-of">
        Each sets{" "}
        {names.map((name, index) => (
          <span key={index} class="pair">
            <Box label={`Name of value ${index + 1}`} text={`@${name}`} onDone={(typed) => rename(name, typed)} />
            <Button
              kind="quiet"
              icon={X}
              label={`Remove @${name}`}
              onClick={() => change((now) => without(now, name))}
            />
          </span>
        ))}
        <Add onClick={add}>Another value</Add>
      </div>
      <Each<Tier> of="tiers" add="Another tier" most={20} fresh={(all) => ({ id: "", values: all.at(-1)?.values })}>
        {({ id }) => (
          <Item needed extras={SHOWN_AS}>
            <TierName id={id} />{" "}
            {names.map((name, index) => (
              <TierValue key={index} name={name} />
            ))}
          </Item>
        )}
      </Each>
    </>
  );
}
