// What is settled before any dice: what the player is asked, the time, and the cost.
import type { VNode } from "preact";
import { A_NIGHT, type Pastime } from "../../../../rules/index.ts";
import { view } from "../../../session.ts";
import { Card } from "../../../ui/controls.tsx";
import { List } from "../blanks/box.tsx";
import { Amount, Span } from "../blanks/numbers.tsx";
import { plainOptions } from "../blanks/words.tsx";
import { Mistakes, useBlank, Within } from "../editing.tsx";
import { Asks } from "./asks.tsx";

const [NO_TIME, DAYS] = ["no time", "some days:"];

function Takes(): VNode {
  const { value = NO_TIME, set } = useBlank<Pastime["takes"]>("takes");
  const chosen = value === NO_TIME || value === A_NIGHT ? value : DAYS;
  return (
    <div class="sentence">
      It takes{" "}
      <List
        label="Time"
        options={plainOptions([NO_TIME, A_NIGHT, DAYS])}
        chosen={chosen}
        onPick={(id) => set(id === NO_TIME ? undefined : id === DAYS ? "5 days" : id)}
      />{" "}
      {chosen === DAYS && <Span of="takes" label="How long" noDice days />}
      <Mistakes of={["takes"]} />
    </div>
  );
}

function Cost(): VNode {
  const { coin } = view.value.rules;
  return (
    <div class="sentence">
      <Within path={["cost"]}>
        Each hero first pays <Amount of="each" label="Cost for each hero" or="0" noDice /> {coin}, and{" "}
        <Amount of="daily" label="Cost for each day" or="0" noDice /> a day, and a share of{" "}
        <Amount of="shared" label="Cost shared by the party" or="0" noDice />
      </Within>
      <Mistakes of={["cost"]} />
    </div>
  );
}

export function Terms(): VNode {
  return (
    <Card title="Before the dice">
      <Asks />
      <Takes />
      <Cost />
    </Card>
  );
}
