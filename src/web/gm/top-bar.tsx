import { Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { act, pageState, view } from "../session.ts";
import { FixDieButton } from "../ui/acting/fix-die.tsx";
import { Button } from "../ui/controls.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Clock } from "../ui/hero/timeline.tsx";
import { PassTime } from "./party.tsx";
import { InviteButton } from "./sharing/invite.tsx";

export function TopBar({ hostButton }: { hostButton?: VNode }): VNode {
  const { name, gm } = view.value;
  const { undo, redo } = gm ?? {};
  const { invite } = pageState.value;
  return (
    <header class="top-bar">
      <p class="campaign clip">{name}</p>
      <Button kind="quiet" onClick={() => openDialog("Let time pass", <PassTime />)}>
        <Clock />
      </Button>
      <span class="grow" />
      <FixDieButton />
      {redo && <Button kind="quiet" icon={Redo2} label={`Redo: ${redo.label}`} onClick={() => act({ do: "redo" })} />}
      <Button
        kind="quiet"
        icon={Undo2}
        label={undo ? `Undo: ${undo.label}` : "Undo"}
        disabled={!undo}
        onClick={() => act({ do: "undo", target: undo?.target })}
      >
        <span class="wide-only">Undo</span>
      </Button>
      {invite && <InviteButton invite={invite} />}
      {hostButton}
    </header>
  );
}
