// The people that a viewer knows of, a page at a time, so that thousands are as quick as ten.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { Option } from "../../kernel/index.ts";
import type { PeopleSearch, PersonCard } from "../../rules/index.ts";
import { myHeroes } from "../session.ts";
import { Button, Options } from "../ui/controls.tsx";
import { useAnswer } from "../ui/use-answer.ts";
import { Person } from "./person.tsx";

const PAGE = 12;

interface FilterProps {
  readonly label: string;
  /** The option that leaves nobody out. */
  readonly any: string;
  readonly options: readonly Option[];
  onPick(id: string | undefined): void;
}

function Filter({ label, any, options, onPick }: FilterProps): VNode {
  return (
    <select aria-label={label} onChange={({ currentTarget }) => onPick(currentTarget.value || undefined)}>
      <Options options={[{ id: "", label: any }, ...options]} />
    </select>
  );
}

interface PeopleProps {
  /** The names of the towns. */
  readonly towns: readonly string[];
  tools?(person: PersonCard): ComponentChildren;
}

export function People({ towns, tools }: PeopleProps): VNode {
  const asked = useSignal<PeopleSearch>({});
  const { reply, refusal } = useAnswer("people", { ...asked.value, count: PAGE });
  const narrow = (to: PeopleSearch): void => {
    asked.value = { ...asked.value, page: 1, ...to };
  };
  const { search, town, hero } = asked.value;
  const { people = [], total = 0, page = 1, pages = 1 } = reply ?? {};
  const turn = (to: number) => (): void => {
    narrow({ page: to });
    document.querySelector("[type=search]")?.scrollIntoView({ block: "center" });
  };
  const nobody = search || town || hero ? "Nobody fits that." : "Those whom the heroes meet are remembered here.";
  const count = total === 1 ? "One person" : `${total.toLocaleString("en")} people, the latest first`;
  return (
    <>
      <div class="wrap finder">
        <input
          type="search"
          aria-label="Search the people"
          placeholder="Search by name, trade or looks"
          maxLength={100}
          onInput={({ currentTarget }) => narrow({ search: currentTarget.value })}
        />
        <Filter
          label="Tied to"
          any="Everyone"
          options={myHeroes().map(({ id, name }) => ({ id, label: `Tied to ${name}` }))}
          onPick={(id) => narrow({ hero: id as PeopleSearch["hero"] })}
        />
        {towns.length > 1 && (
          <Filter
            label="Home"
            any="From anywhere"
            options={towns.map((id) => ({ id, label: `From ${id}` }))}
            onPick={(name) => narrow({ town: name })}
          />
        )}
        <p class="soft" role="status">
          {refusal ?? (!reply ? "One moment…" : total > 0 ? count : nobody)}
        </p>
      </div>
      <div class="folk">
        {people.map((person, index) => (
          <Person key={person.id ?? `${person.name} ${index}`} person={person}>
            {tools?.(person)}
          </Person>
        ))}
      </div>
      {pages > 1 && (
        <nav class="row pager" aria-label="More people">
          <Button disabled={page === 1} onClick={turn(page - 1)}>
            Later
          </Button>
          <p class="soft">{`Page ${page} of ${pages}`}</p>
          <Button disabled={page === pages} onClick={turn(page + 1)}>
            Earlier
          </Button>
        </nav>
      )}
    </>
  );
}
