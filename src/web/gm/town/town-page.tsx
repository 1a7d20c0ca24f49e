// Five minutes' preparation: what is due tonight, and then all that is owed or coming.
import { Pencil, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { counted } from "../../../kernel/index.ts";
import type { DebtView, LooseEndView, TownCard, TownView } from "../../../requests/index.ts";
import { DebtLine, Ledger } from "../../town/ledger.tsx";
import { Dock } from "../../ui/acting/dock.tsx";
import { Card, Fold } from "../../ui/controls.tsx";
import { Banner } from "../../ui/pictures.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { FormButton } from "../form-button.tsx";
import { Hook } from "./hook.tsx";
import { ObsidianCard } from "./obsidian.tsx";

function Heading({ here }: { here: TownCard | undefined }): VNode {
  const title = !here ? "The town" : here.road ? "On the road" : here.name;
  const words = here?.road ? "The towns will keep." : `A ${here?.size ?? "town"} with a long memory.`;
  return (
    <Banner picture="town" title={title}>
      {words}
    </Banner>
  );
}

function debtLine(debt: DebtView): VNode {
  const { id, name, to, gp } = debt;
  return (
    <DebtLine key={id} debt={debt}>
      <FormButton
        command="debt"
        title={`Change ${name}'s debt to ${to}`}
        icon={Pencil}
        fixed={{ debt: id }}
        current={{ gp, to }}
      />
    </DebtLine>
  );
}

function comingLine({ id, label, scene, when, hero, person, actions }: LooseEndView): VNode {
  const text = [label, scene].filter(Boolean).join("\n");
  return (
    <Hook key={id} hook={{ kind: "loose-end", id, text, when, hero, person, actions }}>
      <FormButton
        command="loose-end"
        title={`Change: ${label}`}
        icon={Pencil}
        fixed={{ end: id, now: false, drop: false }}
        current={{ label, scene }}
      />
    </Hook>
  );
}

function Outstanding({ debts, hooks, coming, suggestions }: Pick<TownView, "debts"> & Required<TownView>["gm"]): VNode {
  const others = suggestions.filter(({ todo }) => !hooks.some(({ kind, id }) => kind === "suggestion" && id === todo));
  return (
    <>
      <section class="card tonight" aria-labelledby="tonight">
        <h2 id="tonight">Tonight's hooks</h2>
        <Ledger
          items={hooks}
          empty="Nothing is due or unresolved. A night out will mend that."
          line={(hook) => <Hook key={`${hook.kind} ${hook.id}`} hook={hook} />}
        />
      </section>
      {others.length > 0 && (
        <Fold summary={counted(others.length, "more suggestion")}>
          <div class="card">
            <Ledger
              items={others}
              empty=""
              line={({ todo: id, about, text, actions }) => (
                <Hook key={id} hook={{ kind: "suggestion", id, text: `${about} ${text}`, actions }} />
              )}
            />
          </div>
        </Fold>
      )}
      <Card title="Who owes what" aside={<FormButton command="owe" title="Add a debt" icon={Plus} />}>
        <Ledger items={debts} empty="Nobody owes anything." line={debtLine} />
      </Card>
      <Card title="What is coming" aside={<FormButton command="promise" title="Add a loose end" icon={Plus} />}>
        <Ledger items={coming} empty="Nothing has been promised." line={comingLine} />
      </Card>
      <ObsidianCard />
    </>
  );
}

export function TownPage(): VNode {
  const { reply, refusal } = useAnswer("town", {});
  return (
    <>
      <Heading here={reply?.towns.find(({ here }) => here)} />
      {reply?.gm ? <Outstanding debts={reply.debts} {...reply.gm} /> : <p class="empty">{refusal ?? "One moment…"}</p>}
      <Dock />
    </>
  );
}
