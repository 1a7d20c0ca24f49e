import { Link, Pencil, Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import type { PersonCard } from "../../../rules/index.ts";
import { run } from "../../session.ts";
import { People } from "../../town/people.tsx";
import { Person } from "../../town/person.tsx";
import { openCommand } from "../../ui/acting/command-form.tsx";
import { Dock } from "../../ui/acting/dock.tsx";
import { Button } from "../../ui/controls.tsx";
import { confirmFirst, openDialog } from "../../ui/dialog.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { FormButton } from "../form-button.tsx";

/** They name a person by number, since two may share a name. */
function toolsFor({ id, name, pronouns, role, face, want, secret, story, town, met }: PersonCard): VNode {
  const person = String(id);
  const current = { name, pronouns: pronouns.split("/")[0], role, face, want, secret, story, town, met };
  const forget = (): void =>
    confirmFirst(
      `Forget ${name}?`,
      "Their ties and history go too. What is owed to them still stands.",
      "Forget them",
      () => run("forget", { name: person }),
    );
  return (
    <>
      <FormButton command="person" title={`Edit ${name}`} icon={Pencil} fixed={{ person }} current={current}>
        Edit
      </FormButton>
      <FormButton command="tie" title={`Ties of ${name}`} icon={Link} fixed={{ person }}>
        Ties
      </FormButton>
      <span class="grow" />
      <Button kind="quiet" icon={Trash2} label={`Forget ${name}`} onClick={forget} />
    </>
  );
}

function OnePerson({ id }: { id: number }): VNode {
  const { reply } = useAnswer("people", { id });
  const [person] = reply?.people ?? [];
  if (!person) return <p class="empty">{reply ? "They have been forgotten." : "One moment…"}</p>;
  return <Person person={person}>{toolsFor(person)}</Person>;
}

export function openPerson(id: number): void {
  openDialog("Who is that?", <OnePerson id={id} />);
}

export function PeoplePage(): VNode {
  const towns = useAnswer("town", {}).reply?.towns ?? [];
  return (
    <>
      <div class="row">
        <h1 class="page-title grow">People</h1>
        <Button icon={Plus} onClick={() => openCommand("npc", "Add a person", { fixed: { replace: false } })}>
          Add a person
        </Button>
      </div>
      <People towns={towns.map(({ name }) => name)} tools={toolsFor} />
      <Dock />
    </>
  );
}
