// What a player's heroes owe, how they are thought of, and whom the party has met.
import type { VNode } from "preact";
import { myHeroes } from "../session.ts";
import { DebtLine, Ledger } from "../town/ledger.tsx";
import { People } from "../town/people.tsx";
import { Reputations } from "../town/reputations.tsx";
import { Card } from "../ui/controls.tsx";
import { useAnswer } from "../ui/use-answer.ts";

export function TownTab(): VNode {
  const { towns = [], debts } = useAnswer("town", {}).reply ?? {};
  const mine = ({ hero }: { hero: string }): boolean => myHeroes().some(({ id }) => id === hero);
  const here = towns.find((town) => town.here);
  return (
    <>
      <Card title={!here ? "What you owe" : here.road ? "On the road" : `In ${here.name}`}>
        <Reputations reputations={here?.reputations.filter(mine) ?? []} />
        <Ledger
          items={debts?.filter(mine) ?? []}
          empty={debts ? "You owe nobody anything." : "One moment…"}
          line={(debt, index) => <DebtLine key={index} debt={debt} />}
        />
      </Card>
      <People towns={towns.map(({ name }) => name)} />
    </>
  );
}
