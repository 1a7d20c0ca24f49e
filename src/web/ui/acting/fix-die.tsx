import { useSignal } from "@preact/signals";
import { Pencil } from "lucide-preact";
import type { VNode } from "preact";
import type { View } from "../../../campaign/index.ts";
import { act, heroOf, view } from "../../session.ts";
import { Button, Chips } from "../controls.tsx";
import { closeDialog, openDialog } from "../dialog.tsx";
import { NumberPad } from "./number-pad.tsx";

/** It fixes what was latest when it opened, and is refused if something newer has arrived. */
function FixDie({ target, dice: typed }: NonNullable<View["fix"]>): VNode {
  const chosen = useSignal(typed.length);
  const die = typed[chosen.value - 1];
  const fix = async (value: number | string): Promise<void> => {
    if (await act({ do: "fix", value, die: chosen.value, target })) closeDialog();
  };
  return (
    <div class="stack">
      <Chips
        label="Which die was typed wrongly?"
        options={typed.map(({ die, hero, label, value }) => ({
          id: String(die),
          label: [heroOf(hero)?.name, `${label}: ${value}`].filter(Boolean).join(" · "),
        }))}
        chosen={[String(chosen.value)]}
        onPick={(id) => {
          chosen.value = Number(id);
        }}
      />
      <p>What did the {die?.dice} really show?</p>
      {die && <NumberPad key={die.die} dice={die.dice} onResult={fix} />}
    </div>
  );
}

/** It is there while this viewer has a typed die that can be fixed. */
export function FixDieButton(): VNode | null {
  const { fix } = view.value;
  if (!fix) return null;
  return (
    <Button kind="quiet" icon={Pencil} onClick={() => openDialog("Fix a die", <FixDie {...fix} />)}>
      <span class="wide-only">Fix a die</span>
    </Button>
  );
}
