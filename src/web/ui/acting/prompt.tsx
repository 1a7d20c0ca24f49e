// Asking somebody for something: who and what, and the pad if it is a roll.
import "./dock.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { heroOf, pageState } from "../../session.ts";
import { Button } from "../controls.tsx";
import { Crest } from "../hero/crest.tsx";
import { Tally } from "../hero/tally.tsx";
import { NumberPad, type PadProps } from "./number-pad.tsx";

/** Who is asked, and what. */
export function Prompt(props: { hero?: string; over?: string; text: string; children?: ComponentChildren }): VNode {
  const hero = heroOf(props.hero);
  return (
    <div class="prompt">
      {hero && <Crest hero={hero} />}
      <div class="grow">
        <p class="eyebrow clip">{props.over ?? hero?.name}</p>
        <h2>{props.text}</h2>
        {hero && <Tally hero={hero} />}
      </div>
      {props.children}
    </div>
  );
}

export function onAPhone({ hero }: { hero?: string }): boolean {
  return pageState.value.devices?.some(({ heroes, online }) => online && heroes.some((id) => id === hero)) ?? false;
}

/** The GM's pad stays folded while the roller has their own. */
export function PadFor({ hero, ...pad }: PadProps & { hero?: string }): VNode {
  const asked = useSignal(false);
  if (asked.value || !onAPhone({ hero })) return <NumberPad {...pad} />;
  const unfold = (): void => {
    asked.value = true;
  };
  return (
    <div class="choices">
      <Button onClick={unfold}>Type it here</Button>
      <Button onClick={() => pad.onResult("roll")}>Roll for them</Button>
    </div>
  );
}
