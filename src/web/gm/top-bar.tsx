import { useSignal } from "@preact/signals";
import { Pencil, Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { act, heroOf, pageState, tell, view } from "../session.ts";
import { NumberPad } from "../ui/acting/number-pad.tsx";
import { Button, Chips } from "../ui/controls.tsx";
import { closeDialog, openDialog } from "../ui/dialog.tsx";
import { Clock } from "../ui/hero/timeline.tsx";
import { InviteButton } from "./invite.tsx";
import { PassTime } from "./party.tsx";

/** It fixes what was latest when it opened, and is refused if something newer has arrived. */
function FixDie(): VNode {
  const { typed = [], undo } = useSignal(view.peek().gm).value ?? {};
  const chosen = useSignal(typed.length);
  const die = typed[chosen.value - 1];
  const fix = async (value: number | string): Promise<void> => {
    if (await act({ do: "fix", value, die: chosen.value, target: undo?.target })) closeDialog();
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

export function TopBar({ hostButton }: { hostButton?: VNode }): VNode {
  const { name, gm } = view.value;
  const { undo, redo, typed = [] } = gm ?? {};
  const { invite } = pageState.value;
  return (
    <header class="top-bar">
      <p class="campaign clip">{name}</p>
      <Button kind="quiet" onClick={() => openDialog("Let time pass", <PassTime />)}>
        <Clock />
      </Button>
      <span class="grow" />
      {typed.length > 0 && (
        <Button kind="quiet" icon={Pencil} onClick={() => openDialog("Fix a die", <FixDie />)}>
          <span class="wide-only">Fix a die</span>
        </Button>
      )}
      {redo && (
        <Button kind="quiet" icon={Redo2} label={`Redo: ${redo.label}`} onClick={() => tell(act({ do: "redo" }))} />
      )}
      <Button
        kind="quiet"
        icon={Undo2}
        label={undo ? `Undo: ${undo.label}` : "Undo"}
        disabled={!undo}
        onClick={() => tell(act({ do: "undo", target: undo?.target }))}
      >
        <span class="wide-only">Undo</span>
      </Button>
      {invite && <InviteButton invite={invite} />}
      {hostButton}
    </header>
  );
}
