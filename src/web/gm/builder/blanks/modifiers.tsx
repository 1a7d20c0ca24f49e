// What an effect does to a hero's rolls.
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { ABILITIES, type Modifier, type Option } from "../../../../kernel/index.ts";
import { ABILITY_NAMES, describeModifiers } from "../../../../rules/index.ts";
import { Button } from "../../../ui/controls.tsx";
import { useBlank, useEditing } from "../editing.tsx";
import { Box, List } from "./box.tsx";

const BROAD: readonly Option[] = [
  { id: "check", label: "all ability checks" },
  { id: "save", label: "all saves" },
  { id: "attack", label: "attacks" },
  { id: "initiative", label: "initiative" },
  ...ABILITIES.flatMap((ability) => [
    { id: `${ability}-check`, label: `${ABILITY_NAMES[ability]} checks` },
    { id: `${ability}-score`, label: `the ${ABILITY_NAMES[ability]} score` },
  ]),
];
const AMOUNTS = ["advantage", "disadvantage", "+1", "+2", "-1", "-2"];

export function Modifiers(): VNode {
  const { terms } = useEditing();
  const { value = [], wrong, set, type } = useBlank<readonly (string | Modifier)[]>("modifiers");
  const targets = [...BROAD, ...(terms?.rolls ?? []).filter(({ id }) => !ABILITIES.some((each) => each === id))];
  const blanks = (text: string, index: number): VNode => {
    const [on = "", amount = ""] = text.split("=");
    return (
      <>
        <Box
          {...{ label: "Modifier", text: amount, wrong }}
          onInput={(typed) => type(value.with(index, `${on}=${typed}`))}
          menu={(put) => [["Suggestions", AMOUNTS.map((label) => ({ label, pick: () => put(label) }))]]}
        />{" "}
        on{" "}
        <List
          label="Modified roll"
          options={targets}
          chosen={on}
          onPick={(id) => set(value.with(index, `${id}=${amount}`))}
        />
      </>
    );
  };
  return (
    <>
      {value.map((modifier, index) => (
        <span key={index} class="clause">
          with {typeof modifier === "string" ? blanks(modifier, index) : describeModifiers([modifier]).join("; ")}
          <Button
            kind="quiet"
            icon={X}
            label={`Remove modifier ${index + 1}`}
            onClick={() => set(value.length > 1 ? value.toSpliced(index, 1) : undefined)}
          />
        </span>
      ))}
    </>
  );
}
