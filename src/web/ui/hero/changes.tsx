import { ArrowRight } from "lucide-preact";
import type { VNode } from "preact";
import type { SittingView } from "../../../campaign/index.ts";
import type { Character } from "../../../rules/index.ts";
import { isGm, myHeroes, rules } from "../../session.ts";
import { Card } from "../controls.tsx";
import { Crest } from "./crest.tsx";
import { Applies, EffectTags } from "./hero.tsx";

function Debts({ hero }: { hero: Character & { debts?: readonly { to: string; gp: number }[] } }): VNode | null {
  const debts = hero.debts?.map(({ to, gp }) => `${gp} ${rules.value.coin} to ${to}`);
  return debts?.length ? <p class="soft">Owes {debts.join(", ")}.</p> : null;
}

/** What the sitting leaves for the viewer's heroes to copy to their real sheets. The GM's guests have none. */
export function Changes({ sitting }: { sitting: SittingView | undefined }): VNode | null {
  const heroes = myHeroes().filter(({ id, guest }) => sitting?.heroes.includes(id) && !(guest && isGm.value));
  if (!sitting || heroes.length === 0) return null;
  return (
    <Card title={heroes.length > 1 ? "For your sheets" : "For your sheet"}>
      <ul class="changes columns">
        {heroes.map((hero) => {
          const changes = sitting.changes.filter((change) => change.hero === hero.id);
          return (
            <li key={hero.id}>
              <Crest hero={hero} />
              <div class="grow">
                <h3>{hero.name}</h3>
                <div class="stack tight">
                  <p hidden={changes.length === 0 && hero.applies.length > 0}>
                    {changes.map(({ what, from, to }) => (
                      <span key={what} class={`change ${to > from ? "up" : ""}`}>
                        {what} {from} <ArrowRight />
                        <span class="unseen">to</span> <b>{to}</b>
                      </span>
                    ))}
                    {changes.length === 0 && <span class="empty">No numbers changed.</span>}
                  </p>
                  <Debts hero={hero} />
                  <EffectTags hero={hero} />
                  <div class="soft" hidden={hero.applies.length === 0}>
                    <Applies hero={hero} />
                  </div>
                </div>
              </div>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
