// One thing for the GM to run or settle, with all that can be done about it.
import { Pencil, UserRound } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { TonightsHook } from "../../../requests/index.ts";
import { ask, attempt, run } from "../../session.ts";
import { Shield } from "../../town/ledger.tsx";
import { openCommand } from "../../ui/acting/command-form.tsx";
import { Button } from "../../ui/controls.tsx";
import { openPerson } from "./people-page.tsx";

/** It opens with the suggested words, without the question that they answer. */
export function RewriteButton({ todo }: { todo: number }): VNode {
  const rewrite = async (): Promise<void> => {
    const { text } = (await ask("town", {})).gm?.suggestions.find((each) => each.todo === todo) ?? {};
    openCommand("suggestion", "Rewrite it", { fixed: { todo, again: false }, current: { text } });
  };
  return (
    <Button icon={Pencil} onClick={() => attempt(rewrite)}>
      Rewrite
    </Button>
  );
}

interface HookProps {
  readonly hook: Omit<TonightsHook, "when"> & { readonly when?: string };
  /** Stands at the end of its line. */
  readonly children?: ComponentChildren;
}

export function Hook({ hook: { kind, id, text, when, hero, person, actions }, children }: HookProps): VNode {
  return (
    <li>
      <Shield hero={hero} />
      <div class="wrap">
        <div>
          {when && <p class="eyebrow">{when}</p>}
          <p>{text}</p>
        </div>
        <div class="wrap">
          {actions.map(({ label, command, input }) => (
            <Button key={label} onClick={() => run(command, input)}>
              {label}
            </Button>
          ))}
          {kind === "suggestion" && <RewriteButton todo={id} />}
          {person !== undefined && (
            <Button kind="quiet" icon={UserRound} onClick={() => openPerson(person)}>
              Who?
            </Button>
          )}
        </div>
      </div>
      {children}
    </li>
  );
}
