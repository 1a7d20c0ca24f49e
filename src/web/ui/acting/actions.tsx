// Commands with their input filled in, as panels, heroes and to-dos offer them.
import { Dices } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Action } from "../../../kernel/index.ts";
import { pageState, run } from "../../session.ts";
import { closeDialog } from "../dialog.tsx";
import { OddsButton, OddsFold, useOdds } from "./odds.tsx";
import { PadFor, Prompt } from "./prompt.tsx";

/** Small buttons, for actions that are there if wanted. `children` follow them. */
export function Actions({
  actions,
  children,
}: {
  actions: readonly Action[];
  children?: ComponentChildren;
}): VNode | null {
  if (actions.length === 0) return null;
  const take = async ({ command, input }: Action): Promise<void> => {
    if (await run(command, input)) closeDialog();
  };
  return (
    <div class="wrap">
      {actions.map((action, index) => (
        <OddsButton key={index} odds={action.odds} onClick={() => take(action)}>
          {action.label}
        </OddsButton>
      ))}
      {children}
    </div>
  );
}

function PadOdds({ odds }: Pick<Action, "odds">): VNode {
  return <OddsFold now={useOdds(odds)} says />;
}

/** The action for the dock. Someone on real dice gets the pad at once, with no tap to ask for it. */
export function NextAction({ action }: { action: Action }): VNode {
  const { label, command, input, hero, dice, odds } = action;
  if (dice && pageState.value.realDice.includes(hero ?? "gm")) {
    return (
      <>
        <Prompt hero={hero} text={`Roll ${dice}`} />
        <PadFor key={hero} hero={hero} dice={dice} onResult={(result) => run(command, input, result)} />
        <PadOdds odds={odds} />
      </>
    );
  }
  return (
    <OddsButton
      odds={odds}
      kind="primary"
      icon={dice ? Dices : undefined}
      rolls={!!dice}
      onClick={() => run(command, input)}
    >
      {label}
    </OddsButton>
  );
}
