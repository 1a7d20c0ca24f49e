import type { VNode } from "preact";
import type { Action, Panel } from "../../kernel/index.ts";
import { view } from "../session.ts";
import { Actions, NextAction } from "../ui/acting/actions.tsx";
import { type PanelView, PlainPanel } from "../ui/acting/board.tsx";
import { Dock } from "../ui/acting/dock.tsx";
import { MatchBoard } from "./bar/bar.tsx";
import { NightBoard } from "./carouse/night-board.tsx";

/** The boards designed for one system. Any other gets the plain one. */
const DESIGNED: Readonly<Record<string, (props: { panel: Panel }) => VNode>> = {
  carousing: NightBoard,
  bar: MatchBoard,
  "drinking-4e": MatchBoard,
};

export function panelOf(system: string): PanelView | undefined {
  return view.value.panels.find((panel) => panel.system === system);
}

export function PanelBoard({ panel }: { panel: PanelView }): VNode {
  const Drawn = DESIGNED[panel.system] ?? PlainPanel;
  return <Drawn panel={panel} />;
}

/** The first action is the obvious next one, unless it is giving up. */
export function actionsOf(panels: readonly Panel[]): { next: Action | undefined; others: Action[] } {
  const actions = panels.flatMap((panel) => panel.actions);
  const next = actions.find(({ command }) => command !== "concede");
  return { next, others: actions.filter((action) => action !== next) };
}

/** Ends a page that shows these panels. */
export function PanelActions({ panels }: { panels: readonly Panel[] }): VNode {
  const { next, others } = actionsOf(panels);
  return (
    <>
      <Actions actions={others} />
      <Dock>{next && <NextAction action={next} />}</Dock>
    </>
  );
}
