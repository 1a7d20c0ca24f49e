import type { ComponentChildren, VNode } from "preact";
import type { PanelView } from "../../campaign/index.ts";
import type { Action, Panel } from "../../kernel/index.ts";
import { Actions, NextAction } from "../ui/acting/actions.tsx";
import { PlainPanel } from "../ui/acting/board.tsx";
import { Dock } from "../ui/acting/dock.tsx";
import { boardOf } from "./index.ts";

export function Boards({ panels }: { panels: readonly PanelView[] }): VNode {
  return (
    <>
      {panels.map((panel) => {
        const Drawn = boardOf(panel.pastime) ?? PlainPanel;
        return <Drawn key={panel.system} panel={panel} />;
      })}
    </>
  );
}

/** What these panels offer: the action for the dock, and those that are there if wanted. */
export function actionsOf(panels: readonly Panel[]): { next: Action | undefined; others: Action[] } {
  const actions = panels.flatMap((panel) => panel.actions);
  const next = actions.find(({ priority }) => priority !== "aside");
  return { next, others: actions.filter((action) => action !== next) };
}

/** Ends a page that shows these panels. */
export function PanelActions({ panels, children }: { panels: readonly Panel[]; children?: ComponentChildren }): VNode {
  const { next, others } = actionsOf(panels);
  return (
    <>
      <Actions actions={others} />
      {children}
      <Dock>{next && <NextAction action={next} />}</Dock>
    </>
  );
}
