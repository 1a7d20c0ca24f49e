// The GM's first page: what to play, what is going on, and what is still to do.
import "./pages.css";
import type { VNode } from "preact";
import { PASTIMES, pastimeOf } from "../pastimes/index.ts";
import { PanelActions, PanelBoard } from "../pastimes/panels.tsx";
import { view } from "../session.ts";
import { latestLines } from "../story.ts";
import { Card } from "../ui/controls.tsx";
import { CopyResult } from "../ui/copy-button.tsx";
import { Picture } from "../ui/pictures.tsx";
import { Lines } from "../ui/story/lines.tsx";
import { Telling } from "../ui/story/telling.tsx";
import { Todos } from "./notes-page.tsx";
import { PartyCard, TimeCard } from "./party.tsx";

export function TablePage(): VNode {
  const { panels, waiting, gm } = view.value;
  const lines = latestLines();
  const homeless = panels.filter((panel) => !pastimeOf(panel.system));
  return (
    <>
      <h1 class="page-title">What now?</h1>
      <div class="pastimes">
        {PASTIMES.map(({ page, picture, name, words }) => (
          <a key={page} href={`#${page}`}>
            <Picture name={picture} />
            <strong>{name}</strong>
            {[...panels, ...waiting].some((each) => pastimeOf(each.system)?.page === page) ? (
              <small class="under-way">Under way: carry on</small>
            ) : (
              <small>{words}</small>
            )}
          </a>
        ))}
      </div>
      {homeless.map((panel) => (
        <PanelBoard key={panel.system} panel={panel} />
      ))}
      {homeless.length > 0 && <Telling lines={lines} />}
      {gm && gm.todos.length > 0 && <Todos />}
      <div class="stack without-aside">
        <PartyCard />
        <TimeCard />
      </div>
      {homeless.length === 0 && lines.length > 0 && (
        <Card title="Lately" aside={<CopyResult lines={lines} />}>
          <Lines lines={lines} />
        </Card>
      )}
      <PanelActions panels={homeless} />
    </>
  );
}
