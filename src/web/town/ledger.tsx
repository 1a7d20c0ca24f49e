// Lists of what is owed and what is coming, each line under its hero's shield.
import "./town.css";
import { useSignal } from "@preact/signals";
import { Coins, Feather } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { DebtView } from "../../requests/index.ts";
import { heroOf, run, view } from "../session.ts";
import { Button } from "../ui/controls.tsx";
import { Crest } from "../ui/hero/crest.tsx";

const AT_FIRST = 6;
const AT_A_TAP = 30;

interface LedgerProps<T> {
  readonly items: readonly T[];
  /** What it says with no items. */
  readonly empty: string;
  line(item: T, index: number): VNode;
}

export function Ledger<T>({ items, empty, line }: LedgerProps<T>): VNode {
  const shown = useSignal(AT_FIRST);
  const left = items.length - shown.value;
  if (items.length === 0) return <p class="empty">{empty}</p>;
  return (
    <>
      <ul class="ruled ledger">{items.slice(0, shown.value).map(line)}</ul>
      {left > 0 && (
        <Button onClick={() => (shown.value += AT_A_TAP)}>
          {left > AT_A_TAP ? `Show ${AT_A_TAP} more, of ${left}` : `Show ${left} more`}
        </Button>
      )}
    </>
  );
}

export function Shield({ hero: id }: { hero?: string }): VNode {
  const hero = heroOf(id);
  return hero ? <Crest hero={hero} /> : <Feather />;
}

/** `children` are the GM's buttons. */
export function DebtLine({ debt, children }: { debt: DebtView; children?: ComponentChildren }): VNode {
  const { hero, name, to, gp, time, overdue, pay, secret } = debt;
  const { coin } = view.value.rules;
  return (
    <li>
      <Shield hero={hero} />
      <div class="wrap">
        <div>
          <p>
            {name} owes {to} <strong>{`${gp} ${coin}`}</strong>
          </p>
          <p class={`soft ${overdue ? "overdue" : ""}`}>
            {overdue ? "Overdue since" : "Due on"} {time}
            {secret && ". The players do not know"}
          </p>
        </div>
        {pay && (
          <Button icon={Coins} onClick={() => run(pay.command, pay.input)}>
            {`Pay ${pay.input.gp} ${coin}`}
          </Button>
        )}
      </div>
      {children}
    </li>
  );
}
