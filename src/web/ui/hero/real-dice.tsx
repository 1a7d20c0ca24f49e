import { Hand } from "lucide-preact";
import type { VNode } from "preact";
import { host, pageState } from "../../session.ts";
import { Button, Switch } from "../controls.tsx";

function choice(who: readonly string[]): { on: boolean; choose(on: boolean): unknown } {
  return {
    on: who.every((each) => pageState.value.realDice.includes(each)),
    choose: (on) => host({ do: "real-dice", who, on }),
  };
}

/** `who` are hero ids, or `gm`. */
export function RealDiceSwitch({ who, label }: { who: readonly string[]; label: string }): VNode {
  const { on, choose } = choice(who);
  return <Switch label={label} on={on} onChange={choose} />;
}

export function RealDiceButton({ who }: { who: readonly string[] }): VNode {
  const { on, choose } = choice(who);
  return (
    <Button icon={Hand} pressed={on} onClick={() => choose(!on)}>
      Real dice
    </Button>
  );
}
