// What the Table page shows of a pastime that has no page of its own.
import type { ComponentChildren, VNode } from "preact";
import { view } from "../../session.ts";
import { linesOf, scenesOf } from "../../story.ts";
import { Card } from "../../ui/controls.tsx";
import { CopyResult } from "../../ui/copy-button.tsx";
import { Changes } from "../../ui/hero/changes.tsx";
import { Lines } from "../../ui/story/lines.tsx";
import { Telling } from "../../ui/story/telling.tsx";
import { DOWNTIME } from "../downtime/stretch.ts";
import { screensOf } from "../index.ts";
import { Boards, PanelActions } from "../panels.tsx";

function hasPage(pastime: string | undefined): boolean {
  return pastime === DOWNTIME || !!screensOf(pastime);
}

/** `children` are the rest of the page. With no such pastime in play, the latest scene follows them. */
export function GeneralTable({ children }: { children: ComponentChildren }): VNode {
  const panels = view.value.panels.filter(({ pastime }) => !hasPage(pastime));
  const sitting = hasPage(view.value.sitting?.pastime) ? undefined : view.value.sitting;
  const inPlay = panels.length > 0 || !!sitting;
  const lines = linesOf(scenesOf());
  return (
    <>
      <Boards panels={panels} />
      {inPlay && <Telling scenes={scenesOf(sitting?.closing)} />}
      <Changes sitting={sitting} />
      {children}
      {!inPlay && lines.length > 0 && (
        <Card title="Lately" aside={<CopyResult lines={lines} />}>
          <Lines lines={lines} />
        </Card>
      )}
      <PanelActions panels={panels} />
    </>
  );
}
