// Every pastime opens with who takes part, and the values of theirs that it uses.
import { useSignal } from "@preact/signals";
import { Check } from "lucide-preact";
import type { VNode } from "preact";
import type { HeroId, Outing } from "../../kernel/index.ts";
import type { Character } from "../../rules/index.ts";
import { heroOf, view } from "../session.ts";
import { Card, toggled } from "../ui/controls.tsx";
import { Crest } from "../ui/hero/crest.tsx";
import { RealDiceButton } from "../ui/hero/real-dice.tsx";
import { DEFAULTS_NOTE, Values } from "../ui/hero/values.tsx";

interface Company {
  readonly outing: Outing;
  /** In the order picked. */
  readonly heroes: readonly HeroId[];
  /** What to send: nothing until somebody has been picked or dropped, so that the rule chooses as it usually does. */
  readonly named: readonly HeroId[] | undefined;
  toggle(hero: HeroId): void;
}

/** At first it holds no more than `most` of those who would go unasked. */
export function useCompany(outing: Outing, most?: number): Company {
  const picked = useSignal<readonly HeroId[]>();
  const named = picked.value?.filter((id) => (heroOf(id)?.outings[outing].goes ?? "never") !== "never");
  const heroes =
    named ??
    view.value.characters.flatMap(({ id, outings }) => (outings[outing].goes === "unasked" ? id : [])).slice(0, most);
  return {
    outing,
    heroes,
    named,
    toggle(hero) {
      picked.value = toggled(heroes, hero);
    },
  };
}

interface RosterProps {
  readonly title: string;
  readonly company: Company;
  readonly values: readonly string[];
  /** Whether the order of picking is the order of play. */
  readonly ordered?: boolean;
  /** A few words under the name. */
  note?(hero: Character): string | undefined;
  under?(hero: Character): VNode;
}

export function Roster({ title, company, values, ordered, note, under }: RosterProps): VNode {
  const living = view.value.characters.filter(({ dead }) => !dead);
  return (
    <Card title={title} aside={living.length > 0 && <RealDiceButton who={living.map(({ id }) => id)} />}>
      <ul class="roster ruled">
        {living.map((hero) => {
          const place = company.heroes.indexOf(hero.id) + 1;
          const going = hero.outings[company.outing];
          return (
            <li key={hero.id}>
              <button
                type="button"
                class="roster-hero"
                aria-pressed={place > 0}
                disabled={going.goes === "never"}
                onClick={() => company.toggle(hero.id)}
              >
                <span class="tick">{place > 0 && (ordered ? place : <Check />)}</span>
                <Crest hero={hero} />
                <span class="grow">
                  <strong>{hero.name}</strong>
                  <small class="soft">{going.goes === "never" ? going.why : note?.(hero)}</small>
                </span>
              </button>
              {place > 0 && <Values hero={hero} names={values} />}
              {under?.(hero)}
            </li>
          );
        })}
      </ul>
      <p class="soft">
        {living.length > 0 ? DEFAULTS_NOTE : "The party has nobody in it. Add a hero on the Table page."}
      </p>
    </Card>
  );
}
