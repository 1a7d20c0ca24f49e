// The GM's first page: what to play, what is going on, and what is still to do.
import "./pages.css";
import type { VNode } from "preact";
import { DowntimeLink } from "../pastimes/downtime/downtime-page.tsx";
import { GeneralTable } from "../pastimes/general/general-table.tsx";
import { PASTIMES } from "../pastimes/index.ts";
import { PASTIME_PAGES } from "../pastimes/pages.ts";
import { MorePastimes } from "../pastimes/play/offers.tsx";
import { playing } from "../pastimes/sitting.ts";
import { view } from "../session.ts";
import { Picture } from "../ui/pictures.tsx";
import { Todos } from "./notes-page.tsx";
import { PartyCard, TimeCard } from "./party.tsx";

export function TablePage(): VNode {
  return (
    <>
      <h1 class="page-title">What now?</h1>
      <div class="pastimes">
        {PASTIMES.map(({ id, picture, name, words }) => (
          <a key={id} href={`#${PASTIME_PAGES[id].id}`}>
            <Picture name={picture} />
            <strong>{name}</strong>
            {playing(id).underWay ? <small class="under-way">Under way: carry on</small> : <small>{words}</small>}
          </a>
        ))}
      </div>
      <DowntimeLink />
      <MorePastimes />
      <GeneralTable>
        {!!view.value.gm?.todos.length && <Todos />}
        <div class="stack without-aside">
          <PartyCard />
          <TimeCard />
        </div>
      </GeneralTable>
    </>
  );
}
