import { ArrowRight } from "lucide-preact";
import type { VNode } from "preact";
import type { StoryEntry } from "../../../campaign/index.ts";
import type { SheetChange } from "../../../kernel/index.ts";
import type { Character } from "../../../rules/index.ts";
import { isGm, myHeroes } from "../../session.ts";
import { isWaking } from "../../waking.ts";
import { Card } from "../controls.tsx";
import { Crest } from "./crest.tsx";
import { Applies, EffectTags } from "./hero.tsx";

/** Each of a hero's numbers, from before the first of these entries to after the last. */
function netChanges(entries: readonly StoryEntry[], hero: Character): SheetChange[] {
  const net = new Map<string, SheetChange>();
  for (const change of entries.flatMap(({ changes }) => changes)) {
    if (change.hero === hero.id) net.set(change.what, { ...change, from: (net.get(change.what) ?? change).from });
  }
  return [...net.values()].filter(({ from, to }) => from !== to);
}

/** What these entries leave for the viewer's heroes to copy to their real sheets. The GM's guests have none. */
export function Changes({ entries }: { entries: readonly StoryEntry[] }): VNode | null {
  const tookPart = ({ id }: Character): boolean =>
    entries.some(({ lines, changes }) => [...lines, ...changes].some(({ hero }) => hero === id));
  const heroes = myHeroes().filter((hero) => tookPart(hero) && !(hero.guest && isGm.value));
  if (heroes.length === 0 || isWaking.value) return null;
  return (
    <Card title={heroes.length > 1 ? "For your sheets" : "For your sheet"}>
      <ul class="changes columns">
        {heroes.map((hero) => {
          const changes = netChanges(entries, hero);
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
