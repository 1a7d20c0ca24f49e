// What only the GM sees: to-dos, secrets and people.
import "./pages.css";
import { Check, Eye, Pencil, Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { heroOf, run, tell, view } from "../session.ts";
import { Actions } from "../ui/acting/actions.tsx";
import { openCommand } from "../ui/acting/command-form.tsx";
import { Dock } from "../ui/acting/dock.tsx";
import { Button, Card } from "../ui/controls.tsx";

function adding(command: string, title: string): VNode {
  return <Button kind="quiet" icon={Plus} label={title} onClick={() => openCommand(command, title)} />;
}

export function Todos(): VNode {
  const todos = view.value.gm?.todos ?? [];
  return (
    <Card title="To do" aside={adding("todo", "Add a to-do")}>
      {todos.length === 0 && <p class="empty">Nothing hangs over you.</p>}
      <ul class="ruled">
        {todos.map(({ id, text, actions }) => (
          <li key={id} class="stack tight">
            <div class="row">
              <p class="grow noted">{text}</p>
              <Button icon={Check} label={`Done: ${text}`} onClick={() => run("done", { todo: id })} />
            </div>
            <Actions actions={actions} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Secrets(): VNode | null {
  const secrets = view.value.gm?.secrets ?? [];
  if (secrets.length === 0) return null;
  return (
    <Card title="Secrets">
      <ul class="ruled">
        {secrets.toReversed().map(({ id, title, truth, cover, hero }) => (
          <li key={id} class="stack tight">
            <div class="row">
              <div class="grow">
                <p class="eyebrow">{heroOf(hero)?.name}</p>
                <h3>{title}</h3>
              </div>
              <Button icon={Eye} label={`Reveal ${title}`} onClick={() => tell(run("reveal", { secret: id }))}>
                Reveal
              </Button>
            </div>
            <p class="truth">{truth}</p>
            {cover && <p class="ruling">They were told: {cover}</p>}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function People(): VNode {
  const npcs = view.value.gm?.npcs ?? [];
  return (
    <Card title="People" aside={adding("npc", "Note an NPC")}>
      {npcs.length === 0 && <p class="empty">Those whom the heroes meet on a night out are kept here.</p>}
      <ul class="ruled">
        {npcs.map(({ id, name, role, story }) => (
          <li key={id}>
            <div class="row">
              <h3 class="grow">
                {name} <span class="soft">{role}</span>
              </h3>
              <Button
                kind="quiet"
                icon={Pencil}
                label={`Edit ${name}`}
                onClick={() => openCommand("npc", name, { fixed: { name, replace: true }, current: { role, story } })}
              />
              <Button
                kind="quiet"
                icon={Trash2}
                label={`Forget ${name}`}
                onClick={() => tell(run("forget", { name }))}
              />
            </div>
            <p class="noted">{story}</p>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function NotesPage(): VNode {
  return (
    <>
      <h1 class="page-title">Notes</h1>
      <Todos />
      <Secrets />
      <People />
      <Dock />
    </>
  );
}
