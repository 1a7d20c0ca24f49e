// What only the GM sees: to-dos and secrets.
import "./pages.css";
import { useSignal } from "@preact/signals";
import { Check, Eye, Plus } from "lucide-preact";
import type { VNode } from "preact";
import type { SittingView } from "../../campaign/index.ts";
import type { Todo } from "../../kernel/index.ts";
import { heroOf, run, view } from "../session.ts";
import { Actions } from "../ui/acting/actions.tsx";
import { Dock } from "../ui/acting/dock.tsx";
import { Button, Card } from "../ui/controls.tsx";
import { useAnswer } from "../ui/use-answer.ts";
import { FormButton } from "./form-button.tsx";
import { RewriteButton } from "./town/hook.tsx";

function TodoList({ todos }: { todos: readonly Todo[] }): VNode {
  return (
    <ul class="ruled">
      {todos.map(({ id, text, actions }) => (
        <li key={id} class="stack tight">
          <div class="row">
            <p class="grow noted">{text}</p>
            <Button icon={Check} label={`Done: ${text}`} onClick={() => run("done", { todo: id })} />
          </div>
          <Actions actions={actions}>
            {actions.some(({ command }) => command === "suggestion") && <RewriteButton todo={id} />}
          </Actions>
        </li>
      ))}
    </ul>
  );
}

/** Only what this sitting has left to do. The rest are on the Table and Notes pages. */
export function TodosOf({ sitting }: { sitting: SittingView | undefined }): VNode | null {
  const todos = view.value.gm?.todos.filter(({ at }) => at >= (sitting?.at ?? view.value.clock)) ?? [];
  if (todos.length === 0) return null;
  return (
    <Card title="To do">
      <TodoList todos={todos} />
    </Card>
  );
}

export function Todos(): VNode {
  const { todos: latest = [], earlierTodos = 0 } = view.value.gm ?? {};
  const showsAll = useSignal(false);
  const todos = useAnswer("todos", showsAll.value && earlierTodos > 0 ? {} : undefined).reply ?? latest;
  return (
    <Card title="To do" aside={<FormButton command="todo" title="Add a to-do" icon={Plus} />}>
      {todos.length === 0 && <p class="empty">Nothing hangs over you.</p>}
      {earlierTodos > 0 && !showsAll.value && (
        <Button kind="quiet" onClick={() => (showsAll.value = true)}>
          Show {earlierTodos} earlier
        </Button>
      )}
      <TodoList todos={todos} />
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
              <Button icon={Eye} label={`Reveal ${title}`} onClick={() => run("reveal", { secret: id })}>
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

export function NotesPage(): VNode {
  return (
    <>
      <h1 class="page-title">Notes</h1>
      <Todos />
      <Secrets />
      <p class="soft">
        People, debts and loose ends are in <a href="#town">the town</a>.
      </p>
      <Dock />
    </>
  );
}
